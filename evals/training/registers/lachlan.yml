# An invented register: no real provider, form or law is described.
name: Wattle Street telepsychiatry consent
form: WS-TP
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: GAP
    name: Gap fee acknowledgement
    reads: acknowledgement
    topic: [gap fee, out-of-pocket cost]
  - id: MHR
    name: National record upload acknowledgement
    reads: acknowledgement
    topic: [upload to the national record, shared health summary]

editions:
  - id: "Version D"
    from: 2024-07-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, GAP, MHR]
    aliases: [WS-TP Version D, ver D, the paper pad]
  - id: "Version E"
    from: 2025-07-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, GAP, MHR]
    aliases: [WS-TP Version E, ver E, the new financial year form]
  - id: "Version F"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, GAP, MHR]
    aliases: [WS-TP Version F, ver F, the tablet form]
