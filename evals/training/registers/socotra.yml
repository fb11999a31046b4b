# An invented register: no real provider, form or law is described.
name: Crescent Lotus Hospitals teleconsultation consent
form: CLH/TM
date_order: dmy

items:
  - {id: ED, name: Form edition, reads: edition}
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INTERP, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: LIM
    name: Limits acknowledgement
    reads: acknowledgement
    topic: [limitations of teleconsultation, no physical examination]
  - id: RX
    name: Prescribing acknowledgement
    reads: acknowledgement
    topic: [prescribing limits, controlled medicines]
  - id: FEE
    name: Fee acknowledgement
    reads: acknowledgement
    topic: [consultation charges, non-refundable fee]

editions:
  - id: "Ver. 02"
    from: 2024-02-01
    valid_months: 12
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, LIM, RX, FEE]
    aliases: [CLH/TM/02, the bilingual format]
  - id: "Ver. 03"
    from: 2025-01-15
    succession: carries-forward
    valid_months: 18
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, LIM, RX, FEE]
    aliases: [CLH/TM/03, the accreditation format]
  - id: "Ver. 04"
    from: 2026-01-05
    succession: re-consent-required
    valid_months: 24
    requires: [ED, SIG, DATE, SCOPE, STAFF, GUARD, INTERP, LIM, RX, FEE]
    aliases: [CLH/TM/04, the January 2026 format]
