# An invented register: no real provider, form or law is described.
name: Granite Valley telebehavioral consent
form: GV-TB
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CRISIS
    name: Crisis plan acknowledgement
    reads: acknowledgement
    topic: [crisis plan, 988 lifeline]
  - id: NOREC
    name: No patient recording acknowledgement
    reads: acknowledgement
    topic: [not to record sessions, no recording by patients]

editions:
  - id: "6.0"
    from: 2024-07-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CRISIS, NOREC]
    aliases: [GV-TB 6.0, six point oh, the FY25 consent]
  - id: "6.4"
    from: 2025-07-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CRISIS, NOREC]
    aliases: [GV-TB 6.4, six point four, the FY26 consent]
  - id: "7.0"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CRISIS, NOREC]
    aliases: [GV-TB 7.0, seven point oh, the rewritten consent]
