# An invented register: no real provider, form or law is described.
name: Beryl Islands Health Board telehealth permission
form: BI
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: GP
    name: Letter to the family doctor acknowledgement
    reads: acknowledgement
    topic: [GP letter, summary to primary care]
  - id: DATA
    name: Network costs acknowledgement
    reads: acknowledgement
    topic: [mobile data charges, network costs]

editions:
  - id: "Edition E"
    from: 2024-06-10
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, GP, DATA]
    aliases: [BI-E, edition E, the carbon-copy form]
  - id: "Edition F"
    from: 2025-03-10
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, GP, DATA]
    aliases: [BI-F, edition F, the cyclone-season reprint]
  - id: "Edition G"
    from: 2025-11-17
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, GP, DATA]
    aliases: [BI-G, edition G, the three-language form]
  - id: "Edition H"
    from: 2026-06-22
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, GP, DATA]
    aliases: [BI-H, edition H, the mid-2026 update]
