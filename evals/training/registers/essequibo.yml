# An invented register: no real provider, form or law is described.
name: Windward Link telemedicine consent
form: WL
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: OUT
    name: Power and network outages acknowledgement
    reads: acknowledgement
    topic: [power outage, network outage]
  - id: REF
    name: Overseas referral acknowledgement
    reads: acknowledgement
    topic: [overseas referral, specialists in another territory]

editions:
  - id: "WL-3"
    from: 2024-05-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OUT, REF]
    aliases: [WL 3, form three, the pilot sheet]
  - id: "WL-4"
    from: 2025-06-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OUT, REF]
    aliases: [WL 4, form four, the hurricane season form]
  - id: "WL-5"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, OUT, REF]
    aliases: [WL 5, form five, the regional form]
