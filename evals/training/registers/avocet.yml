# An invented register: no real provider, form or law is described.
name: Avocet Independent Hospitals e-consultation consent
form: ECC
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: KEEP
    name: Retention of records
    reads: acknowledgement
    topic: [retention, how long records are kept, stored for eight years]
  - id: COMP
    name: Complaints route
    reads: acknowledgement
    topic: [complaints, how to complain, ombudsman]

editions:
  - id: "Mark I"
    from: 2024-03-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, KEEP, COMP]
    aliases: ["ECC Mk I", "mark one", "the vellum form"]
  - id: "Mark II"
    from: 2025-01-06
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, KEEP, COMP]
    aliases: ["ECC Mk II", "mark two", "the New Year 2025 form"]
  - id: "Mark III"
    from: 2025-09-15
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, KEEP, COMP]
    aliases: ["ECC Mk III", "mark three", "the rebranded form"]
  - id: "Mark IV"
    from: 2026-04-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, KEEP, COMP]
    aliases: ["ECC Mk IV", "mark four", "the paperless edition"]
