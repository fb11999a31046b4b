# An invented register: no real provider, form or law is described.
name: Redwood Coast distance care consent
form: RCD-6
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: ACC
    name: Record access acknowledgement
    reads: acknowledgement
    topic: [right to my records, access to medical information]
  - id: TRANS
    name: Transport benefit acknowledgement
    reads: acknowledgement
    topic: [transportation benefit, ride to an in-person visit]

editions:
  - id: "Rev. 7/24"
    from: 2024-07-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ACC, TRANS]
    aliases: [RCD-6 Rev. 7/24, the July 2024 revision]
  - id: "Rev. 3/25"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ACC, TRANS]
    aliases: [RCD-6 Rev. 3/25, the March 2025 revision]
  - id: "Rev. 2/26"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, ACC, TRANS]
    aliases: [RCD-6 Rev. 2/26, the threshold languages revision]
