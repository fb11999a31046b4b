"""Editions' ids as people say them."""

import pytest

from ledger.judge.register import Vocabulary
from ledger.readers.scan import Scanner

SAID = {
    ("WM-5", "WM-6"): {"W M six": "WM-6", "form w. m. five": "WM-5", "W-M twelve": "WM-12", "W M": None},
    ("WM-300", "WM-305", "WM-340", "WM-1410"): {
        "W M three forty": "WM-340",
        "form three four oh": "WM-340",
        "WM three four zero": "WM-340",
        "form three hundred and forty": "WM-340",
        "form three hundred": "WM-300",
        "W M three oh five": "WM-305",
        "W M three sixty": "WM-360",
        "WM fourteen ten": "WM-1410",
        "the three forty": "WM-340",
    },
    ("Rev 1", "Rev 10", "Rev 11"): {
        "revision one one": "Rev 11",
        "revision one-oh": "Rev 10",
        "revision one": "Rev 1",
        "Rev 1 1 May 2026": "Rev 1",
        "Rev 1 1/5/2026": "Rev 1",
    },
    ("Issue 4", "Issue 4.1"): {"issue four one": "Issue 4.1", "issue 4.0": "Issue 4", "issue 41": "Issue 41"},
    ("2025-1", "2025-2"): {"edition twenty twenty-five two": "2025-2", "edition 2025/1": "2025-1"},
    ("Gen 4", "Gen 5"): {"generation six": "Gen 6"},
    ("1.0.0", "1.1.0"): {"version one one zero": "1.1.0", "version one point oh": "1.0.0"},
    ("2024", "2025"): {"the twenty twenty-five edition": "2025", "the 2023 form of the service": None},
}


@pytest.mark.parametrize(("ids", "said", "edition"), [(ids, *case) for ids in SAID for case in SAID[ids].items()])
def test_a_spoken_id_is_that_edition_and_no_other(ids, said, edition):
    scanner = Scanner(Vocabulary("WM", "dmy", tuple((each, ()) for each in ids), ()))
    _, (unit,) = scanner.scan(f"Nurse: You are signing {said}, for video visits.")
    assert [mention.edition for mention in unit.editions] == ([edition] if edition else [])


@pytest.mark.parametrize(
    ("edition", "said"),
    [
        ("v3.1", "She signed the consent on 3/1."),
        ("v2.10", "She signed the consent at two ten."),
        ("WM-220", "She signed the consent at two twenty."),
        ("WM-220", "She signed before the two twenty appointment."),
        ("Rev 12", "She signed on pages 1 2."),
        ("11/24", "It is eleven twenty-four now."),
    ],
)
def test_a_day_time_or_count_with_the_same_figures_is_no_edition(edition, said):
    _, (unit,) = Scanner(Vocabulary("WM", "dmy", ((edition, ()),), ())).scan(said)
    assert unit.editions == []
