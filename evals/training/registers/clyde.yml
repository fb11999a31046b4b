# An invented register: no real provider, form or law is described.
name: Firth and Isles remote care agreement
form: FI/RC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: WAIT
    name: Reply times acknowledgement
    reads: acknowledgement
    topic: [messages not read out of hours, reply times]
  - id: ID
    name: Identity checks acknowledgement
    reads: acknowledgement
    topic: [identity check, photo ID]

editions:
  - id: "No. 11"
    from: 2024-06-03
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, ID]
    aliases: [FI/RC No. 11, number eleven, the island pilot form]
  - id: "No. 12"
    from: 2025-05-05
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, ID]
    aliases: [FI/RC No. 12, number twelve, the board-wide form]
  - id: "No. 14"
    from: 2026-03-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, ID]
    aliases: [FI/RC No. 14, number fourteen, the short agreement]
