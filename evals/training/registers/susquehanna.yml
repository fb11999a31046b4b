# An invented register: no real provider, form or law is described.
name: Keystone Ridge remote visit consent
form: KR-RV
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PHOTO
    name: Photographs acknowledgement
    reads: acknowledgement
    topic: [photographs in the chart, still images]
  - id: LAB
    name: Outside laboratories acknowledgement
    reads: acknowledgement
    topic: [outside laboratory, separate lab bill]
  - id: PORT
    name: Portal results acknowledgement
    reads: acknowledgement
    topic: [results released to the portal, immediate release]

editions:
  - id: "2024-09"
    from: 2024-09-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, LAB, PORT]
    aliases: [KR-RV 2024-09, the September 2024 consent]
  - id: "2025-05"
    from: 2025-05-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, LAB, PORT]
    aliases: [KR-RV 2025-05, the May 2025 consent]
  - id: "2026-02"
    from: 2026-02-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, PHOTO, LAB, PORT]
    aliases: [KR-RV 2026-02, the system-wide consent]
