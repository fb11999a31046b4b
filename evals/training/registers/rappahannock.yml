# An invented register: no real provider, form or law is described.
name: Blue Ridge Anywhere consent to treat
form: BRA-1
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: HIST
    name: Medication history acknowledgement
    reads: acknowledgement
    topic: [medication history, pharmacy records pulled]
  - id: EXAM
    name: Examination limits acknowledgement
    reads: acknowledgement
    topic: [no hands-on exam, limited examination]

editions:
  - id: "v11"
    from: 2024-05-06
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIST, EXAM]
    aliases: [BRA-1 v11, version eleven, the scroll-box consent]
  - id: "v12"
    from: 2025-02-03
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIST, EXAM]
    aliases: [BRA-1 v12, version twelve, the 2/3 consent]
  - id: "v13"
    from: 2026-01-12
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, HIST, EXAM]
    aliases: [BRA-1 v13, version thirteen, the layered consent]
