# An invented register: no real provider, form or law is described.
name: Currawong Local Health District virtual care consent
form: MR-88
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CARER
    name: Others in the room
    reads: acknowledgement
    topic: [support person, others in the room, carer may attend]
  - id: GAP
    name: Gap fees
    reads: acknowledgement
    topic: [gap fee, out-of-pocket cost, bulk billing]

editions:
  - id: "V5"
    from: 2024-07-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, CARER, GAP]
    aliases: ["MR-88 V5", "version five", "the barcode form"]
  - id: "V6"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, CARER, GAP]
    aliases: ["MR-88 V6", "version six", "the purple-stripe form"]
  - id: "V7"
    from: 2025-11-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, CARER, GAP]
    aliases: ["MR-88 V7", "version seven", "the November 2025 update"]
  - id: "V8"
    from: 2026-07-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, CARER, GAP]
    aliases: ["MR-88 V8", "version eight", "the statewide form"]
