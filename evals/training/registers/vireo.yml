# An invented register: no real provider, form or law is described.
name: Vireo Children's and Family Care video visit permission
form: VF-10
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PHOTO
    name: Photographs
    reads: acknowledgement
    topic: [photographs, still images, pictures in the chart]

editions:
  - id: "R11"
    from: 2024-06-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PHOTO]
    aliases: ["VF-10 R11", "revision eleven", "the balloon form"]
  - id: "R12"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PHOTO]
    aliases: ["VF-10 R12", "revision twelve", "the April 2025 rewrite"]
  - id: "R14"
    from: 2025-12-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PHOTO]
    aliases: ["VF-10 R14", "revision fourteen", "the giraffe form"]
  - id: "R15"
    from: 2026-07-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PHOTO]
    aliases: ["VF-10 R15", "revision fifteen", "the mobile-friendly form"]
