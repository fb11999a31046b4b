# An invented register: no real provider, form or law is described.
name: Volunteer Ridge telehealth acknowledgment and consent
form: VR-30
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ALT
    name: Alternatives acknowledgement
    reads: acknowledgement
    topic: [alternatives to telehealth, in-person option]
  - id: OBS
    name: Other personnel acknowledgement
    reads: acknowledgement
    topic: [other personnel present, technical staff]

editions:
  - id: "Change 2"
    from: 2024-02-05
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ALT, OBS]
    aliases: [VR-30 Change 2, Chg 2, change two]
  - id: "Change 3"
    from: 2025-01-27
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ALT, OBS]
    aliases: [VR-30 Change 3, Chg 3, change three]
  - id: "Change 4"
    from: 2026-02-23
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ALT, OBS]
    aliases: [VR-30 Change 4, Chg 4, change four, the barcode form]
