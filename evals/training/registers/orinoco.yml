# An invented register: no real provider, form or law is described.
name: Puente Sur remote attention consent
form: PSR
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PRIV
    name: Private setting acknowledgement
    reads: acknowledgement
    topic: [private place, being overheard]
  - id: PERS
    name: In-person alternative acknowledgement
    reads: acknowledgement
    topic: [in-person alternative, right to be seen face to face]

editions:
  - id: "F-01"
    from: 2024-02-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PRIV, PERS]
    aliases: [PSR F-01, format one, the original format]
  - id: "F-02"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PRIV, PERS]
    aliases: [PSR F-02, format two, the March 2025 format]
  - id: "F-03"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PRIV, PERS]
    aliases: [PSR F-03, format three, the unified format]
