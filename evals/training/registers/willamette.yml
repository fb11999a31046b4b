# An invented register: no real provider, form or law is described.
name: Cascade Reach telehealth consent
form: CR-41
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DRIVE
    name: No visits while driving acknowledgement
    reads: acknowledgement
    topic: [not while driving, parked vehicle]

editions:
  - id: "Spring 2024"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DRIVE]
    aliases: [CR-41 Spring 2024, S24]
  - id: "Winter 2025"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DRIVE]
    aliases: [CR-41 Winter 2025, W25]
  - id: "Fall 2025"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DRIVE]
    aliases: [CR-41 Fall 2025, F25]
  - id: "Summer 2026"
    from: 2026-06-15
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DRIVE]
    aliases: [CR-41 Summer 2026, SU26]
