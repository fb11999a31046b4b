# An invented register: no real provider, form or law is described.
name: Oleander Valley Medical Group consent to virtual visits
form: OV-310
date_order: mdy

items:
  - {id: V1, name: Release of the form, reads: edition}
  - {id: V2, name: Patient signature, reads: patient_signature}
  - {id: V3, name: Date signed, reads: signature_date}
  - {id: V4, name: Services consented to, reads: scope}
  - {id: V5, name: Employee obtaining consent, reads: staff}
  - {id: V6, name: Parent or legal guardian, reads: guardian, when: {age_class: minor}}
  - {id: V7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: STATE
    name: Patient location acknowledgement
    reads: acknowledgement
    topic: [physically in the state, out of state, patient location]
  - id: CSRX
    name: Controlled substances acknowledgement
    reads: acknowledgement
    topic: [controlled substances, controlled medications, opioids]
  - id: SCRIBE
    name: Automated scribe acknowledgement
    reads: acknowledgement
    topic: [AI scribe, note-taking software, ambient documentation]

editions:
  - id: 24-R1
    from: 2024-03-01
    valid_months: 24
    requires: [V1, V2, V3, V4, V5, V6, V7, STATE]
    aliases: [OV-310 24R1, twenty-four R one, the launch packet]
  - id: 25-R1
    from: 2025-01-06
    succession: carries-forward
    valid_months: 24
    requires: [V1, V2, V3, V4, V5, V6, V7, STATE, CSRX]
    change: Adds the limit on controlled substances.
    aliases: [OV-310 25R1, twenty-five R one, the pharmacy update]
  - id: 25-R2
    from: 2025-08-18
    succession: re-consent-required
    valid_months: 12
    requires: [V1, V2, V3, V4, V5, V6, V7, STATE, CSRX, SCRIBE]
    change: Patients are told that software drafts the visit note.
    aliases: [OV-310 25R2, twenty-five R two, the merger release]
  - id: 26-R1
    from: 2026-03-02
    succession: carries-forward
    valid_months: 12
    requires: [V1, V2, V3, V4, V5, V6, V7, STATE, CSRX, SCRIBE]
    change: Fits on a phone screen; new address for the privacy office.
    aliases: [OV-310 26R1, twenty-six R one, the mobile release]
