# An invented register: no real provider, form or law is described.
name: Meridia remote treatment declaration
form: MRD
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: RET
    name: Record retention acknowledgement
    reads: acknowledgement
    topic: [retention period, records kept for ten years]
  - id: MON
    name: Remote monitoring acknowledgement
    reads: acknowledgement
    topic: [remote monitoring, device readings not watched continuously]
  - id: CMP
    name: Complaints route acknowledgement
    reads: acknowledgement
    topic: [complaints procedure, ombudsman]

editions:
  - id: "B1"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RET, MON, CMP]
    aliases: [MRD B1, MRD-B1, the founding text]
  - id: "B2"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RET, MON, CMP]
    aliases: [MRD B2, MRD-B2, the winter amendment]
  - id: "C1"
    from: 2025-11-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, RET, MON, CMP]
    aliases: [MRD C1, MRD-C1, the harmonised declaration]
