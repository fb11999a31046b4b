# An invented register: no real provider, form or law is described.
name: Redwing Nordic Clinics distance consultation consent
form: DK-4
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: REG
    name: National register
    reads: acknowledgement
    topic: [national health register, central journal, reported to the registry]
  - id: ID
    name: Identity checks
    reads: acknowledgement
    topic: [identity check, show identification, electronic ID at each visit]

editions:
  - id: "2024:1"
    from: 2024-01-15
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, REG, ID]
    aliases: ["DK-4 2024:1", "the first English translation"]
  - id: "2025:1"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, REG, ID]
    aliases: ["DK-4 2025:1", "the winter 2025 wording"]
  - id: "2025:3"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, REG, ID]
    aliases: ["DK-4 2025:3", "the clear-language wording"]
  - id: "2026:2"
    from: 2026-04-20
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, REG, ID]
    aliases: ["DK-4 2026:2", "the after-Easter wording"]
