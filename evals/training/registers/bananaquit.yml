# An invented register: no real provider, form or law is described.
name: Bananaquit Islands Health Services Authority telecare consent
form: TCC
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: OVS
    name: Overseas clinicians
    reads: acknowledgement
    topic: [overseas doctor, clinician licensed abroad, specialist in another country]
  - id: PWR
    name: Power and network outages
    reads: acknowledgement
    topic: [power cut, outage, appointment may be interrupted]

editions:
  - id: "C/24"
    from: 2024-01-08
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OVS, PWR]
    aliases: ["TCC C/24", "the 2024 consent", "the foolscap form"]
  - id: "C/25"
    from: 2025-01-06
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OVS, PWR]
    aliases: ["TCC C/25", "the 2025 consent", "the crest form"]
  - id: "C/25A"
    from: 2025-08-04
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OVS, PWR]
    aliases: ["TCC C/25A", "the amended 2025 consent", "twenty-five A"]
  - id: "C/26"
    from: 2026-03-02
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, OVS, PWR]
    aliases: ["TCC C/26", "the 2026 consent", "the tablet consent"]
