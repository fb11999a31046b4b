# An invented register: no real provider, form or law is described.
name: Bulbul Mission Hospitals teleconsultation consent
form: TCF
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PIC
    name: Clinical photographs
    reads: acknowledgement
    topic: [photographs, clinical images, pictures kept on file]

editions:
  - id: "Series K"
    from: 2024-04-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PIC]
    aliases: ["TCF-K", "TCF Series K", "the pink form"]
  - id: "Series L"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PIC]
    aliases: ["TCF-L", "TCF Series L", "the bilingual form"]
  - id: "Series M"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PIC]
    aliases: ["TCF-M", "TCF Series M", "the jubilee edition"]
  - id: "Series N"
    from: 2026-04-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, PIC]
    aliases: ["TCF-N", "TCF Series N", "the April 2026 series"]
