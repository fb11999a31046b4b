# An invented register: no real provider, form or law is described.
name: Galena Downs Outreach Health telehealth consent
form: GD
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EMER
    name: Emergency plan acknowledgement
    reads: acknowledgement
    topic: [emergency plan, what to do in an emergency]
  - id: STUD
    name: Student observers acknowledgement
    reads: acknowledgement
    topic: [student observers, trainees]

editions:
  - id: "Issue 4"
    from: 2024-02-05
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EMER, STUD]
    aliases: [GD Issue 4, issue four, the green form]
  - id: "Issue 5"
    from: 2024-10-14
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EMER, STUD]
    aliases: [GD Issue 5, issue five, the October 2024 printing]
  - id: "Issue 6"
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EMER, STUD]
    aliases: [GD Issue 6, issue six, the plain-words rewrite]
  - id: "Issue 7"
    from: 2026-03-09
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EMER, STUD]
    aliases: [GD Issue 7, issue seven, the satellite edition]
