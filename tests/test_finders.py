import textwrap
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from evals.reader_data import register_named
from ledger.judge.register import Vocabulary
from ledger.readers.dates import AmbiguousDate, find_stamps, read_stamp, stamp
from ledger.readers.editions import EditionFinder
from ledger.readers.plain import plain
from ledger.readers.scan import Scanner
from ledger.readers.units import find_units


def stamps(text, order="dmy"):
    dates, _ = find_stamps(plain(text).lower(), order)
    return [found.day and stamp(found.day, found.time) for found in dates]


def vocabulary(form, *editions):
    named = tuple((each, ()) if isinstance(each, str) else (each[0], each[1:]) for each in editions)
    return Vocabulary(form, "dmy", named, ())


def units(text):
    return [text[start:end] for start, end in find_units(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Signed 12 May 2026.", "2026-05-12"),
        ("May 12th, 2026", "2026-05-12"),
        ("12-MAY-26", "2026-05-12"),
        ("12MAY2026", "2026-05-12"),
        ("2026 May 12", "2026-05-12"),
        ("12 / 05 / 2026", "2026-05-12"),
        ("12.v.2026", "2026-05-12"),
        ("12052026", "2026-05-12"),
        ("1 2 / 0 5 / 2 0 2 6", "2026-05-12"),
        ("Day: 12  Month: May  Year: 2026", "2026-05-12"),
        ("l2/O5/2O26", "2026-05-12"),
        ("05/31/2026", "2026-05-31"),
        ("27 Jan 26 with a witness", "2026-01-27"),
        ("February 1 comma 2026", "2026-02-01"),
        ("the last day of February 2028", "2028-02-29"),
        ("New Year's Eve 2025", "2025-12-31"),
        ("zero eight fifteen, twenty-seven December twenty twenty-five", "2025-12-27T08:15"),
        ("Marcus June  13/08/2025", "2025-08-13"),
        ("this twelfth day of May, two thousand and twenty-six", "2026-05-12"),
        ("January twenty twenty twenty-six", "2026-01-20"),
        ("March twenty two thousand twenty five", "2025-03-20"),
        ("the thirty-first of, um, July twenty twenty-six", "2026-07-31"),
        ("2026-05-12T02:30:00Z", "2026-05-12T02:30:00+00:00"),
        ("2026-05-12T18:20:05.123-05:00", "2026-05-12T18:20:05-05:00"),
        ("202605121820", "2026-05-12T18:20"),
        ("Tue May 12 18:20:00 2026", "2026-05-12T18:20:00"),
        ("12 May 2026 6:20 PM EST", "2026-05-12T18:20-05:00"),
        ("12 May 2026 6:20 PM Pacific", "2026-05-12T18:20-07:00"),
        ("12 May 2026 09:15 PT SIGNED", "2026-05-12T09:15"),
        ("12 May 2026 10:00-11:00", "2026-05-12T10:00"),
        ("at 12.05 am on 12 May 2026", "2026-05-12T00:05"),
        ("At 0930 on 12/5/26", "2026-05-12T09:30"),
        ("May twelfth, 2026, nine oh five a.m.", "2026-05-12T09:05"),
        ("twenty to six in the evening on the twelfth of May 2026", "2026-05-12T17:40"),
        ("quarter to twelve in the morning, 12 May 2026", "2026-05-12T11:45"),
        ("quarter to one in the afternoon, 12 May 2026", "2026-05-12T12:45"),
        ("12 May 2026 at noon", "2026-05-12T12:00"),
        ("12 May 2026 at two fifteen", "2026-05-12"),
    ],
)
def test_a_date_is_read_however_it_is_written(text, expected):
    assert stamps(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Patient may withdraw; bed 12",
        "May 2026",
        "January twenty twenty-six",
        "12 May",
        "May 12, 10:30",
        "30 February 2026",
        "00/00/0000",
        "BP 138/84",
        "from 10.2.3.14",
        "12 May\n2026",
    ],
)
def test_a_date_needs_three_real_parts(text):
    assert stamps(text) == []


def test_the_order_of_day_and_month_is_never_guessed():
    assert [stamps("04/05/2026", order) for order in ("dmy", "mdy", None)] == [["2026-05-04"], ["2026-04-05"], [None]]
    assert stamps("04/04/2026 and 13/04/2026", None) == ["2026-04-04", "2026-04-13"]
    assert stamps("sent 03/28/2026, signed 04/05/2026", "dmy") == ["2026-03-28", None]


