# An invented register: no real provider, form or law is described.
name: Sonoran Sky telemedicine consent
form: SS-12
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: STATE
    name: Out-of-state clinician acknowledgement
    reads: acknowledgement
    topic: [out-of-state clinician, licensed in another state]
  - id: BREACH
    name: Security risk acknowledgement
    reads: acknowledgement
    topic: [security breach, data could be intercepted]

editions:
  - id: "A-24"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STATE, BREACH]
    aliases: [SS-12 A-24, the snowbird form]
  - id: "B-25"
    from: 2025-02-10
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STATE, BREACH]
    aliases: [SS-12 B-25, the February rewrite]
  - id: "C-26"
    from: 2026-01-26
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STATE, BREACH]
    aliases: [SS-12 C-26, the border edition]
