# An invented register: no real provider, form or law is described.
name: Nirog Path teleconsultation consent
form: ASP/TC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FEE
    name: Consultation fee acknowledgement
    reads: acknowledgement
    topic: [consultation fee, non-refundable fee]
  - id: ERX
    name: Electronic prescription acknowledgement
    reads: acknowledgement
    topic: [e-prescription, prescription sent electronically]

editions:
  - id: "Ver. II"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, ERX]
    aliases: [ASP/TC Ver. II, version two, the pandemic proforma]
  - id: "Ver. III"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, ERX]
    aliases: [ASP/TC Ver. III, version three, the revised proforma]
  - id: "Ver. IV"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, ERX]
    aliases: [ASP/TC Ver. IV, version four, the app proforma]
