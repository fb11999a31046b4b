# An invented register: no real provider, form or law is described.
name: Highveld Connect virtual consultation consent
form: HC-V
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: AID
    name: Medical aid shortfall acknowledgement
    reads: acknowledgement
    topic: [medical aid shortfall, account remains my responsibility]
  - id: CODE
    name: Diagnosis codes acknowledgement
    reads: acknowledgement
    topic: [diagnosis codes, ICD-10 disclosure]

editions:
  - id: "Rev 2"
    from: 2024-05-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AID, CODE]
    aliases: [HC-V Rev 2, second revision, the lockdown form]
  - id: "Rev 3"
    from: 2025-02-17
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AID, CODE]
    aliases: [HC-V Rev 3, third revision, the privacy act form]
  - id: "Rev 4"
    from: 2026-02-16
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, AID, CODE]
    aliases: [HC-V Rev 4, fourth revision, the one-pager]
