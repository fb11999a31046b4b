# An invented register: no real provider, form or law is described.
name: Meridian County Clinics telemedicine consent
form: F0417
date_order: mdy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: RET
    name: Retention acknowledgement
    reads: acknowledgement
    topic: [record retention, how long records are kept]
  - id: CMP
    name: Complaints acknowledgement
    reads: acknowledgement
    topic: [complaints, grievance procedure]

editions:
  - id: "TM03"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, RET, CMP]
    aliases: [F0417-03, the carbon set]
  - id: "TM04"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, RET, CMP]
    aliases: [F0417-04, the barcode form]
  - id: "TM05"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, RET, CMP]
    aliases: [F0417-05, the single-sheet form]
