# An invented register: no real provider, form or law is described.
name: Sandpiper Bay Hospice and Home Care remote visit agreement
form: SB-RV
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FAM
    name: Family joining calls
    reads: acknowledgement
    topic: [family may join, others on the call, caregiver participation]
  - id: EQ
    name: Loaned equipment
    reads: acknowledgement
    topic: [loaned tablet, return of equipment, borrowed device]

editions:
  - id: "Series 100"
    from: 2024-01-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, FAM, EQ]
    aliases: ["SB-RV 100", "the one hundred series", "the lavender form"]
  - id: "Series 200"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, FAM, EQ]
    aliases: ["SB-RV 200", "the two hundred series", "the shell-logo form"]
  - id: "Series 210"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, FAM, EQ]
    aliases: ["SB-RV 210", "two-ten", "the late summer 2025 amendment"]
  - id: "Series 300"
    from: 2026-04-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, FAM, EQ]
    aliases: ["SB-RV 300", "the three hundred series", "the single-signature form"]
