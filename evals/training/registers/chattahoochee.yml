# An invented register: no real provider, form or law is described.
name: Peachtree Kids virtual care permission
form: PK-VC
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ADULT
    name: Adult present acknowledgement
    reads: acknowledgement
    topic: [adult present during the visit, adult must be home]
  - id: SCH
    name: School communication acknowledgement
    reads: acknowledgement
    topic: [share with the school, school nurse informed]

editions:
  - id: "SY24"
    from: 2024-07-15
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ADULT, SCH]
    aliases: [PK-VC SY24, the 2024-25 packet]
  - id: "SY25"
    from: 2025-07-14
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ADULT, SCH]
    aliases: [PK-VC SY25, the 2025-26 packet]
  - id: "SY26"
    from: 2026-07-13
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ADULT, SCH]
    aliases: [PK-VC SY26, the 2026-27 packet]
