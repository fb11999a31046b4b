# An invented register: no real provider, form or law is described.
name: Northmark Remote Medical consent
form: MED-12
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EMP
    name: Employer disclosure acknowledgement
    reads: acknowledgement
    topic: [disclosure to employer, fitness for work report]
  - id: IMG
    name: Images acknowledgement
    reads: acknowledgement
    topic: [clinical photographs, images]

editions:
  - id: "Mk II"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EMP, IMG]
    aliases: [MED-12 Mk II, mark two, the laminated card]
  - id: "Mk III"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EMP, IMG]
    aliases: [MED-12 Mk III, mark three, the fleet edition]
  - id: "Mk IV"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EMP, IMG]
    aliases: [MED-12 Mk IV, mark four, the 2026 reissue]
