# An invented register: no real provider, form or law is described.
name: Front Range Community Clinics virtual visit agreement
form: VVA
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LOC
    name: Patient location acknowledgement
    reads: acknowledgement
    topic: [patient location, physically located, state lines]
  - id: RX
    name: Prescribing limits acknowledgement
    reads: acknowledgement
    topic: [prescribing limits, controlled substances]
  - id: BILL
    name: Insurance billing acknowledgement
    reads: acknowledgement
    topic: [insurance billing, assignment of benefits]

editions:
  - id: "24.2"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LOC, RX, BILL]
    aliases: [VVA 24.2, twenty-four point two, the clipboard version]
  - id: "25.1"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LOC, RX, BILL]
    aliases: [VVA 25.1, twenty-five point one, the February 2025 release]
  - id: "26.1"
    from: 2026-01-12
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LOC, RX, BILL]
    aliases: [VVA 26.1, twenty-six point one, the merger edition]
