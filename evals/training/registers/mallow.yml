# An invented register: no real provider, form or law is described.
name: Mallow Vale Community Health consent to remote consultations
form: RC1
date_order: dmy

items:
  - {id: M1, name: Issue of the form, reads: edition}
  - {id: M2, name: Patient signature, reads: patient_signature}
  - {id: M3, name: Date signed, reads: signature_date}
  - {id: M4, name: Care consented to, reads: scope}
  - {id: M5, name: Staff member taking consent, reads: staff}
  - {id: M6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: M7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: URG
    name: Not an emergency service acknowledgement
    reads: acknowledgement
    topic: [not an emergency service, emergencies, ring 999]
  - id: PHO
    name: Photographs kept in the notes acknowledgement
    reads: acknowledgement
    topic: [photographs kept in notes, clinical images, storage of photos]
  - id: STU
    name: Students observing acknowledgement
    reads: acknowledgement
    topic: [students observing, trainee present, student sitting in]

editions:
  - id: Issue 6
    from: 2024-04-01
    valid_months: 24
    requires: [M1, M2, M3, M4, M5, M6, M7, URG]
    aliases: [RC1 Issue 6, Iss. 6, Issue No. 6, issue six]
  - id: Issue 7
    from: 2025-01-06
    succession: carries-forward
    valid_months: 24
    requires: [M1, M2, M3, M4, M5, M6, M7, URG, PHO]
    change: Adds the keeping of photographs.
    aliases: [RC1 Issue 7, Iss. 7, Issue No. 7, issue seven]
  - id: Issue 8
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 18
    requires: [M1, M2, M3, M4, M5, M6, M7, URG, PHO, STU]
    change: Students may now observe remote clinics.
    aliases: [RC1 Issue 8, Iss. 8, Issue No. 8, issue eight]
  - id: Issue 9
    from: 2026-04-01
    succession: carries-forward
    valid_months: 18
    requires: [M1, M2, M3, M4, M5, M6, M7, URG, PHO, STU]
    change: New contact details and larger type.
    aliases: [RC1 Issue 9, Iss. 9, Issue No. 9, issue nine]
