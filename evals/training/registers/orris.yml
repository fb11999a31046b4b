# An invented register: no real provider, form or law is described.
name: Orris Vale Community Health agreement to care from home
form: CFH
date_order: dmy

items:
  - {id: "1", name: Imprint of the form, reads: edition}
  - {id: "2", name: Patient's signature, reads: patient_signature}
  - {id: "3", name: Date of signing, reads: signature_date}
  - {id: "4", name: Care agreed to, reads: scope}
  - {id: "5", name: Colleague taking consent, reads: staff}
  - {id: "6", name: Person with parental responsibility, reads: guardian, when: {age_class: minor}}
  - {id: "7", name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PIC
    name: Clinical photographs acknowledgement
    reads: acknowledgement
    topic: [photographs kept in the record, still images, photos]
  - id: LOAN
    name: Return of loaned equipment acknowledgement
    reads: acknowledgement
    topic: [loaned equipment, borrowed kit, return the device]

editions:
  - id: Imprint K
    from: 2024-04-08
    valid_months: 36
    requires: ["1", "2", "3", "4", "5", "6", "7"]
    aliases: [CFH(K), imprint kilo, the buff form]
  - id: Imprint L
    from: 2024-12-02
    succession: carries-forward
    valid_months: 24
    requires: ["1", "2", "3", "4", "5", "6", "7", PIC]
    change: Covers still images taken during a call.
    aliases: [CFH(L), imprint lima, the lilac form]
  - id: Imprint M
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 24
    requires: ["1", "2", "3", "4", "5", "6", "7", PIC, LOAN]
    change: Patients undertake to return loaned equipment.
    aliases: [CFH(M), imprint mike, the mint form]
  - id: Imprint N
    from: 2026-02-02
    succession: carries-forward
    valid_months: 24
    requires: ["1", "2", "3", "4", "5", "6", "7", PIC, LOAN]
    change: Printed as a folded booklet with a tear-off copy.
    aliases: [CFH(N), imprint november, the booklet edition]
