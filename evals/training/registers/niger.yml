# An invented register: no real provider, form or law is described.
name: Sahel Line remote consultation undertaking
form: SL-U
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: COST
    name: Transport costs acknowledgement
    reads: acknowledgement
    topic: [transport costs, travel to hospital at own expense]
  - id: PIC
    name: Pictures by phone acknowledgement
    reads: acknowledgement
    topic: [pictures sent by phone, photos of my condition]

editions:
  - id: "U1"
    from: 2024-02-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, COST, PIC]
    aliases: [SL-U1, undertaking one, the cyclostyled sheet]
  - id: "U2"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, COST, PIC]
    aliases: [SL-U2, undertaking two, the laminated sheet]
  - id: "U3"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, COST, PIC]
    aliases: [SL-U3, undertaking three, the audio form]
