# An invented register: no real provider, form or law is described.
name: Feldspar Community Trust distance care consent
form: FD
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: RES
    name: Research use acknowledgement
    reads: acknowledgement
    topic: [research use, de-identified data]
  - id: COMP
    name: Complaints procedure acknowledgement
    reads: acknowledgement
    topic: [complaints procedure, how to complain]

editions:
  - id: "FD-12a"
    from: 2024-07-01
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, RES, COMP]
    aliases: [form 12a, twelve A, the buff card]
  - id: "FD-12b"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, RES, COMP]
    aliases: [form 12b, twelve B, the tear-off form]
  - id: "FD-14"
    from: 2025-11-10
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, RES, COMP]
    aliases: [form 14, fourteen, the winter 2025 redraft]
  - id: "FD-15"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, RES, COMP]
    aliases: [form 15, fifteen, the easy-read edition]
