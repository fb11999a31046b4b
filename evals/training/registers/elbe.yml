# An invented register: no real provider, form or law is described.
name: Hanse Fernpraxis consent to remote treatment
form: HF-E
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LIM
    name: Remote treatment limits acknowledgement
    reads: acknowledgement
    topic: [limits of remote treatment, may be referred in person]
  - id: NOREC
    name: No recording acknowledgement
    reads: acknowledgement
    topic: [no recording of the consultation, recording is forbidden]

editions:
  - id: "Stand 04/24"
    from: 2024-04-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LIM, NOREC]
    aliases: [HF-E Stand 04/24, as of April 2024]
  - id: "Stand 01/25"
    from: 2025-01-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LIM, NOREC]
    aliases: [HF-E Stand 01/25, as of January 2025]
  - id: "Stand 02/26"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, LIM, NOREC]
    aliases: [HF-E Stand 02/26, as of February 2026, the English sheet]
