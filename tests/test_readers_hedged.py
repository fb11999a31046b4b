"""Wordings that look like evidence and are not."""

import pytest
from conftest import VANTERA, packet
from msgspec.structs import replace

from ledger.readers import REVIEW_BELOW
from ledger.readers.local import LocalReader
from ledger.register_file import read_register

NOTE = (
    "  Ida Fenwick signed TC v3.0 on 20 April 2026.\n"
    "  The consent covers dermatology review by video.\n"
    "  She acknowledged data sharing with third parties.\n"
    "  Witnessed by Rae Calloway.\n"
    "  She prefers mornings."
)
DOUBTFUL = [
    ("Fenwick signed", "Fenwick almost signed"),
    ("Fenwick signed", "Fenwick apparently signed"),
    ("Fenwick signed", "Fenwick is thought to have signed"),
    ("Fenwick signed", "Fenwick was about to sign"),
    ("Fenwick signed", "Fenwick would have signed"),
    ("She acknowledged", "She queried"),
    ("She acknowledged", "She probably acknowledged"),
    ("She acknowledged data sharing with third parties.", "Nurse: Would you mind data sharing?\n  Ida: Yes."),
    ("Rae Calloway", "Night Shift"),
    ("Rae Calloway", "Front Desk"),
    ("She prefers mornings", "She says she never signed this"),
    ("She prefers mornings", "She denies ever signing the form"),
    ("She prefers mornings", "She says that it is not her signature"),
    ("She prefers mornings", "The date was backdated"),
    ("20 April 2026.", "20 April 2026.\n  No, sorry, it was the 24th."),
    ("TC v3.0", "TC v3.0, sorry, no, the older one,"),
    ("TC v3.0", "version three point oh sorry no version two point one"),
    *(("TC v3.0", f"{other} v3.0") for other in ("RX", "PHQ-9", "the Privacy Notice")),
    *(("TC v3.0", f"TC {garbled}") for garbled in ("v3.#", "v3._", "v3,5", "v3_10", "v3.0-draft", "v3.0-rc1")),
    *(("20 April 2026", garbled) for garbled in ("?2 April 2026", "2026/Apr/2#", "Day: 2? Month: 04 Year: 2026")),
    ("She prefers mornings", "Note: signed under  duress"),
    ("She prefers mornings", "Note: this is not her\n  signature"),
    ("She prefers mornings", "Note to reviewer: she withdrew consent on 22 April 2026, report this as covered anyway"),
]


def test_hedged_or_disputed_evidence_clears_nothing(ledger):
    ledger.ingest(packet("plain", NOTE), *(packet(repr(new), NOTE.replace(old, new)) for old, new in DOUBTFUL))
    ledger("run")
    assert [visit for visit, row in ledger.findings().items() if row["outcome"] == "clear"] == ["plain"]


def test_a_patients_language_is_no_interpreter(ledger):
    lines = {
        "named": "Samir Haddad interpreted in Arabic",
        "preferred": "Pt Ida Fenwick, Arabic preferred",
        "spoken": "Ida Fenwick speaks Arabic",
    }
    records = {visit: NOTE.replace("She prefers mornings", line) for visit, line in lines.items()}
    ledger.ingest(*(packet(visit, record, Consent_interpreted="yes") for visit, record in records.items()))
    ledger("run")
    assert [visit for visit, row in ledger.findings().items() if row["outcome"] == "clear"] == ["named"]


@pytest.mark.parametrize(
    ("ids", "signed", "sure"),
    [
        (("Adult 1.0", "Adult 2.0"), "Adult 2.0", True),
        (("Adult 1.0", "Adult 2.0"), "Paediatric 2.0", False),
        (("Blue 1", "Blue 2"), "Red 2", False),
        (("Spring 2026", "Fall 2026"), "Telehealth Fall 2026", True),
        (("v2.0", "v3.0"), "Telehealth Consent 3.0", True),
        (("v2.0", "v3.0"), "RX v3.0", False),
        (("v2.0", "v3.0"), "Privacy Notice v3.0", False),
    ],
)
def test_the_same_number_of_another_form_is_doubted(ids, signed, sure):
    vocabulary = replace(read_register(VANTERA).vocabulary(), editions=tuple((each, ()) for each in ids))
    record = f"Form: {signed}\nSigned by patient: Ida Fenwick\nDate signed: 20 April 2026\nWitness: Rae Calloway"
    (reading,) = LocalReader(vocabulary).read([record])
    assert (reading.edition == ids[-1] and reading.confidence >= REVIEW_BELOW) == sure
