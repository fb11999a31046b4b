# An invented register: no real provider, form or law is described.
name: Llano Family Telehealth consent
form: LFT-8
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: CHAP
    name: Chaperone acknowledgement
    reads: acknowledgement
    topic: [chaperone, sensitive examination]
  - id: COPY
    name: Copy of record acknowledgement
    reads: acknowledgement
    topic: [copy of the visit record, sent to my primary care provider]

editions:
  - id: "8.3"
    from: 2024-03-04
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CHAP, COPY]
    aliases: [LFT-8.3, eight point three, the stapled form]
  - id: "8.5"
    from: 2025-03-03
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CHAP, COPY]
    aliases: [LFT-8.5, eight point five, the single sheet]
  - id: "9.0"
    from: 2026-03-02
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, CHAP, COPY]
    aliases: [LFT-9.0, nine point oh, the phone-friendly form]
