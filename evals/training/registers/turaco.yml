# An invented register: no real provider, form or law is described.
name: Turaco Health Network consent to e-health services
form: EH
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DATA
    name: Mobile data charges
    reads: acknowledgement
    topic: [data charges, airtime, cost of data bundles]
  - id: SHARE
    name: Shared phones
    reads: acknowledgement
    topic: [shared phone, others may see messages, borrowed handset]

editions:
  - id: "1st Edition"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DATA, SHARE]
    aliases: ["EH 1st ed.", "first edition", "the khaki form"]
  - id: "2nd Edition"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DATA, SHARE]
    aliases: ["EH 2nd ed.", "second edition", "the picture form"]
  - id: "3rd Edition"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DATA, SHARE]
    aliases: ["EH 3rd ed.", "third edition", "the duplicate-book form"]
  - id: "4th Edition"
    from: 2026-06-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, DATA, SHARE]
    aliases: ["EH 4th ed.", "fourth edition", "the mid-2026 edition"]
