"""Packets as files, folders, stdin and JSON Lines."""

import json
import os

import pytest
from clinic import CLEAR, judged, skipped, stored, table, write
from conftest import packet, record
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.ingest import sources, text
from ledger.ingest.arrivals import BadInput
from ledger.ingest.packet import parse_packet


def test_files_folders_stdin_and_json_lines_give_one_packet(ledger):
    write("inbox/may/one.txt", packet())
    write("inbox/chart.pptx", b"\0")
    assert "Stored 1 visit and 1 record (" in ledger("ingest", "inbox").stderr
    sealed = ledger.sql("SELECT count(*) FROM seals")
    row = {"id": "V-1", "text": packet(), "verdict": "LAPSED"}
    for path, piped in [
        ("inbox", None),
        (write("one.packet", packet()), None),
        (write("windows.txt", "\ufeff" + packet().replace("\n", "\r\n")), None),
        (table("packets.jsonl", row), None),
        (table("upper.jsonl", {"ID": "V-1", "Text": packet()}), None),
        (write("array.json", json.dumps([row], indent=2)), None),
        ("-", packet()),
        ("-", json.dumps(row)),
    ]:
        assert (
            "Stored 0 visits and 0 records (0 as new versions); 1 unchanged"
            in ledger("ingest", path, input=piped).stderr
        )
    assert ledger.sql("SELECT count(*) FROM seals") == sealed
    assert judged(ledger) == CLEAR
    assert skipped(ledger) == [("not a kind of file that is read", "inbox/chart.pptx")]


def test_a_changed_packet_is_a_new_version_and_its_last_copy_stands(ledger):
    ledger.ingest(packet())
    for added in (2, 2):
        ledger.ingest(packet(Visit_date="2026-05-13"), packet(Visit_date="2026-05-14"))
        assert len(stored(ledger, "id", "visits")) == added
    assert stored(ledger, "start") == ["2026-05-14T10:00"]


BAD = [
    (packet() + "CONSENT RECORD\n  more\n", 28, "the heading CONSENT RECORD is repeated"),
    (packet().replace("CONSENT RECORD", "CONSENT"), 1, "there is no CONSENT RECORD heading"),
    (packet().replace("VISIT RECORD", "VISIT"), 1, "there is no VISIT RECORD heading"),
    (packet(Visit_date="2026-02-30"), 6, "cannot read date '2026-02-30 10:00'"),
    (packet(Visit_date=None), 3, "the visit has no date"),
    (packet(Visit_reference=None), 3, "the visit has no id"),
    (packet(Time_zone="Mars/Olympus"), 14, "timezone 'Mars/Olympus' is not an IANA name"),
    (packet().replace("  Patient  ", "  Visit date  "), 6, "date is given twice"),
]


def test_bad_packets_are_named_with_file_line_and_cause(ledger):
    for number, (content, _, _) in enumerate(BAD):
        write(f"in/{number}.txt", content)
    write("in/good.txt", packet("V-good"))
    write("in/latin.txt", packet(Patient="Zoë").encode("cp1252"))
    said = ledger("ingest", "in", "absent.txt", exit_code=1).stderr
    for number, (_, line, cause) in enumerate(BAD):
        assert f"in/{number}.txt:{line}: {cause}" in said
    assert "in/latin.txt:5: not UTF-8 text" in said
    assert "absent.txt: No such file" in said
    assert stored(ledger, "visit_id") == ["V-good"]


def test_bad_lines_are_named_and_the_good_ones_stored(ledger):
    lines = ['{"id": "V-0", "text": "cut', "", "[1]", '{"id": "V-1"}', json.dumps({"text": BAD[0][0]})]
    lines += ['{"x":' * 5000, json.dumps({"text": "x" * 1_000_001}), json.dumps({"id": 8, "text": packet()})]
    said = ledger("ingest", write("p.jsonl", "\n".join(lines)), exit_code=1).stderr
    assert [line.partition(":")[2][:40] for line in said.splitlines()[:-1]] == [
        "1: not a JSON object with `id` and `text",
        "3: not a JSON object with `id` and `text",
        "4: the row has no `text`",
        "5: the heading CONSENT RECORD is repeate",
        "6: the JSON is nested too deeply",
        "7: the text has more than 1,000,000 char",
    ]
    assert "(line 28 of its text)" in said
    assert stored(ledger, "visit_id") == ["8"]


def test_lines_keep_their_numbers_across_chunks_up_to_one_past_the_limit(ledger, monkeypatch):
    monkeypatch.setattr(sources, "BATCH_COST", 1500)
    monkeypatch.setattr(text, "MAX_WHOLE_BYTES", 5000)
    rows = [{"text": packet(f"V-{number}")} for number in range(6)]
    said = ledger("ingest", table("p.jsonl", *rows, {"text": "x" * 9000}), exit_code=1).stderr
    assert "p.jsonl:7: a line has more than 5,000 bytes" in said
    assert stored(ledger, "place") == [f"p.jsonl:{number}" for number in range(1, 7)]


def test_a_files_name_stays_text(ledger):
    write(os.fsdecode(b"in/\xe9\x1b[2J\n.txt"), "no packet")
    assert "in/\\udce9\\x1b[2J\\n.txt:1: there is no VISIT RECORD" in ledger("ingest", "in", exit_code=1).stderr


@pytest.mark.parametrize(
    "content",
    [
        packet(Visit_date="12/05/2026", Visit_start_time="10:00 AM"),
        packet(Visit_date="May 12, 2026"),
        packet().replace("VISIT RECORD", "Visit Record:"),
        packet().replace("Visit date  ", "visit date:"),
        packet().replace("\n", "  \n"),
        "".join(f"\t{line}\n" for line in packet().splitlines()),
    ],
    ids=range(6),
)
def test_a_packet_as_people_type_it(content):
    arrival = parse_packet(content, date_order="dmy")
    assert (arrival.visit.visit_id, arrival.visit.start) == ("V-1", "2026-05-12T10:00")
    assert arrival.record.text.split() == record().split()


@settings(max_examples=200)
@given(st.integers(0, len(packet())), st.integers(0, 30), st.text("\r\n\t :(é0A", max_size=5))
def test_any_edit_gives_a_cause_or_a_record_at_its_offset(at, cut, inserted):
    try:
        arrival = parse_packet(packet()[:at] + inserted + packet()[at + cut :])
    except BadInput as fault:
        assert fault.line >= 1
    else:
        assert arrival.text.startswith(arrival.record.text, arrival.record.text_offset)
