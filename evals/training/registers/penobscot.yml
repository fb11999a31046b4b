# An invented register: no real provider, form or law is described.
name: Downeast Telecare patient agreement
form: DT-2
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: WX
    name: Weather cancellations acknowledgement
    reads: acknowledgement
    topic: [weather cancellations, storm closures]
  - id: SHARE
    name: Shared record acknowledgement
    reads: acknowledgement
    topic: [shared record, other treating providers]

editions:
  - id: "Form 24-3"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WX, SHARE]
    aliases: [DT-2 24-3, twenty-four dash three]
  - id: "Form 25-1"
    from: 2025-01-13
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WX, SHARE]
    aliases: [DT-2 25-1, twenty-five dash one, the mud season form]
  - id: "Form 26-2"
    from: 2026-02-09
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WX, SHARE]
    aliases: [DT-2 26-2, twenty-six dash two, the large type form]
