# An invented register: no real provider, form or law is described.
name: Phoebe Ridge Medical Group e-visit consent
form: EV
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: RES
    name: Research use
    reads: acknowledgement
    topic: [research use, de-identified data, quality studies]
  - id: NOREC
    name: No recording by the patient
    reads: acknowledgement
    topic: [patient may not record, no screenshots, recording by patients prohibited]
  - id: ER
    name: Emergencies
    reads: acknowledgement
    topic: [emergencies, call 911, go to the emergency room]

editions:
  - id: "2024-A"
    from: 2024-01-02
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, RES, NOREC, ER]
    aliases: ["EV 2024-A", "the first e-visit consent"]
  - id: "2025-A"
    from: 2025-01-02
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, RES, NOREC, ER]
    aliases: ["EV 2025-A", "the winter 2025 text"]
  - id: "2025-B"
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, RES, NOREC, ER]
    aliases: ["EV 2025-B", "the midyear 2025 text"]
  - id: "2026-A"
    from: 2026-04-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, RES, NOREC, ER]
    aliases: ["EV 2026-A", "the plain-language text"]
