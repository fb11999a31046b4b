# An invented register: no real provider, form or law is described.
name: Cinnabar Mind and Body online care consent
form: CMB
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SAFE
    name: Safeguarding acknowledgement
    reads: acknowledgement
    topic: [safeguarding, duty to report, limits of confidentiality]
  - id: ROOM
    name: Private setting acknowledgement
    reads: acknowledgement
    topic: [private setting, others in the room]

editions:
  - id: "1.4"
    from: 2024-05-13
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SAFE, ROOM]
    aliases: [CMB 1.4, one point four, the lilac leaflet]
  - id: "1.5"
    from: 2025-02-17
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SAFE, ROOM]
    aliases: [CMB 1.5, one point five, the February 2025 wording]
  - id: "2.0"
    from: 2025-10-20
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SAFE, ROOM]
    aliases: [CMB 2.0, two point zero, the relaunch form]
  - id: "2.2"
    from: 2026-05-11
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, SAFE, ROOM]
    aliases: [CMB 2.2, two point two, the short version]
