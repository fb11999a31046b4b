# An invented register: no real provider, form or law is described.
name: Roadrunner Desert Health Cooperative telehealth consent
form: RR-2
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TRAV
    name: Travel for in-person care
    reads: acknowledgement
    topic: [may need to travel, in-person visit may be required, come to the clinic if asked]
  - id: LAB
    name: Outside laboratories
    reads: acknowledgement
    topic: [outside laboratory, separate lab bill, tests billed separately]

editions:
  - id: "Version F"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAV, LAB]
    aliases: ["RR-2 F", "foxtrot version", "the tan form"]
  - id: "Version G"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAV, LAB]
    aliases: ["RR-2 G", "golf version", "the turquoise form"]
  - id: "Version H"
    from: 2025-11-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAV, LAB]
    aliases: ["RR-2 H", "hotel version", "the co-op anniversary form"]
  - id: "Version J"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TRAV, LAB]
    aliases: ["RR-2 J", "juliet version", "the monsoon 2026 form"]
