# An invented register: no real provider, form or law is described.
name: Outback Air Medical telehealth consent
form: OAM-7
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EVAC
    name: Emergency acknowledgement
    reads: acknowledgement
    topic: [emergencies, retrieval, call triple zero]
  - id: LINK
    name: Link-failure acknowledgement
    reads: acknowledgement
    topic: [technology failure, dropouts, lost connection]

editions:
  - id: "Issue 4"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EVAC, LINK]
    aliases: [OAM-7 Issue 4, the yellow form]
  - id: "Issue 5"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EVAC, LINK]
    aliases: [OAM-7 Issue 5, the wet season reprint]
  - id: "Issue 6"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, EVAC, LINK]
    aliases: [OAM-7 Issue 6, the satellite edition]
