# An invented register: no real provider, form or law is described.
name: North Range virtual care agreement
form: NR-18
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: EMER
    name: Emergency plan acknowledgement
    reads: acknowledgement
    topic: [emergencies, call 911, emergency plan]
  - id: LOC
    name: Patient location acknowledgement
    reads: acknowledgement
    topic: [patient location, physically in the state]
  - id: RX
    name: Prescribing limits acknowledgement
    reads: acknowledgement
    topic: [controlled substances, prescribing limits]

editions:
  - id: "R7"
    from: 2024-08-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMER, LOC, RX]
    aliases: [NR-18 R7, release seven, the legacy agreement]
  - id: "R8"
    from: 2025-06-15
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMER, LOC, RX]
    aliases: [NR-18 R8, release eight, the June 2025 release]
  - id: "R9"
    from: 2026-02-15
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, EMER, LOC, RX]
    aliases: [NR-18 R9, release nine, the one-page agreement]
