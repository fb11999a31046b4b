# An invented register: no real provider, form or law is described.
name: Prairie Signal telemedicine authorization
form: PS-310
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BILL
    name: Insurance billing acknowledgement
    reads: acknowledgement
    topic: [insurance billing, assignment of benefits]
  - id: RES
    name: Resident participation acknowledgement
    reads: acknowledgement
    topic: [residents, trainees, students]

editions:
  - id: "09/24"
    from: 2024-09-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BILL, RES]
    aliases: [PS-310 (09/24), the fall 2024 printing]
  - id: "04/25"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BILL, RES]
    aliases: [PS-310 (04/25), the April 2025 printing]
  - id: "01/26"
    from: 2026-01-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, BILL, RES]
    aliases: [PS-310 (01/26), the merger form]
