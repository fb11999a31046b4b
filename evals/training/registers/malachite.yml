# An invented register: no real provider, form or law is described.
name: Malachite Bay Health remote appointment consent
form: MB
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ID
    name: Identity check acknowledgement
    reads: acknowledgement
    topic: [identity verification, photo ID]
  - id: CLOUD
    name: Overseas storage acknowledgement
    reads: acknowledgement
    topic: [cloud storage, overseas servers]

editions:
  - id: "2024/1"
    from: 2024-02-19
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, ID, CLOUD]
    aliases: [MB 2024/1, twenty twenty-four stroke one, the harbour leaflet]
  - id: "2025/1"
    from: 2025-01-13
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, ID, CLOUD]
    aliases: [MB 2025/1, twenty twenty-five stroke one, the folded form]
  - id: "2025/2"
    from: 2025-08-25
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, ID, CLOUD]
    aliases: [MB 2025/2, twenty twenty-five stroke two, the second 2025 issue]
  - id: "2026/1"
    from: 2026-04-27
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, ID, CLOUD]
    aliases: [MB 2026/1, twenty twenty-six stroke one, the teal form]
