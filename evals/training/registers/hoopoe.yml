# An invented register: no real provider, form or law is described.
name: Hoopoe Gulf Medical City telemedicine consent
form: HMC-TM
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ABROAD
    name: Transfer of data abroad
    reads: acknowledgement
    topic: [data transferred abroad, cross-border transfer, servers outside the country]
  - id: SICK
    name: Sick notes
    reads: acknowledgement
    topic: [sick leave certificates, no sick notes by telemedicine]

editions:
  - id: "Issue 02"
    from: 2024-05-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, ABROAD, SICK]
    aliases: ["HMC-TM Issue 02", "second issue", "the Arabic-English sheet"]
  - id: "Issue 03"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, ABROAD, SICK]
    aliases: ["HMC-TM Issue 03", "third issue", "the accreditation issue"]
  - id: "Issue 04"
    from: 2025-12-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, ABROAD, SICK]
    aliases: ["HMC-TM Issue 04", "fourth issue", "the December 2025 issue"]
  - id: "Issue 05"
    from: 2026-06-15
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, ABROAD, SICK]
    aliases: ["HMC-TM Issue 05", "fifth issue", "the app issue"]
