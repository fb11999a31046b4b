# An invented register: no real provider, form or law is described.
name: Barite Basin Home Health virtual visit agreement
form: BB-9
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: MON
    name: Remote monitoring acknowledgement
    reads: acknowledgement
    topic: [remote monitoring, home readings]
  - id: PRIV
    name: Privacy notice acknowledgement
    reads: acknowledgement
    topic: [privacy notice, privacy practices]

editions:
  - id: "2nd ed."
    from: 2024-03-18
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, MON, PRIV]
    aliases: [BB-9 2nd ed., second edition, the yellow booklet]
  - id: "3rd ed."
    from: 2025-01-06
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, MON, PRIV]
    aliases: [BB-9 3rd ed., third edition, the New Year 2025 printing]
  - id: "4th ed."
    from: 2025-10-06
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, MON, PRIV]
    aliases: [BB-9 4th ed., fourth edition, the monitoring rewrite]
  - id: "5th ed."
    from: 2026-04-20
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, MON, PRIV]
    aliases: [BB-9 5th ed., fifth edition, the big-type booklet]
