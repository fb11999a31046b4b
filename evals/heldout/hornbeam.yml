# An invented register: no real provider, form or law is described.
name: Hornbeam Rural Health Link (New Zealand) consent to care by video or phone
form: HB
date_order: dmy

items:
  - {id: H1, name: Form number, reads: edition}
  - {id: H2, name: Patient's signature, reads: patient_signature}
  - {id: H3, name: Date of signing, reads: signature_date}
  - {id: H4, name: Care covered, reads: scope}
  - {id: H5, name: Team member taking consent, reads: staff}
  - {id: H6, name: Parent or legal guardian, reads: guardian, when: {age_class: minor}}
  - {id: H7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: PIC
    name: Clinical photographs acknowledgement
    reads: acknowledgement
    topic: [clinical photographs, photos kept on file, still images]
  - id: STU
    name: Students observing acknowledgement
    reads: acknowledgement
    topic: [students observing, trainee sitting in, teaching practice]
  - id: DNA
    name: Missed-appointment fee acknowledgement
    reads: acknowledgement
    topic: [missed appointment fee, late cancellation, no-show charge]

editions:
  - id: HB-110
    from: 2024-03-04
    valid_months: 24
    requires: [H1, H2, H3, H4, H5, H6, H7, PIC]
    aliases: [HB110, Form 110, form one-ten, the yellow form]
  - id: HB-120
    from: 2024-11-18
    succession: carries-forward
    valid_months: 24
    requires: [H1, H2, H3, H4, H5, H6, H7, PIC, STU]
    change: Says that students may observe.
    aliases: [HB120, Form 120, form one-twenty, the green form]
  - id: HB-200
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 12
    requires: [H1, H2, H3, H4, H5, H6, H7, PIC, STU, DNA]
    change: Brings in a fee for missed appointments.
    aliases: [HB200, Form 200, form two hundred, the blue form, the winter 2025 reissue]
  - id: HB-210
    from: 2026-02-09
    succession: carries-forward
    valid_months: 12
    requires: [H1, H2, H3, H4, H5, H6, H7, PIC, STU, DNA]
    change: Adds headings in te reo Maori.
    aliases: [HB210, Form 210, form two-ten, the purple form]
  - id: HB-220
    from: 2026-08-03
    succession: carries-forward
    valid_months: 18
    requires: [H1, H2, H3, H4, H5, H6, H7, PIC, STU, DNA]
    change: Fits on one sheet and lasts longer.
    aliases: [HB220, Form 220, form two-twenty, the orange form]
