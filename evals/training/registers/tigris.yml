# An invented register: no real provider, form or law is described.
name: Al Waha telehealth general consent
form: AW-GC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: HIE
    name: Health exchange acknowledgement
    reads: acknowledgement
    topic: [health information exchange, national health record]

editions:
  - id: "Rev.02"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIE]
    aliases: [AW-GC Rev.02, revision two, the accreditation version]
  - id: "Rev.03"
    from: 2025-05-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIE]
    aliases: [AW-GC Rev.03, revision three, the dual-language version]
  - id: "Rev.04"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIE]
    aliases: [AW-GC Rev.04, revision four, the paperless version]
