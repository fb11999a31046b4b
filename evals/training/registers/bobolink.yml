# An invented register: no real provider, form or law is described.
name: Bobolink Prairie Schools Health Partnership telehealth permission
form: SHP-1
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SCH
    name: Sharing with the school
    reads: acknowledgement
    topic: [information shared with the school, school nurse may be told, education records]
  - id: MCD
    name: Medicaid billing
    reads: acknowledgement
    topic: [Medicaid billing, bill public insurance]

editions:
  - id: "SY23-24"
    from: 2023-08-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SCH, MCD]
    aliases: ["SHP-1 SY23-24", "the 2023-24 school year form", "the apple form"]
  - id: "SY24-25"
    from: 2024-08-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SCH, MCD]
    aliases: ["SHP-1 SY24-25", "the 2024-25 school year form", "the school bus form"]
  - id: "SY25-26"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SCH, MCD]
    aliases: ["SHP-1 SY25-26", "the 2025-26 school year form", "the pencil form"]
  - id: "SY26-27"
    from: 2026-08-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SCH, MCD]
    aliases: ["SHP-1 SY26-27", "the 2026-27 school year form", "the owl form"]
