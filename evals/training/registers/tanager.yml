# An invented register: no real provider, form or law is described.
name: Tanager Coast Physicians telemedicine acknowledgment and consent
form: TP-31
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BAL
    name: Balance billing
    reads: acknowledgement
    topic: [balance billing, out-of-network charges, patient pays the difference]
  - id: MSG
    name: Unsecured messaging
    reads: acknowledgement
    topic: [unencrypted texts, unsecured email, messages may be intercepted]

editions:
  - id: "Ed. 6"
    from: 2024-03-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, BAL, MSG]
    aliases: ["TP-31 Ed. 6", "sixth edition", "the triplicate form"]
  - id: "Ed. 7"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, BAL, MSG]
    aliases: ["TP-31 Ed. 7", "seventh edition", "the hurricane-year form"]
  - id: "Ed. 8"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, BAL, MSG]
    aliases: ["TP-31 Ed. 8", "eighth edition", "the Labor Day 2025 edition"]
  - id: "Ed. 9"
    from: 2026-05-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, BAL, MSG]
    aliases: ["TP-31 Ed. 9", "ninth edition", "the bilingual edition"]
