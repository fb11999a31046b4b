# An invented register: no real provider, form or law is described.
name: Coast and Plateau virtual visit consent
form: CPV
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: MAIL
    name: Email risk acknowledgement
    reads: acknowledgement
    topic: [email risks, unsecured email]
  - id: NOSH
    name: Missed visit charge acknowledgement
    reads: acknowledgement
    topic: [missed visit charge, no-show fee]

editions:
  - id: "1.8"
    from: 2024-05-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MAIL, NOSH]
    aliases: [CPV 1.8, one point eight, the interim consent]
  - id: "2.2"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MAIL, NOSH]
    aliases: [CPV 2.2, two point two, the college-approved wording]
  - id: "2.5"
    from: 2026-01-15
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MAIL, NOSH]
    aliases: [CPV 2.5, two point five, the January update]
