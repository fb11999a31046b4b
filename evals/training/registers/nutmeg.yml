# An invented register: no real provider, form or law is described.
name: Nutmeg Ranges Rural Health telehealth consent
form: NRH
date_order: dmy

items:
  - {id: M1, name: Release of the form, reads: edition}
  - {id: M2, name: Patient signature, reads: patient_signature}
  - {id: M3, name: Date signed, reads: signature_date}
  - {id: M4, name: Service consented to, reads: scope}
  - {id: M5, name: Staff member, reads: staff}
  - {id: M6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: M7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: DROP
    name: Connection failure acknowledgement
    reads: acknowledgement
    topic: [dropouts, connection failure, call back by phone]
  - id: STU
    name: Student observers acknowledgement
    reads: acknowledgement
    topic: [students, trainee observing, sit in]
  - id: RX
    name: Prescribing limits acknowledgement
    reads: acknowledgement
    topic: [prescribing limits, no opioid scripts, controlled medicines]

editions:
  - id: 1.8.0
    from: 2024-03-04
    valid_months: 24
    requires: [M1, M2, M3, M4, M5, M6, M7, DROP]
    aliases: [v1.8.0, NRH-180, one point eight point zero, Mark I]
  - id: 2.1.25
    from: 2025-02-10
    succession: carries-forward
    valid_months: 24
    requires: [M1, M2, M3, M4, M5, M6, M7, DROP, STU]
    change: Students may observe.
    aliases: [v2.1.25, NRH-2125, two point one point twenty-five, Mark II]
  - id: 3.0.2
    from: 2025-10-01
    succession: re-consent-required
    valid_months: 12
    requires: [M1, M2, M3, M4, M5, M6, M7, DROP, STU, RX]
    change: Controlled medicines are no longer prescribed remotely.
    aliases: [v3.0.2, NRH-302, three point oh point two, Mark III]
  - id: 3.4.1
    from: 2026-05-04
    succession: carries-forward
    valid_months: 12
    requires: [M1, M2, M3, M4, M5, M6, M7, DROP, STU, RX]
    change: Clearer wording on satellite connections.
    aliases: [v3.4.1, NRH-341, three point four point one, Mark IV, the May 2026 release]
