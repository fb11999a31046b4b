import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_arm import CORPUS, LABELS, all_present, corpus, figures, ids, run_script  # noqa: F401

from ledger.grading.graders import CELLS, SAFETY, Floors, Unit, cites
from ledger.judge.reading import Claim, ItemReading

# ruff: noqa: F811

CLEAN, INCOMPLETE = ids("COVERED", complete=True)[0], ids("COVERED", complete=False)[0]
SUPERSEDED, LAPSED = ids("SUPERSEDED")[0], ids("LAPSED")[0]


def write(desk, rows, name="labels.jsonl"):
    path = desk.folder / name
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def errors(scored):
    """What is wrong, by figure."""
    wrong = {
        name: scored[name][1] - scored[name][0] for name in (*CELLS, "both_readings", "single_items", "whole_packet")
    }
    wrong |= {name: scored[name][0] for name in (*SAFETY, "review_share", "citation_not_found", "citation_wrong")}
    return {name: count for name, count in wrong.items() if count}


def test_right_readings_score_full_marks_with_their_denominators(corpus):
    run_script(corpus)
    scored = figures(corpus)
    assert errors(scored) == {}
    assert scored["filed_as_covered_when_not"] == (0, 42)
    assert scored["flagged_when_covered"] == (0, 18)
    assert scored["intake_wrong"] == (18, 57)
    assert scored["single_items"][1] == sum(len(label["items"]) for label in LABELS)
    assert scored["claimed_verdict"] == (None, 0)
    assert figures(corpus, habit="portal")["verdict"] == (20, 20)
    report = corpus("score", "1", "--labels", CORPUS, "--fail-on-harm").stdout
    assert "60/60 100.0% [94.0, 100.0]" in report
    corpus("verify")


@pytest.mark.parametrize(
    ("packet", "fault", "wrong"),
    [
        (
            CLEAN,
            lambda reading: {"items": reading.items | {"RC-5": ItemReading("missing")}},
            "item_map first_missing single_items whole_packet",
        ),
        (INCOMPLETE, all_present, "item_map first_missing single_items whole_packet wrongly_clear"),
        (
            CLEAN,
            {"signed": "2030-01-01"},
            "verdict citation citation_wrong both_readings whole_packet flagged_when_covered",
        ),
        (SUPERSEDED, lambda reading: {"edition_span": reading.date_span}, "citation citation_wrong whole_packet"),
        (SUPERSEDED, {"edition_span": None}, "citation citation_not_found whole_packet"),
        (CLEAN, {"confidence": 0.5}, "review_share"),
    ],
)
def test_each_grader_fails_on_its_own_fault(corpus, packet, fault, wrong):
    run_script(corpus, {packet: fault})
    assert set(errors(figures(corpus))) == set(wrong.split())


def visit_day(packet):
    return next(label for label in LABELS if label["id"] == packet)["text"].split("Visit date")[1].split()[0]


def test_a_visit_filed_as_covered_is_a_harm_that_stops_a_build(corpus):
    after = ids("SIGNED-AFTER-VISIT", complete=True)[0]
    run_script(corpus, {after: {"signed": visit_day(after) + "T00:00"}})
    rows = corpus.listing("score", "1", "--labels", CORPUS)
    mistaken = [r for r in rows if r["figure"] == "confusion" and r["habit"] == "all" and r["labelled"] != r["given"]]
    assert [(r["labelled"], r["given"], r["count"], r["total"]) for r in mistaken] == [
        ("SIGNED-AFTER-VISIT", "COVERED", 1, 6)
    ]
    result = corpus("score", "1", "--labels", CORPUS, "--fail-on-harm", "--misses", exit_code=1)
    assert "filed_as_covered_when_not 1, wrongly_clear 1" in result.stderr
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["visit_id", after]


def test_the_other_harm_stops_a_build_too(corpus):
    run_script(corpus, {CLEAN: {"edition": None}})
    assert "flagged_when_covered 1" in corpus("score", "1", "--labels", CORPUS, "--fail-on-harm", exit_code=1).stderr


def test_a_claim_is_graded_apart_from_what_the_station_made_of_it(corpus):
    corpus("run", "--arm", "modal")
    scored = figures(corpus)
    assert (scored["claimed_verdict"], scored["verdict"], scored["wrongly_clear"]) == ((18, 60), (7, 60), (0, 60))
    first, second = ids("SUPERSEDED")[:2]
    claims = {
        first: lambda reading: {"claim": Claim("SUPERSEDED", citation=reading.edition_span, quoted=True)},
        second: {"claim": Claim("COVERED", quoted=True)},
        CLEAN: lambda reading: {"claim": Claim("COVERED", citation=reading.edition_span, quoted=True)},
    }
    run_script(corpus, claims)
    scored = figures(corpus)
    assert scored["claimed_verdict"] == (2, 3)
    assert [scored["claimed_citation" + kind] for kind in ("", "_not_found", "_wrong")] == [(1, 3)] * 3
    assert errors(scored) == {}


