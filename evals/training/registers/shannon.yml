# An invented register: no real provider, form or law is described.
name: Midlands Mind online therapy agreement
form: MM-OT
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CANC
    name: Late cancellation fee acknowledgement
    reads: acknowledgement
    topic: [late cancellation fee, 48 hours notice]
  - id: SUPV
    name: Clinical supervision acknowledgement
    reads: acknowledgement
    topic: [clinical supervision, discussed with a supervisor]

editions:
  - id: "Autumn 24"
    from: 2024-09-02
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CANC, SUPV]
    aliases: [MM-OT Autumn 24, A24]
  - id: "Summer 25"
    from: 2025-06-02
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CANC, SUPV]
    aliases: [MM-OT Summer 25, S25, the shortened agreement]
  - id: "Spring 26"
    from: 2026-03-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CANC, SUPV]
    aliases: [MM-OT Spring 26, SP26]
