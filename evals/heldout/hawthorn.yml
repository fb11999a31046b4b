# An invented register: no real provider, form or law is described.
name: Hawthorn Plains Telehealth consent to virtual care
form: HP-88
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: REL, name: Form release, reads: edition}
  - {id: CARE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff member obtaining consent, reads: staff}
  - {id: PARENT, name: Parent or legal guardian, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LOC
    name: Patient-location acknowledgement
    reads: acknowledgement
    topic: [physical location, state licensure, out of state]
  - id: RX
    name: Prescribing-limits acknowledgement
    reads: acknowledgement
    topic: [controlled substances, prescribing limits, no guarantee of a prescription]

editions:
  - id: "5A"
    from: 2024-02-05
    valid_months: 12
    requires: [SIG, DATE, REL, CARE, STAFF, PARENT, LANG, LOC]
    aliases: [HP-88 5A, Release 5A, five A, the February 2024 form]
  - id: "5B"
    from: 2024-10-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, REL, CARE, STAFF, PARENT, LANG, LOC]
    change: New contact numbers.
    aliases: [HP-88 5B, Release 5B, five B, the fall 2024 update]
  - id: "6A"
    from: 2025-05-12
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, REL, CARE, STAFF, PARENT, LANG, LOC, RX]
    change: The prescribing-limits acknowledgement becomes mandatory.
    aliases: [HP-88 6A, Release 6A, six A, the May 2025 packet]
  - id: "6B"
    from: 2026-01-05
    succession: carries-forward
    valid_months: 18
    requires: [SIG, DATE, REL, CARE, STAFF, PARENT, LANG, LOC, RX]
    change: Simpler wording.
    aliases: [HP-88 6B, Release 6B, six B, the plain-language rewrite]
  - id: "7A"
    from: 2026-07-01
    succession: re-consent-required
    valid_months: 24
    requires: [SIG, DATE, REL, CARE, STAFF, PARENT, LANG, LOC, RX]
    change: Changes the states served.
    aliases: [HP-88 7A, Release 7A, seven A, the July 2026 release]
