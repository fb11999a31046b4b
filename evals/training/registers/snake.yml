# An invented register: no real provider, form or law is described.
name: High Desert Direct telehealth consent
form: HDD-14
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: NOINS
    name: Not insurance acknowledgement
    reads: acknowledgement
    topic: [not insurance, membership is not a health plan]

editions:
  - id: "No. 3"
    from: 2024-01-02
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NOINS]
    aliases: [HDD-14 No. 3, number three, the charter member form]
  - id: "No. 4"
    from: 2025-01-02
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NOINS]
    aliases: [HDD-14 No. 4, number four, the family plan form]
  - id: "No. 5"
    from: 2026-01-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NOINS]
    aliases: [HDD-14 No. 5, number five, the January 2 form]
