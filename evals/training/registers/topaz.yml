# An invented register: no real provider, form or law is described.
name: Topaz Direct virtual membership consent
form: TD
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SUB
    name: Membership fee acknowledgement
    reads: acknowledgement
    topic: [membership fee, subscription renewal, auto-pay]

editions:
  - id: "Gen 2"
    from: 2024-02-12
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SUB]
    aliases: [TD Gen 2, generation two, the beta terms]
  - id: "Gen 3"
    from: 2024-12-09
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SUB]
    aliases: [TD Gen 3, generation three, the holiday 2024 update]
  - id: "Gen 4"
    from: 2025-09-08
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SUB]
    aliases: [TD Gen 4, generation four, the app-only consent]
  - id: "Gen 5"
    from: 2026-03-23
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SUB]
    aliases: [TD Gen 5, generation five, the family plan terms]
