# An invented register: no real provider, form or law is described.
name: Godwit Rural Health distance care agreement
form: DCA
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DROP
    name: Connection failure
    reads: acknowledgement
    topic: [technology failure, connection may drop, call back by phone]
  - id: STUD
    name: Students present
    reads: acknowledgement
    topic: [students, trainees, learner may observe]

editions:
  - id: "Print 3"
    from: 2024-05-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DROP, STUD]
    aliases: ["DCA Print 3", "third printing", "the yellow sheet"]
  - id: "Print 4"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DROP, STUD]
    aliases: ["DCA Print 4", "fourth printing", "the February 2025 printing"]
  - id: "Print 5"
    from: 2025-11-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DROP, STUD]
    aliases: ["DCA Print 5", "fifth printing", "the fold-out form"]
  - id: "Print 6"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DROP, STUD]
    aliases: ["DCA Print 6", "sixth printing", "the winter 2026 printing"]
