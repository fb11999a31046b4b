# An invented register: no real provider, form or law is described.
name: Tamarack Remote Care consent to treatment at a distance
form: TRC
date_order: dmy

items:
  - {id: T1, name: Series of the form, reads: edition}
  - {id: T2, name: Patient signature, reads: patient_signature}
  - {id: T3, name: Date signed, reads: signature_date}
  - {id: T4, name: Care consented to, reads: scope}
  - {id: T5, name: Staff member taking consent, reads: staff}
  - {id: T6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: T7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: GP
    name: Summary to the family doctor acknowledgement
    reads: acknowledgement
    topic: [summary to GP, family doctor, GP letter]
  - id: IDC
    name: Identity-check acknowledgement
    reads: acknowledgement
    topic: [identity check, photo ID, proof of identity]
  - id: DRV
    name: No appointments while driving acknowledgement
    reads: acknowledgement
    topic: [driving, moving vehicle, safely parked]

editions:
  - id: Series 4A
    from: 2024-05-01
    valid_months: 24
    requires: [T1, T2, T3, T4, T5, T6, T7, GP]
    aliases: [TRC 4A, TRC/4A, series four A, the founding form]
  - id: Series 4B
    from: 2025-02-01
    succession: carries-forward
    valid_months: 24
    requires: [T1, T2, T3, T4, T5, T6, T7, GP, IDC]
    change: Adds the identity check.
    aliases: [TRC 4B, TRC/4B, series four B, the February 2025 form]
  - id: Series 5A
    from: 2025-09-15
    succession: re-consent-required
    valid_months: 18
    requires: [T1, T2, T3, T4, T5, T6, T7, GP, IDC, DRV]
    change: Patients now agree not to attend from a moving vehicle.
    aliases: [TRC 5A, TRC/5A, series five A, the September 2025 rewrite]
  - id: Series 5B
    from: 2026-04-01
    succession: carries-forward
    valid_months: 18
    requires: [T1, T2, T3, T4, T5, T6, T7, GP, IDC, DRV]
    change: Shorter sentences and larger type.
    aliases: [TRC 5B, TRC/5B, series five B, the plain-language edition]
