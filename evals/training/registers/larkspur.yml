# An invented register: no real provider, form or law is described.
name: Larkspur Valley Family Medicine telehealth consent
form: LV-THC
date_order: mdy

items:
  - {id: L1, name: Release of the form, reads: edition}
  - {id: L2, name: Patient signature, reads: patient_signature}
  - {id: L3, name: Date signed, reads: signature_date}
  - {id: L4, name: Services consented to, reads: scope}
  - {id: L5, name: Staff witness, reads: staff}
  - {id: L6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: L7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BILL
    name: Billing acknowledgement
    reads: acknowledgement
    topic: [billing, copay, deductible]
  - id: STATE
    name: In-state location acknowledgement
    reads: acknowledgement
    topic: [located in state, patient location, out of state]
  - id: SCRIBE
    name: Automated scribe acknowledgement
    reads: acknowledgement
    topic: [AI scribe, note-taking software, ambient documentation]

editions:
  - id: "2024.1"
    from: 2024-03-01
    valid_months: 24
    requires: [L1, L2, L3, L4, L5, L6, L7, BILL]
    aliases: [LV-THC 2024.1, 2024 Release 1, 2024 R1, twenty twenty-four point one]
  - id: "2025.1"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 24
    requires: [L1, L2, L3, L4, L5, L6, L7, BILL, STATE]
    change: Patients confirm that they will be in the state.
    aliases: [LV-THC 2025.1, 2025 Release 1, 2025 R1, twenty twenty-five point one]
  - id: "2025.2"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 12
    requires: [L1, L2, L3, L4, L5, L6, L7, BILL, STATE, SCRIBE]
    change: Adds the automated scribe.
    aliases: [LV-THC 2025.2, 2025 Release 2, 2025 R2, twenty twenty-five point two, the August 2025 release]
  - id: "2026.1"
    from: 2026-02-02
    succession: carries-forward
    valid_months: 12
    requires: [L1, L2, L3, L4, L5, L6, L7, BILL, STATE, SCRIBE]
    change: New billing office contacts.
    aliases: [LV-THC 2026.1, 2026 Release 1, 2026 R1, twenty twenty-six point one]
