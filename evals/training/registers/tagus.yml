# An invented register: no real provider, form or law is described.
name: Atlantica remote clinic terms of care
form: ATC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LAW
    name: Governing jurisdiction acknowledgement
    reads: acknowledgement
    topic: [clinician licensed abroad, governing jurisdiction]
  - id: SICK
    name: Sick notes acknowledgement
    reads: acknowledgement
    topic: [sick notes, medical certificates]

editions:
  - id: "T24"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LAW, SICK]
    aliases: [ATC T24, tee twenty-four, the expatriate terms]
  - id: "T25"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LAW, SICK]
    aliases: [ATC T25, tee twenty-five, the 1 March terms]
  - id: "T26"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LAW, SICK]
    aliases: [ATC T26, tee twenty-six, the consolidated terms]
