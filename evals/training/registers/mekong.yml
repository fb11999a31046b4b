# An invented register: no real provider, form or law is described.
name: Lotus Bridge teleconsultation consent
form: LB-TCF
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: XB
    name: Overseas storage acknowledgement
    reads: acknowledgement
    topic: [overseas storage, cross-border transfer, servers abroad]

editions:
  - id: "2024.2"
    from: 2024-07-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, XB]
    aliases: [LB-TCF 2024.2, the bilingual form]
  - id: "2025.1"
    from: 2025-02-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, XB]
    aliases: [LB-TCF 2025.1, the new year edition]
  - id: "2025.3"
    from: 2025-09-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, XB]
    aliases: [LB-TCF 2025.3, the mobile edition]
  - id: "2026.1"
    from: 2026-03-01
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, XB]
    aliases: [LB-TCF 2026.1, the March 2026 text]
