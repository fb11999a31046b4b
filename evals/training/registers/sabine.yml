# An invented register: no real provider, form or law is described.
name: Bayou Parish telehealth permission
form: BP-66
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: TEACH
    name: Teaching use acknowledgement
    reads: acknowledgement
    topic: [teaching use, de-identified images for education]
  - id: FAIL
    name: Equipment failure acknowledgement
    reads: acknowledgement
    topic: [equipment failure, technical problems]

editions:
  - id: "Blue"
    from: 2024-03-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, TEACH, FAIL]
    aliases: [BP-66 Blue, the blue edition, blue stock]
  - id: "Gold"
    from: 2025-03-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, TEACH, FAIL]
    aliases: [BP-66 Gold, the gold edition, goldenrod stock]
  - id: "Green"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, TEACH, FAIL]
    aliases: [BP-66 Green, the green edition, green stock]
