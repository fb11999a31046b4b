# An invented register: no real provider, form or law is described.
name: Southern Lights telehealth consent
form: SL-TC
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: WAIT
    name: Running late acknowledgement
    reads: acknowledgement
    topic: [clinician may run late, virtual waiting room]
  - id: SCRIPT
    name: Electronic scripts acknowledgement
    reads: acknowledgement
    topic: [electronic script token, e-script]

editions:
  - id: "Release 6"
    from: 2024-08-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, SCRIPT]
    aliases: [SL-TC Release 6, rel 6, release six]
  - id: "Release 7"
    from: 2025-05-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, SCRIPT]
    aliases: [SL-TC Release 7, rel 7, release seven, the winter release]
  - id: "Release 8"
    from: 2026-03-16
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, WAIT, SCRIPT]
    aliases: [SL-TC Release 8, rel 8, release eight]