def test_a_correction_of_one_part_offers_the_date_that_was_meant():
    assert stamps("the 3rd of March 2025, sorry, the 4th") == ["2025-03-03", "2025-03-04"]
    assert stamps("5 March 2025. 2026, I mean.") == ["2025-03-05", "2026-03-05"]
    assert stamps("19 January 2025, I mean 2026") == ["2025-01-19", "2026-01-19"]


@given(
    st.datetimes(datetime(2000, 1, 1), datetime(2039, 12, 31)),
    st.sampled_from(["%d %B %Y", "%b %d, %Y", "%d/%m/%Y", "%d.%m.%y", "%Y/%m/%d", "%A %d-%b-%y"]),
    st.sampled_from([" %H:%M", " %I:%M %p", " at %I.%M%p"]),
)
def test_any_printed_stamp_is_read_back(moment, day_format, time_format):
    assert read_stamp(f"{moment:{day_format}{time_format}}", "dmy") == moment.isoformat(timespec="minutes")
    assert date.fromisoformat(read_stamp(f"{moment:{day_format}}", "dmy")) == moment.date()


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("2026-02-30", "not a real date"),
        ("May 2026", "a day, a month and a year"),
        ("12 May 2026 or 13 May 2026", "not one real date"),
        ("12 May 2026 25:10", "not a time of day"),
        ("12 May 2026 10:00 XYZ", "known zone"),
        ("", "not one real date"),
    ],
)
def test_a_bad_cell_is_refused_with_its_cause(cell, cause):
    with pytest.raises(ValueError, match=cause):
        read_stamp(cell, "dmy")


def test_an_ambiguous_cell_is_refused_as_such():
    with pytest.raises(AmbiguousDate):
        read_stamp("04/05/2026 10:00", None)


DOTTED = vocabulary("TC", "v2.0", ("v3.1", "the August 2026 revision"))
LETTERED = vocabulary("HL-204", "Rev A", ("Rev B", "the scribe update"))


@pytest.mark.parametrize(
    ("register", "text", "expected"),
    [
        (DOTTED, "TC v2.0", "v2.0"),
        (DOTTED, "2.0", "v2.0"),
        (DOTTED, "version two", "v2.0"),
        (DOTTED, "version two point oh", "v2.0"),
        (DOTTED, "The August 2026 Revision", "v3.1"),
        (DOTTED, "TC v3.10", "v3.10"),
        (DOTTED, "version three point one zero", "v3.10"),
        (DOTTED, "v3.1.2", "v3.1.2"),
        (DOTTED, "v3.1a", "v3.1a"),
        (DOTTED, "v2.0 or v3.1", None),
        (DOTTED, "unknown", None),
        (LETTERED, "HL-204 REV. B", "Rev B"),
        (LETTERED, "revision bravo", "Rev B"),
        (LETTERED, "RevA", "Rev A"),
        (LETTERED, "the B revision", "Rev B"),
        (LETTERED, "revision G", "Rev G"),
        (LETTERED, "the form a nurse sent", None),
        (vocabulary("RC", "Issue 7"), "iss. no. seven", "Issue 7"),
        (vocabulary("RC", "Issue 7"), "Issue 70", "Issue 70"),
        (vocabulary("RC", "2025-B"), "twenty twenty-five B", "2025-B"),
        (vocabulary("RC", "2025-B"), "RC 2027-c", "2027-C"),
        (vocabulary("RC", "Mk I", "Mk II"), "mark two", "Mk II"),
        (vocabulary("RC", "Mk I", "Mk II"), "Mk III", "Mk III"),
        (vocabulary("RC", "TH-09c"), "th 09c", "TH-09c"),
        (vocabulary("RC", "TH-09c"), "TH-11a", "TH-11a"),
        (vocabulary("RC", "03/2025"), "edition 09/2026", "09/2026"),
        (vocabulary("RC", "2025-03-01"), "version 2026-01-15", "2026-01-15"),
        (vocabulary("RC", "Spring 2026", "Blue"), "the blue form", "Blue"),
        (vocabulary("RC", "Spring 2026", "Blue"), "spring twenty twenty-six", "Spring 2026"),
        (vocabulary("RC", "Summer 2026"), "the fall 2026 form", "Fall 2026"),
        (vocabulary("RC", "Summer 2026"), "Summer 2027", "Summer 2027"),
        (vocabulary("RC", "March 2026"), "edition April 2026", "April 2026"),
        (vocabulary("RC", "Draft 3", "Final 4"), "draft four", "Draft 4"),
        (vocabulary("RC", "Draft 3", "Final 4"), "FINAL-4", "Final 4"),
        (vocabulary("RC", "B1", "C1", "C2"), "C-1", "C1"),
        (vocabulary("RC", "B1", "C1", "C2"), "bravo two", "B2"),
        (vocabulary("FRM-031", "FRM-031-A", "FRM-031-B"), "Document FRM-031-E", "FRM-031-E"),
        (vocabulary("FRM-031", "FRM-031-A", "FRM-031-B"), "revision B", "FRM-031-B"),
        (vocabulary("WM", "WM-5"), "labelled WM-5b", "WM-5b"),
        (vocabulary("MR-418", "MR-418 (06/23)"), "MR-418, printed 06/23", "MR-418 (06/23)"),
        (vocabulary("MR-418", "MR-418 (06/23)"), "MR-418 (11/22)", "MR-418 (11/22)"),
        (vocabulary("RC", ("3.0", "Mark III"), ("4.0", "Mark IV")), "on Mark Three", "3.0"),
        (vocabulary("RC", "July 2025"), "Ju1y 2O25 editi0n", "July 2025"),
        (vocabulary("RC", ("A", "form II")), "form 11", None),
    ],
)
def test_an_edition_is_resolved_in_its_registers_style(register, text, expected):
    assert EditionFinder(register).resolve(text) == expected


