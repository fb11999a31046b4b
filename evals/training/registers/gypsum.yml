# An invented register: no real provider, form or law is described.
name: Gypsum Coast Remote Clinics agreement
form: RCA
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EXAM
    name: Limits of remote care acknowledgement
    reads: acknowledgement
    topic: [limits of remote care, no hands-on examination]

editions:
  - id: "Mk I"
    from: 2024-04-02
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EXAM]
    aliases: [RCA Mk I, mark one, the trial agreement]
  - id: "Mk II"
    from: 2025-01-20
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EXAM]
    aliases: [RCA Mk II, mark two, the January 2025 text]
  - id: "Mk III"
    from: 2025-09-15
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EXAM]
    aliases: [RCA Mk III, mark three, the bilingual booklet]
  - id: "Mk IV"
    from: 2026-05-04
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, EXAM]
    aliases: [RCA Mk IV, mark four, the pocket version]
