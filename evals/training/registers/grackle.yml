# An invented register: no real provider, form or law is described.
name: Grackle County Health District consent for telehealth
form: GC-55
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: HIE
    name: Health information exchange
    reads: acknowledgement
    topic: [health information exchange, records shared with other providers, HIE]

editions:
  - id: "55a"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, HIE]
    aliases: ["GC-55a", "fifty-five a", "the half-sheet"]
  - id: "55b"
    from: 2024-12-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, HIE]
    aliases: ["GC-55b", "fifty-five b", "the December 2024 form"]
  - id: "55c"
    from: 2025-07-15
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, HIE]
    aliases: ["GC-55c", "fifty-five c", "the county seal form"]
  - id: "55d"
    from: 2026-02-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, HIE]
    aliases: ["GC-55d", "fifty-five d", "the trilingual form"]
