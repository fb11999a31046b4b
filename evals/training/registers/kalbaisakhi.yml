# An invented register: no real provider, form or law is described.
name: Sundar Hospitals teleconsultation consent
form: SH/TM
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
    topic: [consultation fee, charges, non-refundable]
  - id: RES
    name: Research use acknowledgement
    reads: acknowledgement
    topic: [research use, anonymised data, teaching and research]

editions:
  - id: "Ver. 03"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, RES]
    aliases: [SH/TM Ver. 03, version three, the accreditation format]
  - id: "Ver. 04"
    from: 2025-04-01
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, RES]
    aliases: [SH/TM Ver. 04, version four, the trilingual format]
  - id: "Ver. 05"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, FEE, RES]
    aliases: [SH/TM Ver. 05, version five, the FY27 format]
