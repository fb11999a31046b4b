# An invented register: no real provider, form or law is described.
name: Lovage County Behavioral Health consent for remote services
form: LCBH-RS
date_order: mdy

items:
  - {id: SIG, name: Client signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ISSUE, name: Fiscal issue of the form, reads: edition}
  - {id: SVC, name: Services consented to, reads: scope}
  - {id: WORKER, name: Worker taking consent, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CRISIS
    name: Crisis procedure acknowledgement
    reads: acknowledgement
    topic: [crisis, emergency, call 988 or 911]
  - id: ROOM
    name: Private setting acknowledgement
    reads: acknowledgement
    topic: [private space, private room, being overheard]

editions:
  - id: FY24 Q3
    from: 2024-01-01
    valid_months: 24
    requires: [SIG, DATE, ISSUE, SVC, WORKER, PARENT, LANG, CRISIS]
    aliases: [FY24-Q3, Q3 FY24, FY2024 Q3, fiscal twenty-four third quarter]
  - id: FY25 Q1
    from: 2024-07-01
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, ISSUE, SVC, WORKER, PARENT, LANG, CRISIS]
    change: Updates the after-hours number.
    aliases: [FY25-Q1, Q1 FY25, FY2025 Q1, fiscal twenty-five first quarter]
  - id: FY26 Q1
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ISSUE, SVC, WORKER, PARENT, LANG, CRISIS, ROOM]
    change: Clients agree to join from a private space.
    aliases: [FY26-Q1, Q1 FY26, FY2026 Q1, fiscal twenty-six first quarter]
  - id: FY26 Q3
    from: 2026-01-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ISSUE, SVC, WORKER, PARENT, LANG, CRISIS, ROOM]
    change: Rewritten at a sixth-grade reading level.
    aliases: [FY26-Q3, Q3 FY26, FY2026 Q3, fiscal twenty-six third quarter, the midyear update]
