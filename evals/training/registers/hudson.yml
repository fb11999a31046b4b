# An invented register: no real provider, form or law is described.
name: Palisade Medical Group virtual visit consent
form: PMG-VV
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: OON
    name: Out-of-network acknowledgement
    reads: acknowledgement
    topic: [out-of-network charges, balance billing]

editions:
  - id: "Gen 2"
    from: 2024-02-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OON]
    aliases: [PMG-VV Gen 2, second generation, the long form]
  - id: "Gen 3"
    from: 2025-03-03
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OON]
    aliases: [PMG-VV Gen 3, third generation, the 3/2025 form]
  - id: "Gen 4"
    from: 2026-01-20
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OON]
    aliases: [PMG-VV Gen 4, fourth generation, the mobile form]
