# An invented register: no real provider, form or law is described.
name: Olivine Family Telecare authorization
form: OFT
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TXT
    name: Unsecured messaging acknowledgement
    reads: acknowledgement
    topic: [text messages, unencrypted texts, unsecured messaging]
  - id: PIC
    name: Clinical images acknowledgement
    reads: acknowledgement
    topic: [photo storage, clinical images]
  - id: RX
    name: Prescribing rules acknowledgement
    reads: acknowledgement
    topic: [prescribing rules, controlled substances]

editions:
  - id: "Series J"
    from: 2024-05-01
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, TXT, PIC, RX]
    aliases: [OFT-J, series J, the clipboard form]
  - id: "Series K"
    from: 2025-02-10
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, TXT, PIC, RX]
    aliases: [OFT-K, series K, the winter 2025 packet]
  - id: "Series L"
    from: 2025-11-03
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, TXT, PIC, RX]
    aliases: [OFT-L, series L, the tablet edition]
  - id: "Series M"
    from: 2026-06-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, TXT, PIC, RX]
    aliases: [OFT-M, series M, the June 2026 refresh]
