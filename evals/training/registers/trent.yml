# An invented register: no real provider, form or law is described.
name: Midshire Digital Outpatients consent
form: MDO-9
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: AUD
    name: Audit and research use acknowledgement
    reads: acknowledgement
    topic: [audit and research, anonymised data]
  - id: DNA
    name: Discharge after missed calls acknowledgement
    reads: acknowledgement
    topic: [discharged after two missed calls, missed appointments]

editions:
  - id: "9.1"
    from: 2024-04-02
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AUD, DNA]
    aliases: [MDO-9.1, nine point one, the interim wording]
  - id: "9.2"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AUD, DNA]
    aliases: [MDO-9.2, nine point two, the reader panel wording]
  - id: "10.0"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AUD, DNA]
    aliases: [MDO-10.0, ten point oh, the accessible wording]
