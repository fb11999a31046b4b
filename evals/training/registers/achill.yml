# An invented register: no real provider, form or law is described.
name: Western Shore Health virtual care consent
form: VC1
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PRIV
    name: Privacy acknowledgement
    reads: acknowledgement
    topic: [privacy risks, electronic communication risks]
  - id: LEARN
    name: Learner acknowledgement
    reads: acknowledgement
    topic: [students, trainees, learners]

editions:
  - id: "2024-A"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, PRIV, LEARN]
    aliases: [VC1 2024-A, the interim form]
  - id: "2025-A"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, PRIV, LEARN]
    aliases: [VC1 2025-A, the green booklet]
  - id: "2025-B"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, PRIV, LEARN]
    aliases: [VC1 2025-B, the September 2025 update]
