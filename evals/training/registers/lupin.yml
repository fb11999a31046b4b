# An invented register: no real provider, form or law is described.
name: Lupin Ridge Medical Center consent to telemedicine
form: MR-418
date_order: mdy

items:
  - {id: A, name: Printing of the form, reads: edition}
  - {id: B, name: Services consented to, reads: scope}
  - {id: C, name: Patient signature, reads: patient_signature}
  - {id: D, name: Date signed, reads: signature_date}
  - {id: E, name: Hospital witness, reads: staff}
  - {id: F, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: G, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TECH
    name: Technology failure acknowledgement
    reads: acknowledgement
    topic: [equipment failure, dropped connection, technical problems]
  - id: EXAM
    name: Examination limits acknowledgement
    reads: acknowledgement
    topic: [no hands-on exam, limited physical exam]
  - id: LEARN
    name: Trainee presence acknowledgement
    reads: acknowledgement
    topic: [students and residents, trainees, observers]

editions:
  - id: MR-418 (06/23)
    from: 2023-06-15
    valid_months: 24
    requires: [A, B, C, D, E, F, G, TECH]
    aliases: [Rev. 06/23, MR418-0623, the June 2023 printing, oh six twenty-three]
  - id: MR-418 (10/24)
    from: 2024-10-01
    succession: carries-forward
    valid_months: 24
    requires: [A, B, C, D, E, F, G, TECH, EXAM]
    change: Explains the limits of a remote examination.
    aliases: [Rev. 10/24, MR418-1024, the October 2024 printing, ten twenty-four]
  - id: MR-418 (07/25)
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 18
    requires: [A, B, C, D, E, F, G, TECH, EXAM, LEARN]
    change: Students and residents may join visits.
    aliases: [Rev. 07/25, MR418-0725, the July 2025 printing, oh seven twenty-five]
  - id: MR-418 (03/26)
    from: 2026-03-02
    succession: carries-forward
    valid_months: 18
    requires: [A, B, C, D, E, F, G, TECH, EXAM, LEARN]
    change: Adds a scanning barcode and larger signature boxes.
    aliases: [Rev. 03/26, MR418-0326, the March 2026 printing, oh three twenty-six]
