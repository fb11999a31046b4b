# An invented register: no real provider, form or law is described.
name: Inland Empire e-care consent
form: IE-77
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ASYNC
    name: Store-and-forward acknowledgement
    reads: acknowledgement
    topic: [store-and-forward, reviewed later]
  - id: MIN
    name: Time-based billing acknowledgement
    reads: acknowledgement
    topic: [billed by the minute, time-based billing]

editions:
  - id: "r2024.10"
    from: 2024-10-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ASYNC, MIN]
    aliases: [IE-77 r2024.10, the October build]
  - id: "r2025.06"
    from: 2025-06-02
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ASYNC, MIN]
    aliases: [IE-77 r2025.06, the June build]
  - id: "r2026.03"
    from: 2026-03-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ASYNC, MIN]
    aliases: [IE-77 r2026.03, the spring build]
