# An invented register: no real provider, form or law is described.
name: Corrib Coast Health remote care consent
form: RCC-8
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PHOTO
    name: Clinical photographs acknowledgement
    reads: acknowledgement
    topic: [clinical photographs, images, photos]
  - id: EMERG
    name: Emergency arrangements acknowledgement
    reads: acknowledgement
    topic: [emergencies, not an emergency service]

editions:
  - id: "Issue 4"
    from: 2024-05-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, EMERG]
    aliases: [RCC-8 Issue 4, issue four, the green form]
  - id: "Issue 5"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, EMERG]
    aliases: [RCC-8 Issue 5, issue five, the Easter 2025 issue]
  - id: "Issue 6"
    from: 2026-02-16
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, EMERG]
    aliases: [RCC-8 Issue 6, issue six, the plain English issue]