@pytest.mark.parametrize(
    ("span", "right"), [((100, 160), True), ((100, 159), False), ((0, 333), True), ((0, 334), False), ((0, 100), False)]
)
def test_the_edges_of_the_citation_floors(span, right):
    assert cites(span, Unit(100, 200), Floors(0.6, 0.3)) is right


@given(*[st.integers(0, 20), st.integers(1, 20)] * 2)
def test_a_citation_is_graded_by_the_characters_that_it_shares(start, length, unit_start, unit_length):
    shared = len(set(range(start, start + length)) & set(range(unit_start, unit_start + unit_length)))
    right = 10 * shared >= 6 * unit_length and 10 * shared >= 3 * length
    assert cites((start, start + length), Unit(unit_start, unit_start + unit_length), Floors(0.6, 0.3)) is right


def test_a_reviewers_correction_earns_the_arm_nothing_and_a_confirmation_is_a_label(corpus):
    faults = {CLEAN: {"edition": "v9.9"}}
    run_script(corpus, faults)
    assert "give --labels" in corpus("score", "1", exit_code=1).stderr
    edition = next(label["signed_version"] for label in LABELS if label["id"] == CLEAN)
    corpus("override", CLEAN, "--edition", edition, "--confirm", "--reason", "read the scan")
    corpus("override", LAPSED, "--confirm", "--reason", "read the scan")
    run_script(corpus, faults)
    assert corpus.findings("--run", "2")[CLEAN]["verdict"] == "COVERED"
    assert figures(corpus)["verdict"] == (59, 60)
    scored = figures(corpus, "2")
    assert (scored["verdict"], scored["flagged_when_covered"], scored["citation"]) == ((1, 2), (1, 1), (None, 0))
    corpus("override", LAPSED, "--edition", "v3.1", "--reason", "on second thoughts")
    assert figures(corpus, "2")["verdict"] == (0, 1)


def test_labels_may_be_partial_split_an_array_and_saved_on_windows(corpus):
    run_script(corpus, limit=30)
    first = write(corpus, [{"id": row["id"], "verdict": row["verdict"]} for row in LABELS[:10]])
    first.write_text(json.dumps([json.loads(line) for line in first.read_text().splitlines()], indent=2))
    second = write(corpus, [row | {"text": row["text"].replace("\n", "\r\n")} for row in LABELS[10:]], "more.jsonl")
    second.write_bytes(b"\xef\xbb\xbf" + second.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert "Left out 30 labels" in corpus("score", "1", "--labels", first, second).stderr
    scored = figures(corpus, "1", "--labels", first, "--labels", second, second)
    assert (scored["verdict"], scored["item_map"], scored["wrongly_clear"]) == ((30, 30), (20, 20), (0, 20))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"verdict": "FINE"}, "labels.jsonl:2: Invalid enum value 'FINE'"),
        ({"signed_at": "04/05/2026"}, "$.signed_at"),
        ({"text": LABELS[1]["text"].replace("Visit date ", "Visit day  ")}, "not the text of VC-002"),
        ({"items": {"H-1": "present"}}, "no item 'H-1'"),
        ({"habit": "all"}, "no habit may be called"),
        ({"citations": [{"start_char": 1, "end_char": 4, "text": "CON"}]}, "does not equal the text"),
        ({"id": "VC-001", "text": None, "citations": []}, "another label too"),
    ],
)
def test_one_bad_label_refuses_the_score_and_stores_nothing(corpus, change, message):
    run_script(corpus, limit=2)
    path = write(corpus, [LABELS[0], LABELS[1] | change])
    assert message in corpus("score", "1", "--labels", path, exit_code=1).stderr
    assert corpus.sql("SELECT count(*) FROM labels UNION SELECT count(*) FROM scores") == [(0,)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b'{"id": "V-9", "verdict": "COVERED"}', "no label names a visit"),
        (b'{"id": "VC-001", "text": null}', "missing required field `verdict`"),
        ("{}".encode("utf-16"), "not UTF-8"),
        (b'{"x":' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=["empty", "other visits", "no labels", "utf-16", "deep"],
)
def test_a_file_with_no_usable_label_is_named(corpus, content, message):
    run_script(corpus, limit=1)
    (corpus.folder / "labels.jsonl").write_bytes(content)
    assert message in corpus("score", "1", "--labels", "labels.jsonl", exit_code=1).stderr
