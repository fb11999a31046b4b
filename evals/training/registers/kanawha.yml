# An invented register: no real provider, form or law is described.
name: Mountain State Link telehealth consent
form: MSL-3
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PDMP
    name: Prescription monitoring acknowledgement
    reads: acknowledgement
    topic: [prescription monitoring program, controlled substance database]
  - id: NET
    name: Internet requirements acknowledgement
    reads: acknowledgement
    topic: [internet connection, switch to telephone]

editions:
  - id: "Ed. 2024"
    from: 2024-01-15
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PDMP, NET]
    aliases: [MSL-3 Ed. 2024, the 2024 edition]
  - id: "Ed. 2025"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PDMP, NET]
    aliases: [MSL-3 Ed. 2025, the 2025 edition, the broadband grant form]
  - id: "Ed. 2026"
    from: 2026-01-15
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PDMP, NET]
    aliases: [MSL-3 Ed. 2026, the 2026 edition]
