# An invented register: no real provider, form or law is described.
name: Marches Connected Care consent
form: MCC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SAFE
    name: Limits of confidentiality acknowledgement
    reads: acknowledgement
    topic: [limits of confidentiality, safeguarding disclosure]
  - id: GP
    name: Letter to GP acknowledgement
    reads: acknowledgement
    topic: [letter to GP, GP will be informed]

editions:
  - id: "2024/A"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SAFE, GP]
    aliases: [MCC 2024/A, the lilac form]
  - id: "2025/A"
    from: 2025-01-06
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SAFE, GP]
    aliases: [MCC 2025/A, the two-page form]
  - id: "2025/B"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SAFE, GP]
    aliases: [MCC 2025/B, the summer rewrite]
  - id: "2026/A"
    from: 2026-04-06
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SAFE, GP]
    aliases: [MCC 2026/A, the digital-first form]
