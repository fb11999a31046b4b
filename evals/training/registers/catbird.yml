# An invented register: no real provider, form or law is described.
name: Catbird Street Community Health consent for care by phone or video
form: CS-1
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SLIDE
    name: Sliding fee
    reads: acknowledgement
    topic: [sliding fee scale, nominal charge, proof of income]
  - id: PRIVSP
    name: Private space
    reads: acknowledgement
    topic: [find a private place, others may overhear, use headphones]

editions:
  - id: "Spring 2024"
    from: 2024-04-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SLIDE, PRIVSP]
    aliases: ["CS-1 Spring 2024", "the mint green form"]
  - id: "Winter 2025"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SLIDE, PRIVSP]
    aliases: ["CS-1 Winter 2025", "the salmon form"]
  - id: "Fall 2025"
    from: 2025-09-15
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SLIDE, PRIVSP]
    aliases: ["CS-1 Fall 2025", "the canary form"]
  - id: "Summer 2026"
    from: 2026-06-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, SLIDE, PRIVSP]
    aliases: ["CS-1 Summer 2026", "the sky blue form"]
