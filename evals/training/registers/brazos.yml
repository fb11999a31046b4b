# An invented register: no real provider, form or law is described.
name: Lone Mesa telehealth disclosure and consent
form: LM-7
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: NPP
    name: Privacy notice acknowledgement
    reads: acknowledgement
    topic: [notice of privacy practices, privacy notice]
  - id: BOARD
    name: Board complaints acknowledgement
    reads: acknowledgement
    topic: [medical board complaints, complaint notice]
  - id: FUP
    name: Follow-up care acknowledgement
    reads: acknowledgement
    topic: [follow-up care, in-person follow-up]

editions:
  - id: "Series 10"
    from: 2024-01-15
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NPP, BOARD, FUP]
    aliases: [LM-7 Series 10, series ten, the carbon set]
  - id: "Series 11"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NPP, BOARD, FUP]
    aliases: [LM-7 Series 11, series eleven, the bilingual set]
  - id: "Series 12"
    from: 2026-01-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, NPP, BOARD, FUP]
    aliases: [LM-7 Series 12, series twelve, the tablet set]
