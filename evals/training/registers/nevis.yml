# An invented register: no real provider, form or law is described.
name: Alder Vale University Health remote consultation consent
form: UH-9
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: NOSH
    name: Missed-appointment acknowledgement
    reads: acknowledgement
    topic: [no-show fee, missed appointment charge]
  - id: RES
    name: Research acknowledgement
    reads: acknowledgement
    topic: [research use, de-identified data]

editions:
  - id: "R7"
    from: 2024-08-15
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, NOSH, RES]
    aliases: [UH-9 R7, the Fall 2024 form]
  - id: "R8"
    from: 2025-08-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, NOSH, RES]
    aliases: [UH-9 R8, the Fall 2025 form]
  - id: "R9"
    from: 2026-01-12
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, NOSH, RES]
    aliases: [UH-9 R9, the spring semester revision]
