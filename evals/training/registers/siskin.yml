# An invented register: no real provider, form or law is described.
name: Siskin Alpine Cantonal Hospitals teleconsultation declaration
form: TKE
date_order: dmy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TARIF
    name: Tariff and insurer
    reads: acknowledgement
    topic: [billed to the insurer, franchise, tariff]
  - id: BILD
    name: Image storage
    reads: acknowledgement
    topic: [images stored, screenshots by the clinician, photo documentation]

editions:
  - id: "01.2024"
    from: 2024-01-01
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TARIF, BILD]
    aliases: ["TKE 01.2024", "status January 2024", "the grey declaration"]
  - id: "11.2024"
    from: 2024-11-01
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TARIF, BILD]
    aliases: ["TKE 11.2024", "status November 2024", "the four-language declaration"]
  - id: "08.2025"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TARIF, BILD]
    aliases: ["TKE 08.2025", "status August 2025", "the shortened declaration"]
  - id: "05.2026"
    from: 2026-05-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, TARIF, BILD]
    aliases: ["TKE 05.2026", "status May 2026", "the merger declaration"]
