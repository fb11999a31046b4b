# An invented register: no real provider, form or law is described.
name: St Brannock Hospice remote care agreement
form: RCA
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: MON
    name: Monitoring acknowledgement
    reads: acknowledgement
    topic: [remote monitoring, sensors, readings not watched continuously]

editions:
  - id: "Second Edition"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, MON]
    aliases: [RCA 2nd ed., the lilac form]
  - id: "Third Edition"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, MON]
    aliases: [RCA 3rd ed., the large-print form]
  - id: "Fourth Edition"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, MON]
    aliases: [RCA 4th ed., the Easter 2026 form]
