# An invented register: no real provider, form or law is described.
name: Fluorite Health Partners e-consultation consent
form: EC
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: KEEP
    name: Record retention acknowledgement
    reads: acknowledgement
    topic: [record retention, how long records are kept]
  - id: DROP
    name: Connection failure acknowledgement
    reads: acknowledgement
    topic: [connection failure, technical faults]

editions:
  - id: "R8"
    from: 2024-06-03
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, KEEP, DROP]
    aliases: [EC R8, release eight, the monsoon 2024 form]
  - id: "R9"
    from: 2025-03-03
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, KEEP, DROP]
    aliases: [EC R9, release nine, the long form]
  - id: "R10"
    from: 2025-12-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, KEEP, DROP]
    aliases: [EC R10, release ten, the December 2025 issue]
  - id: "R11"
    from: 2026-07-06
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, KEEP, DROP]
    aliases: [EC R11, release eleven, the picture form]
