# An invented register: no real provider, form or law is described.
name: Fenland Remote Clinics consent
form: FRC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: VM
    name: Voicemail acknowledgement
    reads: acknowledgement
    topic: [voicemail messages, answerphone]
  - id: EMG
    name: Not for emergencies acknowledgement
    reads: acknowledgement
    topic: [not an emergency service, ring 999]

editions:
  - id: "05/2024"
    from: 2024-05-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, VM, EMG]
    aliases: [FRC 05/2024, the May 2024 print]
  - id: "02/2025"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, VM, EMG]
    aliases: [FRC 02/2025, the February 2025 print]
  - id: "01/2026"
    from: 2026-01-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, VM, EMG]
    aliases: [FRC 01/2026, the yellow-striped form]
