# An invented register: no real provider, form or law is described.
name: Nordlicht occupational telemedicine consent
form: NOT-3
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EMP
    name: Employer report acknowledgement
    reads: acknowledgement
    topic: [report to employer, fitness outcome shared]
  - id: BIO
    name: Biometric login acknowledgement
    reads: acknowledgement
    topic: [biometric login, face recognition]

editions:
  - id: "3.04"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMP, BIO]
    aliases: [NOT-3.04, state 04, the works council text]
  - id: "3.07"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMP, BIO]
    aliases: [NOT-3.07, state 07, the multilingual text]
  - id: "3.11"
    from: 2026-01-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMP, BIO]
    aliases: [NOT-3.11, state 11, the group-wide text]
