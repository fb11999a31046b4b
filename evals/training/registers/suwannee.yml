# An invented register: no real provider, form or law is described.
name: Gulf Pines telehealth consent
form: GP-90
date_order: mdy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: ED, name: Form edition, reads: edition}
  - {id: SCOPE, name: Care consented to, reads: scope}
  - {id: STAFF, name: Staff witness, reads: staff}
  - {id: GUARD, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: INT, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: STORM
    name: Disaster interruptions acknowledgement
    reads: acknowledgement
    topic: [hurricane interruptions, service interruptions in a disaster]
  - id: FAM
    name: Family access acknowledgement
    reads: acknowledgement
    topic: [family members may join, caregiver access]

editions:
  - id: "90-C"
    from: 2024-06-01
    valid_months: 24
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STORM, FAM]
    aliases: [GP-90-C, ninety C, the snowbird packet]
  - id: "90-D"
    from: 2025-06-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STORM, FAM]
    aliases: [GP-90-D, ninety D, the storm season packet]
  - id: "90-E"
    from: 2026-03-01
    succession: re-consent-required
    valid_months: 18
    requires: [SIG, DATE, ED, SCOPE, STAFF, GUARD, INT, STORM, FAM]
    aliases: [GP-90-E, ninety E, the big print packet]
