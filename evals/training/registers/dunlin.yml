# An invented register: no real provider, form or law is described.
name: Dunlin Partnership remote appointments permission
form: RAP
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: URG
    name: Emergencies
    reads: acknowledgement
    topic: [emergencies, not an emergency service, urgent help]
  - id: TXT
    name: Unencrypted messages
    reads: acknowledgement
    topic: [unencrypted texts, text and email not secure]

editions:
  - id: "2024/2"
    from: 2024-07-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, URG, TXT]
    aliases: ["RAP 2024/2", "the pilot form"]
  - id: "2025/1"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, URG, TXT]
    aliases: ["RAP 2025/1", "the March 2025 release"]
  - id: "2025/2"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, URG, TXT]
    aliases: ["RAP 2025/2", "the easy-read release"]
  - id: "2026/1"
    from: 2026-05-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, URG, TXT]
    aliases: ["RAP 2026/1", "the post-merger form"]
