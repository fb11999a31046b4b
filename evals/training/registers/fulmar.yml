# An invented register: no real provider, form or law is described.
name: Fulmar Isles Health Board Near-Home consent
form: NH
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: OBS
    name: Observers and trainees
    reads: acknowledgement
    topic: [observers, trainees, student may join]
  - id: FAIL
    name: Equipment failure
    reads: acknowledgement
    topic: [equipment failure, link may break, switch to telephone]
  - id: NOTES
    name: Sharing with the family doctor
    reads: acknowledgement
    topic: [letter to GP, shared with family doctor, summary sent to practice]

editions:
  - id: "NH1.3"
    from: 2024-04-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OBS, FAIL, NOTES]
    aliases: ["Near-Home 1.3", "one point three", "the puffin leaflet form"]
  - id: "NH1.4"
    from: 2025-01-20
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OBS, FAIL, NOTES]
    aliases: ["Near-Home 1.4", "one point four", "the January 2025 reissue"]
  - id: "NH2.0"
    from: 2025-10-20
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OBS, FAIL, NOTES]
    aliases: ["Near-Home 2.0", "two point oh", "the redesigned form"]
  - id: "NH2.2"
    from: 2026-05-04
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OBS, FAIL, NOTES]
    aliases: ["Near-Home 2.2", "two point two", "the May 2026 correction"]
