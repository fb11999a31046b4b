# An invented register: no real provider, form or law is described.
name: Willowmere Remote Clinics consent to care at a distance
form: WM
date_order: dmy

items:
  - {id: SIG, name: Patient signature, reads: patient_signature}
  - {id: DATE, name: Date signed, reads: signature_date}
  - {id: FORM, name: Edition of the form, reads: edition}
  - {id: CARE, name: Care consented to, reads: scope}
  - {id: TAKER, name: Staff member taking consent, reads: staff}
  - {id: PARENT, name: Parent or guardian agreement, reads: guardian, when: {age_class: minor}}
  - {id: LANG, name: Interpreter named, reads: interpreter, when: {interpreted: true}}
  - id: EMRG
    name: Emergency acknowledgement
    reads: acknowledgement
    topic: [emergency, not an emergency service, urgent help, ambulance]
  - id: LINK
    name: Connection-failure acknowledgement
    reads: acknowledgement
    topic: [connection failure, technical failure, call drops, lost connection]

editions:
  - id: WM-3
    from: 2024-02-01
    valid_months: 12
    requires: [SIG, DATE, FORM, CARE, TAKER, PARENT, LANG, EMRG]
    aliases: [Willowmere 3, WM three, edition three, the green form]
  - id: WM-4
    from: 2024-10-01
    succession: carries-forward
    valid_months: 12
    requires: [SIG, DATE, FORM, CARE, TAKER, PARENT, LANG, EMRG]
    change: New contact details.
    aliases: [Willowmere 4, WM four, edition four, the October 2024 wording]
  - id: WM-5
    from: 2025-05-01
    succession: re-consent-required
    valid_months: 12
    requires: [SIG, DATE, FORM, CARE, TAKER, PARENT, LANG, EMRG, LINK]
    change: Adds what happens when the connection fails.
    aliases: [Willowmere 5, WM five, edition five, the May 2025 rewrite]
  - id: WM-6
    from: 2025-12-01
    succession: carries-forward
    valid_months: 24
    requires: [SIG, DATE, FORM, CARE, TAKER, PARENT, LANG, EMRG, LINK]
    change: Shorter sentences and a longer term.
    aliases: [Willowmere 6, WM six, edition six, the plain-language form]
  - id: WM-7
    from: 2026-06-01
    succession: carries-forward
    exceptions:
      - when: {service_line: [psychology]}
        succession: re-consent-required
    valid_months: 24
    requires: [SIG, DATE, FORM, CARE, TAKER, PARENT, LANG, EMRG, LINK]
    change: New crisis wording, which psychology patients must agree to anew.
    aliases: [Willowmere 7, WM seven, edition seven, the midyear 2026 update]
