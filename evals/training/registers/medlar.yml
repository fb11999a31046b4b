# An invented register: no real provider, form or law is described.
name: Medlar Clinics Ireland consent to virtual care
form: MCI-FRM-031
date_order: dmy

items:
  - {id: D1, name: Document control code, reads: edition}
  - {id: D2, name: Patient signature, reads: patient_signature}
  - {id: D3, name: Date signed, reads: signature_date}
  - {id: D4, name: Care consented to, reads: scope}
  - {id: D5, name: Staff member taking consent, reads: staff}
  - {id: D6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: D7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FEE
    name: Missed appointment fee acknowledgement
    reads: acknowledgement
    topic: [missed appointment fee, late cancellation charge, no-show fee]
  - id: CDR
    name: No controlled drugs acknowledgement
    reads: acknowledgement
    topic: [controlled drugs not prescribed, controlled medicines, prescribing limits]

editions:
  - id: MCI-FRM-031-A
    from: 2024-02-12
    valid_months: 24
    requires: [D1, D2, D3, D4, D5, D6, D7, FEE]
    aliases: [FRM-031-A, FRM031A, 031/A, oh three one A]
  - id: MCI-FRM-031-B
    from: 2024-11-04
    succession: carries-forward
    valid_months: 24
    requires: [D1, D2, D3, D4, D5, D6, D7, FEE]
    change: Names the new data protection officer.
    aliases: [FRM-031-B, FRM031B, 031/B, oh three one B]
  - id: MCI-FRM-031-C
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 12
    requires: [D1, D2, D3, D4, D5, D6, D7, FEE, CDR]
    change: Controlled drugs are no longer prescribed at virtual visits.
    aliases: [FRM-031-C, FRM031C, 031/C, oh three one C]
  - id: MCI-FRM-031-D
    from: 2026-03-02
    succession: carries-forward
    valid_months: 12
    requires: [D1, D2, D3, D4, D5, D6, D7, FEE, CDR]
    change: Plain English wording.
    aliases: [FRM-031-D, FRM031D, 031/D, oh three one D]
