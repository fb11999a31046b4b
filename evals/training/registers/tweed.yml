# An invented register: no real provider, form or law is described.
name: Borderland Physio Online consent
form: BPO
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FALL
    name: Exercise at own risk acknowledgement
    reads: acknowledgement
    topic: [exercise at own risk, safe space to exercise]

editions:
  - id: "3rd ed."
    from: 2024-02-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FALL]
    aliases: [BPO 3rd ed., third edition, the clipboard form]
  - id: "4th ed."
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FALL]
    aliases: [BPO 4th ed., fourth edition, the landscape form]
  - id: "5th ed."
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FALL]
    aliases: [BPO 5th ed., fifth edition, the tap-through form]
