# An invented register: no real provider, form or law is described.
name: Kopano distance care consent
form: KDC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: SMS
    name: Unencrypted messages acknowledgement
    reads: acknowledgement
    topic: [unencrypted messages, SMS is not secure, WhatsApp risks]
  - id: AIR
    name: Data charges acknowledgement
    reads: acknowledgement
    topic: [data charges, airtime costs]

editions:
  - id: "Mk 2"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS, AIR]
    aliases: [KDC Mk 2, mark two, the outreach card]
  - id: "Mk 3"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS, AIR]
    aliases: [KDC Mk 3, mark three, the yellow booklet]
  - id: "Mk 4"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, SMS, AIR]
    aliases: [KDC Mk 4, mark four, the tablet form]
