# An invented register: no real provider, form or law is described.
name: Towhee Community Clinics telehealth agreement
form: TA-7
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: INS
    name: Insurance billing
    reads: acknowledgement
    topic: [insurance billing, claims sent to insurer, assignment of benefits]
  - id: MON
    name: Remote monitoring
    reads: acknowledgement
    topic: [remote monitoring, device readings, not watched around the clock]

editions:
  - id: "04/24"
    from: 2024-04-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, INS, MON]
    aliases: ["TA-7 (04/24)", "the April 2024 printing", "the goldenrod form"]
  - id: "01/25"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, INS, MON]
    aliases: ["TA-7 (01/25)", "the January 2025 printing", "the carbonless form"]
  - id: "09/25"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, INS, MON]
    aliases: ["TA-7 (09/25)", "the September 2025 printing", "the kiosk version"]
  - id: "06/26"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, INS, MON]
    aliases: ["TA-7 (06/26)", "the June 2026 printing", "the QR version"]
