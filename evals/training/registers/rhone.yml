# An invented register: no real provider, form or law is described.
name: Alpina cross-border teleconsultation consent
form: ALP
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CUR
    name: Currency and reimbursement acknowledgement
    reads: acknowledgement
    topic: [reimbursement not guaranteed, billed in francs]
  - id: SEC
    name: Professional secrecy release acknowledgement
    reads: acknowledgement
    topic: [release from professional secrecy, report to my own doctor]

editions:
  - id: "Index a"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CUR, SEC]
    aliases: [ALP Index a, ind. a, the valley form]
  - id: "Index b"
    from: 2025-03-03
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CUR, SEC]
    aliases: [ALP Index b, ind. b, the trilingual form]
  - id: "Index c"
    from: 2026-03-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CUR, SEC]
    aliases: [ALP Index c, ind. c, the frontier form]
