# An invented register: no real provider, form or law is described.
name: Tasman Ridge telehealth consent
form: TR
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SUP
    name: Support person acknowledgement
    reads: acknowledgement
    topic: [support person, others in the room]
  - id: AI
    name: Automated note-taking acknowledgement
    reads: acknowledgement
    topic: [automated note-taking, transcription software]

editions:
  - id: "TR-5a"
    from: 2024-08-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SUP, AI]
    aliases: [5a, five A, the kōwhai form]
  - id: "TR-5b"
    from: 2025-04-14
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SUP, AI]
    aliases: [5b, five B, the April reprint]
  - id: "TR-6"
    from: 2026-02-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SUP, AI]
    aliases: [TR 6, number six, the refreshed form]
