# An invented register: no real provider, form or law is described.
name: Dolomite Regional Medical video visit consent
form: DRM-77
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BILL
    name: Insurance billing acknowledgement
    reads: acknowledgement
    topic: [insurance billing, assignment of benefits]
  - id: INP
    name: In-person alternative acknowledgement
    reads: acknowledgement
    topic: [right to in-person care, face-to-face alternative]

editions:
  - id: "03/24"
    from: 2024-03-01
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, BILL, INP]
    aliases: [DRM-77 (03/24), oh-three twenty-four, the March 2024 print]
  - id: "11/24"
    from: 2024-11-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, BILL, INP]
    aliases: [DRM-77 (11/24), eleven twenty-four, the blue-stripe form]
  - id: "08/25"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, BILL, INP]
    aliases: [DRM-77 (08/25), oh-eight twenty-five, the merger form]
  - id: "04/26"
    from: 2026-04-01
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, BILL, INP]
    aliases: [DRM-77 (04/26), oh-four twenty-six, the QR code form]
