# An invented register: no real provider, form or law is described.
name: Three Rivers Health telehealth consent
form: TRH-31
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: BILL
    name: Billing acknowledgement
    reads: acknowledgement
    topic: [insurance billing, assignment of benefits]
  - id: INP
    name: In-person option acknowledgement
    reads: acknowledgement
    topic: [right to in-person care, face-to-face alternative]

editions:
  - id: "FY24"
    from: 2023-10-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, BILL, INP]
    aliases: [TRH-31 FY24, the pilot form]
  - id: "FY25"
    from: 2024-10-01
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, BILL, INP]
    aliases: [TRH-31 FY25, the October 2024 packet]
  - id: "FY26"
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, BILL, INP]
    aliases: [TRH-31 FY26, the plain-language packet]
