# An invented register: no real provider, form or law is described.
name: Hill Country Connect informed consent
form: HCC-5
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PAY
    name: Self-pay rates acknowledgement
    reads: acknowledgement
    topic: [self-pay rate, payment at time of service]
  - id: REFILL
    name: Refill policy acknowledgement
    reads: acknowledgement
    topic: [refill policy, no early refills]

editions:
  - id: "5A"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PAY, REFILL]
    aliases: [HCC-5A, five A, the grant-year form]
  - id: "5B"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PAY, REFILL]
    aliases: [HCC-5B, five B, the sliding scale form]
  - id: "5C"
    from: 2026-02-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PAY, REFILL]
    aliases: [HCC-5C, five C, the Groundhog Day update]
