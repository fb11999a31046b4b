# An invented register: no real provider, form or law is described.
name: Petrel Maritime and Remote Medical Service consent to distant treatment
form: PM-9
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EVAC
    name: Evacuation limits
    reads: acknowledgement
    topic: [evacuation may be delayed, medevac not guaranteed, distance from hospital]
  - id: EMP
    name: Disclosure to the employer
    reads: acknowledgement
    topic: [fitness reported to employer, master or site manager told, company informed]

editions:
  - id: "Change 0"
    from: 2024-03-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, EVAC, EMP]
    aliases: ["PM-9 Change 0", "the baseline form"]
  - id: "Change 1"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, EVAC, EMP]
    aliases: ["PM-9 Ch 1", "change one", "the waterproof form"]
  - id: "Change 2"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, EVAC, EMP]
    aliases: ["PM-9 Ch 2", "change two", "the orange-border form"]
  - id: "Change 3"
    from: 2026-05-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, EVAC, EMP]
    aliases: ["PM-9 Ch 3", "change three", "the May 2026 change"]
