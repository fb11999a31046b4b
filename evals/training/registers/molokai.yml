# An invented register: no real provider, form or law is described.
name: Peachy telehealth consent
form: Care Terms
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SMS
    name: Messaging acknowledgement
    reads: acknowledgement
    topic: [unencrypted texts, SMS and email risk]
  - id: LOC
    name: Location acknowledgement
    reads: acknowledgement
    topic: [patient location, state of licensure]

editions:
  - id: "1.8.0"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, SMS, LOC]
    aliases: [Care Terms 1.8, Apricot]
  - id: "1.9.2"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, SMS, LOC]
    aliases: [Care Terms 1.9.2, Bramble]
  - id: "2.0.1"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, SMS, LOC]
    aliases: [Care Terms 2.0.1, Clementine]
