# An invented register: no real provider, form or law is described.
name: Junco Valley Health virtual visit authorization
form: VVA
date_order: mdy

items:
  - {id: ED, name: Edition signed, reads: edition}
  - {id: SIGN, name: Patient's signature, reads: patient_signature}
  - {id: WHEN, name: Date of signing, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LOC
    name: Patient location
    reads: acknowledgement
    topic: [patient location, must be in the state, confirm where you are]
  - id: FEE
    name: Missed-visit fee
    reads: acknowledgement
    topic: [no-show fee, missed appointment charge, late cancellation]
  - id: RX
    name: Prescribing limits
    reads: acknowledgement
    topic: [prescribing limits, controlled substances]

editions:
  - id: "24.1"
    from: 2024-01-15
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, LOC, FEE, RX]
    aliases: ["VVA 24.1", "twenty-four point one", "the original authorization"]
  - id: "25.1"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, LOC, FEE, RX]
    aliases: ["VVA 25.1", "twenty-five point one", "the two-page form"]
  - id: "25.2"
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, LOC, FEE, RX]
    aliases: ["VVA 25.2", "twenty-five point two", "the August 2025 update"]
  - id: "26.1"
    from: 2026-03-01
    succession: carries-forward
    valid_months: 24
    requires: [ED, SIGN, WHEN, CARE, STAFF, PARENT, LANG, LOC, FEE, RX]
    aliases: ["VVA 26.1", "twenty-six point one", "the large-print rewrite"]
