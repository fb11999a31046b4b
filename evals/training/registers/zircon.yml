# An invented register: no real provider, form or law is described.
name: Zircon Valley Connected Care consent
form: ZV-30
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient's agreement, reads: patient_signature}
  - {id: DATE, name: Date agreed, reads: signature_date}
  - {id: CARE, name: Care covered, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: PARENT, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LOC
    name: Location disclosure acknowledgement
    reads: acknowledgement
    topic: [location disclosure, where you are, current address]
  - id: FEE
    name: Missed-visit fee acknowledgement
    reads: acknowledgement
    topic: [no-show fee, missed visits, cancellation policy]

editions:
  - id: "24.1"
    from: 2024-01-15
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LOC, FEE]
    aliases: [ZV-30 24.1, twenty-four point one, the original packet]
  - id: "24.2"
    from: 2024-09-03
    succession: carries-forward
    valid_months: 12
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LOC, FEE]
    aliases: [ZV-30 24.2, twenty-four point two, the Labor Day update]
  - id: "25.1"
    from: 2025-04-07
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LOC, FEE]
    aliases: [ZV-30 25.1, twenty-five point one, the April 2025 release]
  - id: "26.1"
    from: 2026-01-12
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, CARE, STAFF, PARENT, INTERP, LOC, FEE]
    aliases: [ZV-30 26.1, twenty-six point one, the one-page form]
