# An invented register: no real provider, form or law is described.
name: Kyanite Rehabilitation home video programme consent
form: KR
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FALL
    name: Exercise safety acknowledgement
    reads: acknowledgement
    topic: [falls risk, exercise safety, home hazards]
  - id: KIT
    name: Loaned equipment acknowledgement
    reads: acknowledgement
    topic: [loaned equipment, device return]

editions:
  - id: "Print 21"
    from: 2024-03-11
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, FALL, KIT]
    aliases: [KR Print 21, print twenty-one, the spiral-bound pack]
  - id: "Print 22"
    from: 2024-12-02
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, FALL, KIT]
    aliases: [KR Print 22, print twenty-two, the December 2024 pack]
  - id: "Print 30"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, FALL, KIT]
    aliases: [KR Print 30, print thirty, the fridge card]
  - id: "Print 31"
    from: 2026-04-13
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, FALL, KIT]
    aliases: [KR Print 31, print thirty-one, the wipe-clean card]
