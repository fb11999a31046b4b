# An invented register: no real provider, form or law is described.
name: Inlet Regional Health virtual care consent
form: VC-115
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EXAM
    name: Limits of remote examination acknowledgement
    reads: acknowledgement
    topic: [no physical examination, limits of virtual care]
  - id: KEEP
    name: Record retention acknowledgement
    reads: acknowledgement
    topic: [retention, how long records are kept]

editions:
  - id: "2024-R1"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EXAM, KEEP]
    aliases: [VC-115 2024-R1, twenty twenty-four R one, the interim consent]
  - id: "2025-R2"
    from: 2025-03-17
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EXAM, KEEP]
    aliases: [VC-115 2025-R2, twenty twenty-five R two, the bilingual consent]
  - id: "2026-R3"
    from: 2026-04-06
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EXAM, KEEP]
    aliases: [VC-115 2026-R3, twenty twenty-six R three, the April 2026 rewrite]
