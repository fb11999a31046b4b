# An invented register: no real provider, form or law is described.
name: Darling Plains Health telehealth consent
form: MR-62
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: STUD
    name: Students acknowledgement
    reads: acknowledgement
    topic: [students, trainees observing]
  - id: DROP
    name: Connection failure acknowledgement
    reads: acknowledgement
    topic: [connection failure, link drops out, technical problems]

editions:
  - id: "Mk 2"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STUD, DROP]
    aliases: [MR-62 Mk 2, mark two, the flood edition]
  - id: "Mk 3"
    from: 2025-07-01
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STUD, DROP]
    aliases: [MR-62 Mk 3, mark three, the July 2025 print]
  - id: "Mk 4"
    from: 2026-05-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STUD, DROP]
    aliases: [MR-62 Mk 4, mark four, the one-page form]