def test_an_alias_that_looks_like_a_date_is_an_edition_and_part_of_a_date_is_not():
    scanner = Scanner(vocabulary("RC", ("2.1", "08/2025", "the 1 March 2026 print")))
    _, units = scanner.scan("Form 08/2025, that is the 1 March 2026 print.\nSigned 14/08/2025 or 2.1.2026")
    assert [mention.edition for unit in units for mention in unit.editions] == ["2.1", "2.1"]
    assert [found.day for unit in units for found in unit.dates] == ["2025-08-14", "2026-01-02"]


@pytest.mark.parametrize(
    "said",
    ["Series signed: 5A", "Series:  5a", "Agent: It is series five a for alpha.", "Agent: Five a is the series."],
)
def test_the_letter_of_an_id_is_neither_a_half_of_the_day_nor_an_article(said):
    (unit,) = Scanner(vocabulary("RC", "Series 4A", "Series 5A")).scan(said)[1]
    assert ([mention.edition for mention in unit.editions], unit.times) == (["Series 5A"], [])


def test_a_registered_release_number_is_no_date():
    (unit,) = Scanner(vocabulary("RC", "2.1.25")).scan("He signed 2.1.25 on 3.4.26")[1]
    assert ([found.edition for found in unit.editions], [found.day for found in unit.dates]) == (
        ["2.1.25"],
        ["2026-04-03"],
    )


def test_a_place_in_a_recording_is_no_time_of_day():
    _, (first, second) = Scanner(DOTTED).scan("[00:10] Nurse: Today is 12 May 2026.\nAmy Ode (09:15): Yes.")
    assert (first.dates[0].time, first.times, second.times) == (None, [], [])


@pytest.mark.parametrize(
    "expected",
    [
        ["Form: TC v2.0", "Witness: Dr. R. Ode. Badge 12", "Signed ... 3 May 2026"],
        ["Did a parent or guardian sign? Yes, Omar Akhtar, the father", "What date is on the form? 15/05/2026"],
        ["4 August 2026, 19:26. Signed by the patient.", "5 August 2026, 09:40. Sealed."],
        ["Nurse: Hello. It is v2.0. Do you agree?", "Patient: Yes. I do."],
        ["[Host] Hello. It is v2.0.", "[Guest] Yes. I do.", "[Host] Good. Bye."],
        ["Amy Ode 0:20 Hello. It is v2.0.", "Bo Li 0:31 Yes. I do."],
        ["2m30s Amy Ode: Hello. It is v2.0.", "2m41s Bo Li: Yes. I do."],
        ["she signed it on the tablet this morning, looks fine", "consent is for the video review, Amy countersigned"],
    ],
)
def test_lines_and_turns_are_whole_units(expected):
    assert units("".join(f"  {line}  \n" for line in expected)) == expected


@pytest.mark.parametrize("written", ["16. Nov. 2026", "3. March 2026", "26. 10.26", "26. 10.2026"])
def test_the_point_after_a_day_ends_no_sentence(written):
    sentences = [f"She signed on {written} at home.", "It was Issue 4.", "May 2027 is her next visit."]
    assert units(" ".join(sentences)) == sentences


@given(st.integers(58, 132) | st.just(1000))
def test_sentences_are_the_same_however_they_are_wrapped(width):
    sentences = [
        "Mrs. Ode came to the clinic with her daughter and signed TC 2.0 at 9:15 a.m. on 3 May 2026.",
        "She had been sent Rev B.",
        "It was witnessed by R. Calloway, who is the duty nurse on the ward that week.",
        "Is anything outstanding?",
        "Nothing is, and the original is in the tray.",
    ]
    text = textwrap.indent(textwrap.fill(" ".join(sentences), width), "  ")
    assert [" ".join(unit.split()) for unit in units(text)] == sentences


