# An invented register: no real provider, form or law is described.
name: Mullein Plains Rural Health telehealth consent
form: MPRH Telehealth Consent
date_order: dmy

items:
  - {id: U1, name: Edition of the form, reads: edition}
  - {id: U2, name: Patient signature, reads: patient_signature}
  - {id: U3, name: Date signed, reads: signature_date}
  - {id: U4, name: Care consented to, reads: scope}
  - {id: U5, name: Staff member taking consent, reads: staff}
  - {id: U6, name: Parent or guardian, reads: guardian, when: {age_class: minor}}
  - {id: U7, name: Interpreter, reads: interpreter, when: {interpreted: true}}
  - id: GAP
    name: Gap payment acknowledgement
    reads: acknowledgement
    topic: [gap payment, out-of-pocket costs, gap fee]
  - id: DROP
    name: Connection drop-out acknowledgement
    reads: acknowledgement
    topic: [connection drop-outs, link failure, call back if disconnected]
  - id: MHR
    name: Upload to My Health Record acknowledgement
    reads: acknowledgement
    topic: [My Health Record upload, national health record, shared health summary]

editions:
  - id: March 2024
    from: 2024-03-01
    valid_months: 24
    requires: [U1, U2, U3, U4, U5, U6, U7, GAP]
    aliases: [March 2024 edition, Mar 2024 ed., Ed. 03/2024, TC-MAR24]
  - id: November 2024
    from: 2024-11-01
    succession: carries-forward
    valid_months: 24
    requires: [U1, U2, U3, U4, U5, U6, U7, GAP, DROP]
    change: Says what happens when the link fails.
    aliases: [November 2024 edition, Nov 2024 ed., Ed. 11/2024, TC-NOV24]
  - id: July 2025
    from: 2025-07-01
    succession: re-consent-required
    valid_months: 18
    requires: [U1, U2, U3, U4, U5, U6, U7, GAP, DROP, MHR]
    change: Summaries are now uploaded to My Health Record.
    aliases: [July 2025 edition, Jul 2025 ed., Ed. 07/2025, TC-JUL25]
  - id: February 2026
    from: 2026-02-01
    succession: carries-forward
    valid_months: 18
    requires: [U1, U2, U3, U4, U5, U6, U7, GAP, DROP, MHR]
    change: Shorter layout for phones.
    aliases: [February 2026 edition, Feb 2026 ed., Ed. 02/2026, TC-FEB26]
