# An invented register: no real provider, form or law is described.
name: Lapwing Vale Integrated Care digital appointments consent
form: DAC
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: AUTO
    name: Automated transcription
    reads: acknowledgement
    topic: [automatic transcription, speech-to-text, computer-written notes]

editions:
  - id: "Original"
    from: 2024-09-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, AUTO]
    aliases: ["DAC Original", "the founding edition"]
  - id: "Amendment A"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, AUTO]
    aliases: ["DAC Amendment A", "amendment alpha", "the April 2025 amendment"]
  - id: "Amendment B"
    from: 2025-12-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, AUTO]
    aliases: ["DAC Amendment B", "amendment bravo", "the Advent amendment"]
  - id: "Amendment C"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, AUTO]
    aliases: ["DAC Amendment C", "amendment charlie", "the midsummer amendment"]