@given(st.text("ab A.:?\n\t1-[]\r\u2028"))
def test_units_are_trimmed_in_order_and_leave_nothing_out(text):
    found = units(text)
    assert all(unit and unit == unit.strip() for unit in found)
    assert "".join("".join(found).split()) == "".join(text.split())


HARBOR = Scanner(register_named("harbor").vocabulary())


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("March thirty, uh, thirty-first, twenty twenty-six", "2026-03-31"),
        ("April 5, 2026, no wait, it's the 6th.", "2026-04-06"),
        ("April 5, 2026. No, sorry, April 6.", "2026-04-06"),
        ("April 5, 2026, sorry, May 6th", "2026-05-06"),
        ("5 April 2026, sorry, 6 April", "2026-04-06"),
        ("April 5, 2026. Actually the sixth.", "2026-04-06"),
        ("April 5, 2026, scratch that, the 6th", "2026-04-06"),
        ("April fifth, twenty twenty-five, sorry, twenty-six.", "2026-04-05"),
        ("January 5, 2025, oops, 2026, I keep doing that", "2026-01-05"),
        ("April fifth, no, sixth, twenty twenty-six", "2026-04-06"),
        ("April fifth—sorry, the sixth—twenty twenty-six", "2026-04-06"),
        ("the sixth of April, sorry, May, 2026", "2026-05-06"),
        ("April 5, 2026, no 2nd copy needed", "2026-04-05"),
        ("April sixth, uh, twenty twenty-six", "2026-04-06"),
        ("the sixth day of the month of April, twenty twenty-six", "2026-04-06"),
        ("April, the sixth, and the year is twenty twenty-six", "2026-04-06"),
        ("two one August, two zero two five", "2025-08-21"),
        ("11mar26 2030", "2026-03-11"),
        ("signed_at:11 June 2026", "2026-06-11"),
        ("It was 2026. 8. 12. at the desk", "2026-08-12"),
        ("sig_day=24  sig_month=Nov  sig_year=2025", "2025-11-24"),
        ("2026/23/Sep", "2026-09-23"),
        ("October-2025-7", "2025-10-07"),
        ("18 April 2025. Actually may I ask", "2025-04-18"),
        ("04_06_2026", "2026-04-06"),
        ("second of September, twenty and twenty-six", None),
    ],
)
def test_the_date_meant_is_offered_last(said, meant):
    days = [found.day for unit in HARBOR.scan(f"Agent: {said}")[1] for found in unit.dates]
    assert days[-1:] == [meant] if meant else not days


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("H L two oh four, D", ["Rev D"]),
        ("H-L two-oh-four revision B, as in boy", ["Rev B"]),
        ("revision B, I mean D", ["Rev B", "Rev D"]),
        ("Rev C, no sorry, F", ["Rev C", "Rev F"]),
        ("It's F like Frank", ["Rev F"]),
        ("It was a D. She signed it.", ["Rev D"]),
        ("HL-204, letter C.", ["Rev C"]),
        ("the November 2024 one", ["Rev B"]),
        ("Signed 12 November 2024 before C. Ode", []),
        ("A nurse called", []),
    ],
)
def test_a_letter_used_as_a_name_is_offered_as_an_edition(said, offered):
    assert [found.edition for unit in HARBOR.scan(f"Agent: {said}")[1] for found in unit.editions] == offered


@pytest.mark.parametrize(
    ("ids", "said", "edition"),
    [
        (("3rd ed.", "4th ed."), "edition four", "4th ed."),
        (("3rd ed.", "4th ed."), "the sixth edition", "6th ed."),
        (("Third Edition", "Fourth Edition"), "3rd ed.", "Third Edition"),
        (("Third Edition", "Fourth Edition"), "the fifth edition", "Fifth Edition"),
        (("v2.1", "v3.0"), "version two one", "v2.1"),
        (("v2.1", "v3.0"), "the three-oh", "v3.0"),
        (("v2.1", "v3.0"), "three, point, zero", "v3.0"),
        (("v2.1", "v3.0"), "two decimal one", "v2.1"),
        (("v2.1", "v3.0"), "WORDING_TC_2_1", "v2.1"),
        (("v2.1", "v3.0"), "TCv3.0", "v3.0"),
    ],
)
def test_an_edition_said_another_way(ids, said, edition):
    styled = structs.replace(register_named("vantera").vocabulary(), editions=tuple((each, ()) for each in ids))
    assert EditionFinder(styled).resolve(said) == edition
