# An invented register: no real provider, form or law is described.
name: Baobab Link e-clinic consent
form: BL/EC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SMS
    name: Unencrypted messages acknowledgement
    reads: acknowledgement
    topic: [unencrypted messages, text messages, SMS]

editions:
  - id: "E7"
    from: 2024-09-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS]
    aliases: [BL/EC E7, E seven, seventh edition]
  - id: "E8"
    from: 2025-06-15
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS]
    aliases: [BL/EC E8, E eight, eighth edition, the mid-2025 form]
  - id: "E9"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS]
    aliases: [BL/EC E9, E nine, ninth edition, the jubilee form]
