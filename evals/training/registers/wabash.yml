# An invented register: no real provider, form or law is described.
name: Crossroads Care e-visit consent
form: CC-880
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DEV
    name: Loaned equipment acknowledgement
    reads: acknowledgement
    topic: [loaned equipment, return the device]
  - id: TXT
    name: Text messaging acknowledgement
    reads: acknowledgement
    topic: [text messages, unencrypted texts]
  - id: STOP
    name: Right to stop acknowledgement
    reads: acknowledgement
    topic: [right to stop, may withdraw at any time]

editions:
  - id: "24.1"
    from: 2024-01-08
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DEV, TXT, STOP]
    aliases: [CC-880 24.1, the original e-visit consent]
  - id: "25.1"
    from: 2025-01-06
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DEV, TXT, STOP]
    aliases: [CC-880 25.1, the device addendum version]
  - id: "25.2"
    from: 2025-07-07
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DEV, TXT, STOP]
    aliases: [CC-880 25.2, the midyear update]
  - id: "26.1"
    from: 2026-01-05
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, DEV, TXT, STOP]
    aliases: [CC-880 26.1, the combined consent]
