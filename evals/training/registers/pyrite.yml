# An invented register: no real provider, form or law is described.
name: Pyrite Ridge Clinics telemedicine agreement
form: PR-5
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DRV
    name: Not while driving acknowledgement
    reads: acknowledgement
    topic: [not while driving, safe location]
  - id: LAB
    name: Results by portal acknowledgement
    reads: acknowledgement
    topic: [lab results, test results by portal]
  - id: AFT
    name: After-hours cover acknowledgement
    reads: acknowledgement
    topic: [after-hours cover, response times]

editions:
  - id: "Draft 9"
    from: 2024-04-08
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, DRV, LAB, AFT]
    aliases: [PR-5 Draft 9, draft nine, the interim agreement]
  - id: "Final 1"
    from: 2024-12-02
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, DRV, LAB, AFT]
    aliases: [PR-5 Final 1, final one, the board-approved text]
  - id: "Final 2"
    from: 2025-07-14
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, DRV, LAB, AFT]
    aliases: [PR-5 Final 2, final two, the July 2025 amendment]
  - id: "Final 3"
    from: 2026-02-23
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, DRV, LAB, AFT]
    aliases: [PR-5 Final 3, final three, the two-column form]
