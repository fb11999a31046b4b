# An invented register: no real provider, form or law is described.
name: Whimbrel Regional Health Authority virtual care consent
form: VC-12
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PRIV
    name: Privacy risks
    reads: acknowledgement
    topic: [privacy risks, could be overheard, no system is fully secure]
  - id: EXAM
    name: Limits of remote care
    reads: acknowledgement
    topic: [no hands-on examination, limits of virtual care, may need an in-person visit]

editions:
  - id: "Release 8"
    from: 2024-06-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PRIV, EXAM]
    aliases: ["VC-12 Release 8", "VC-12 r8", "the legal-size form"]
  - id: "Release 9"
    from: 2025-02-15
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PRIV, EXAM]
    aliases: ["VC-12 Release 9", "VC-12 r9", "the tear-off form"]
  - id: "Release 10"
    from: 2025-10-15
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PRIV, EXAM]
    aliases: ["VC-12 Release 10", "VC-12 r10", "the fall 2025 release"]
  - id: "Release 11"
    from: 2026-05-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PRIV, EXAM]
    aliases: ["VC-12 Release 11", "VC-12 r11", "the one-pager"]
