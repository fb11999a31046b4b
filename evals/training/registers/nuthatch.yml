# An invented register: no real provider, form or law is described.
name: Nuthatch University Health telehealth terms and consent
form: UH-T
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TRAIN
    name: Trainee involvement
    reads: acknowledgement
    topic: [residents and students, trainees, teaching clinic]
  - id: PORT
    name: Portal release of notes
    reads: acknowledgement
    topic: [notes released to the portal, results appear immediately, proxy can see notes]

editions:
  - id: "5.0"
    from: 2024-07-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAIN, PORT]
    aliases: ["UH-T 5.0", "five point oh", "the 2024-25 terms"]
  - id: "5.1"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAIN, PORT]
    aliases: ["UH-T 5.1", "five point one", "the February 2025 patch"]
  - id: "6.0"
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAIN, PORT]
    aliases: ["UH-T 6.0", "six point oh", "the 2025-26 terms"]
  - id: "6.2"
    from: 2026-03-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAIN, PORT]
    aliases: ["UH-T 6.2", "six point two", "the spring-break update"]
