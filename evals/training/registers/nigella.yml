# An invented register: no real provider, form or law is described.
name: Nigella Community Clinics consent to remote consultations
form: NCC
date_order: dmy

items:
  - {id: G1, name: Issue of the form, reads: edition}
  - {id: G2, name: Patient signature, reads: patient_signature}
  - {id: G3, name: Date of signing, reads: signature_date}
  - {id: G4, name: Care agreed to, reads: scope}
  - {id: G5, name: Colleague taking consent, reads: staff}
  - {id: G6, name: Person with parental responsibility, reads: guardian, when: {age_class: minor}}
  - {id: G7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: URG
    name: Not for emergencies acknowledgement
    reads: acknowledgement
    topic: [emergencies, ring 999, urgent help]
  - id: PIC
    name: Clinical photographs acknowledgement
    reads: acknowledgement
    topic: [photographs, pictures kept in notes, stored images]

editions:
  - id: Amber
    from: 2024-04-08
    valid_months: 24
    requires: [G1, G2, G3, G4, G5, G6, G7, URG]
    aliases: [NCC Amber, NCC-AMB, Project Lantern]
  - id: Cobalt
    from: 2024-12-02
    succession: carries-forward
    valid_months: 24
    requires: [G1, G2, G3, G4, G5, G6, G7, URG]
    change: Covers telephone as well as video.
    aliases: [NCC Cobalt, NCC-COB, Project Ferry, the blue form]
  - id: Olive
    from: 2025-07-07
    succession: re-consent-required
    valid_months: 18
    requires: [G1, G2, G3, G4, G5, G6, G7, URG, PIC]
    change: Photographs are now kept in the notes.
    aliases: [NCC Olive, NCC-OLV, Project Orchard, the green form, the 7 July issue]
  - id: Violet
    from: 2026-02-02
    succession: carries-forward
    valid_months: 18
    requires: [G1, G2, G3, G4, G5, G6, G7, URG, PIC]
    change: New contact details and an easier layout.
    aliases: [NCC Violet, NCC-VIO, Project Compass, the purple form]
