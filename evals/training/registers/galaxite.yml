# An invented register: no real provider, form or law is described.
name: Galaxite Specialty Network remote consult consent
form: GSN
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LIC
    name: Out-of-state provider acknowledgement
    reads: acknowledgement
    topic: [out-of-state provider, licensure]
  - id: HIE
    name: Health information exchange acknowledgement
    reads: acknowledgement
    topic: [health information exchange, shared care record]

editions:
  - id: "7.0.1"
    from: 2024-05-06
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LIC, HIE]
    aliases: [GSN 7.0.1, seven oh one, the legacy consent]
  - id: "7.1.0"
    from: 2025-01-27
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LIC, HIE]
    aliases: [GSN 7.1.0, seven one oh, the compact-state form]
  - id: "8.0.0"
    from: 2025-10-13
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LIC, HIE]
    aliases: [GSN 8.0.0, eight oh oh, the fall 2025 overhaul]
  - id: "8.0.2"
    from: 2026-05-18
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LIC, HIE]
    aliases: [GSN 8.0.2, eight oh two, the corrected overhaul]
