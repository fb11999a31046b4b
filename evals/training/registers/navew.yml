# An invented register: no real provider, form or law is described.
name: Navew Plains Health consent to virtual visits
form: NPH
date_order: mdy

items:
  - {id: N1, name: Form edition, reads: edition}
  - {id: N2, name: Patient signature, reads: patient_signature}
  - {id: N3, name: Date signed, reads: signature_date}
  - {id: N4, name: Services covered, reads: scope}
  - {id: N5, name: Staff witness, reads: staff}
  - {id: N6, name: Parent or legal guardian, reads: guardian, when: {age_class: minor}}
  - {id: N7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: FEE
    name: Missed-visit fee acknowledgement
    reads: acknowledgement
    topic: [missed-visit fee, no-show charge, late cancellation]
  - id: LOC
    name: Location during visits acknowledgement
    reads: acknowledgement
    topic: [physical location, in state, where I am]
  - id: KIT
    name: Loaned equipment acknowledgement
    reads: acknowledgement
    topic: [loaned equipment, return the device, borrowed kit]

editions:
  - id: 2024-A
    from: 2024-02-01
    valid_months: 24
    requires: [N1, N2, N3, N4, N5, N6, N7, FEE]
    aliases: [NPH-24A, 24A, twenty twenty-four A, the launch form]
  - id: 2025-A
    from: 2025-01-15
    succession: carries-forward
    valid_months: 24
    requires: [N1, N2, N3, N4, N5, N6, N7, FEE, LOC]
    change: Patients state their location at each visit.
    aliases: [NPH-25A, 25A, twenty twenty-five A, Rev. 01/2025]
  - id: 2025-B
    from: 2025-08-01
    succession: re-consent-required
    valid_months: 12
    requires: [N1, N2, N3, N4, N5, N6, N7, FEE, LOC, KIT]
    change: Adds the return of loaned equipment.
    aliases: [NPH-25B, 25B, twenty twenty-five B, Rev. 08/2025, the August 2025 form]
  - id: 2026-A
    from: 2026-03-01
    succession: carries-forward
    valid_months: 12
    requires: [N1, N2, N3, N4, N5, N6, N7, FEE, LOC, KIT]
    change: Fits on one page.
    aliases: [NPH-26A, 26A, twenty twenty-six A, Rev. 03/2026, the one-page form]
