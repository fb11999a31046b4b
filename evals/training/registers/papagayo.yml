# An invented register: no real provider, form or law is described.
name: Isla Verde Health Plan telehealth authorization
form: TA-9
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: MON
    name: Remote monitoring acknowledgement
    reads: acknowledgement
    topic: [remote monitoring, device readings, not watched around the clock]
  - id: GRV
    name: Grievance rights acknowledgement
    reads: acknowledgement
    topic: [grievance, complaints, right to complain]

editions:
  - id: "08/24"
    from: 2024-08-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MON, GRV]
    aliases: [TA-9 (08/24), oh eight twenty-four, the August 2024 printing]
  - id: "05/25"
    from: 2025-05-01
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MON, GRV]
    aliases: [TA-9 (05/25), oh five twenty-five, the May 2025 printing, the hurricane season form]
  - id: "01/26"
    from: 2026-01-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, MON, GRV]
    aliases: [TA-9 (01/26), oh one twenty-six, the January 2026 printing]
