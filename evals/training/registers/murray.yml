# An invented register: no real provider, form or law is described.
name: Saltbush Health video care consent
form: SBH-22
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BULK
    name: Medicare assignment acknowledgement
    reads: acknowledgement
    topic: [bulk billing, assignment of Medicare benefit]
  - id: DROP
    name: Connection failure acknowledgement
    reads: acknowledgement
    topic: [connection failure, link drops out]

editions:
  - id: "Ed. 3"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BULK, DROP]
    aliases: [SBH-22 Ed. 3, third edition, the drought-year form]
  - id: "Ed. 4"
    from: 2025-01-20
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BULK, DROP]
    aliases: [SBH-22 Ed. 4, fourth edition, the blue-header form]
  - id: "Ed. 5"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BULK, DROP]
    aliases: [SBH-22 Ed. 5, fifth edition, the QR form]
