# An invented register: no real provider, form or law is described.
name: Killdeer Plains Behavioral Health teleservices consent
form: KP-3
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SAFE
    name: Safety plan
    reads: acknowledgement
    topic: [crisis plan, emergency contact, welfare check]
  - id: DRIVE
    name: No sessions while driving
    reads: acknowledgement
    topic: [not while driving, private stationary place, vehicle must be parked]

editions:
  - id: "FY24"
    from: 2023-10-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SAFE, DRIVE]
    aliases: ["KP-3 FY24", "the fiscal 2024 form", "the buff form"]
  - id: "FY25"
    from: 2024-10-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SAFE, DRIVE]
    aliases: ["KP-3 FY25", "the fiscal 2025 form", "the checklist form"]
  - id: "FY26"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SAFE, DRIVE]
    aliases: ["KP-3 FY26", "the fiscal 2026 form", "the sunflower form"]
  - id: "FY26-R"
    from: 2026-04-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SAFE, DRIVE]
    aliases: ["KP-3 FY26-R", "the revised fiscal 2026 form", "the spring reissue"]
