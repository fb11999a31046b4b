# An invented register: no real provider, form or law is described.
name: Saxon Shore virtual ward agreement
form: VW
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: KIT
    name: Monitoring kit acknowledgement
    reads: acknowledgement
    topic: [monitoring kit, equipment remains hospital property]
  - id: ADM
    name: Readmission acknowledgement
    reads: acknowledgement
    topic: [readmission, may be brought back to hospital]

editions:
  - id: "VW1.3"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, KIT, ADM]
    aliases: [VW 1.3, one point three, the winter pressures form]
  - id: "VW2.0"
    from: 2025-06-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, KIT, ADM]
    aliases: [VW 2.0, two point oh, the integrated form]
  - id: "VW2.4"
    from: 2026-04-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, KIT, ADM]
    aliases: [VW 2.4, two point four, the carer-friendly form]
