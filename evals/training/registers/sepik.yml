# An invented register: no real provider, form or law is described.
name: Coral Arc telehealth agreement
form: CA-T
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: RADIO
    name: Open channel acknowledgement
    reads: acknowledgement
    topic: [open radio channel, others may hear the call]
  - id: EVAC
    name: Evacuation not guaranteed acknowledgement
    reads: acknowledgement
    topic: [evacuation not guaranteed, medevac]

editions:
  - id: "Print 1"
    from: 2024-01-15
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RADIO, EVAC]
    aliases: [CA-T Print 1, first print, the radio form]
  - id: "Print 2"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RADIO, EVAC]
    aliases: [CA-T Print 2, second print, the satellite form]
  - id: "Print 3"
    from: 2026-01-15
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RADIO, EVAC]
    aliases: [CA-T Print 3, third print, the picture form]
