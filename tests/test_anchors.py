import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_arm import CORPUS, corpus, ids, run_script  # noqa: F401

from ledger.grading.anchors import check_paths
from ledger.judge.reading import Claim

# ruff: noqa: F811

SOURCE = 'Zoë 🙂 {signed} "v3.0"\ntoday'


def span(start=0, end=3, text="Zoë"):
    return {"start_char": start, "end_char": end, "text": text}


def check(desk, document, name="case.json", exit_code=0):
    (desk.folder / name).write_text(json.dumps(document, indent=2 if name.endswith(".json") else None))
    return desk("anchors", name, exit_code=exit_code).stdout


def test_the_corpus_is_clean_and_needs_no_ledger(bare):
    assert bare("anchors", CORPUS).stdout == f"{CORPUS}: 148 spans match\n"
    assert not bare.db.exists()


def test_drift_gives_file_line_and_path_with_expected_above_actual(bare):
    document = {"transcript": SOURCE, "expected": {"notes": [span(), {"my evidence": span(7, 13, "signet")}]}}
    assert check(bare, document, exit_code=1).splitlines() == [
        'case.json:11: $.expected.notes[1]["my evidence"]',
        '  expected: "signet"',
        '  actual:   "signed"',
        "case.json: 1 of 2 spans drifted",
    ]


def test_a_line_of_json_lines_is_named_and_a_bad_file_stops_no_other(bare):
    rows = [json.dumps({"text": SOURCE, "spans": [each]}) for each in (span(), span(1, 4))]
    (bare.folder / "a.json").write_text("{")
    (bare.folder / "b.jsonl").write_bytes(("\ufeff" + "\r\n\r\n".join(rows)).encode())
    (bare.folder / "c.json").write_text("")
    result = bare("anchors", ".", "absent.json", exit_code=1)
    assert "c.json: the file is empty" in result.stderr
    assert result.stdout.startswith("b.jsonl:3: $.spans[0]\n")
    assert "a.json:1: Input data was truncated" in result.stderr and "absent.json: No such file" in result.stderr


@pytest.mark.parametrize(
    "wrong",
    [
        span(-5, 99, "today"),
        span(22, 99, "today"),
        span(3, 3, ""),
        span("0", 3),
        span(False, 3),
        {"start_char": 0, "end_char": 3},
    ],
)
def test_a_span_that_only_slices_right_is_drift(bare, wrong):
    assert "1 of 1 span drifted" in check(bare, {"text": SOURCE, "span": wrong}, exit_code=1)


def test_the_nearest_source_counts_and_a_span_must_have_one(bare):
    check(bare, {"text": SOURCE, "turns": [{"text": "Hello", "span": span(0, 3, "Hel")}, {"span": span()}]})
    check(bare, {"input": {"transcript": SOURCE}, "expected": [span()]})
    check(bare, {"text": SOURCE, "turns": [{"text": "Hello", "span": span()}]}, exit_code=1)
    assert "no `text` or `transcript` encloses" in check(bare, [span()], exit_code=1)


def test_deliberate_negatives_are_skipped_and_counted(bare):
    bad = {"text": SOURCE, "spans": [span(1, 4), span(2, 5)]}
    marked = [bad | {"deliberate_negative": True}, {"text": SOURCE, "span": span()}]
    assert check(bare, marked) == "case.json: 1 span matches; deliberate negatives skipped: 2\n"
    check(bare, bad | {"deliberate_negative": False}, exit_code=1)


@given(st.text(min_size=1), st.lists(st.sampled_from(["list", "dict"]), max_size=6), st.data())
def test_a_span_is_checked_at_any_depth(tmp_path_factory, source, nesting, data):
    start = data.draw(st.integers(0, len(source) - 1))
    end = data.draw(st.integers(start + 1, len(source)))
    value = [span(start, end, source[start:end]), span(start, end, source[start:end] + "x")]
    for kind in nesting:
        value = [value] if kind == "list" else {"inner": value}
    path = tmp_path_factory.getbasetemp() / "deep.jsonl"
    path.write_text(json.dumps({"text": source, "value": value}, ensure_ascii=False), "utf-8")
    (tally,) = check_paths([path])
    assert (tally.spans, [drift.place[-3:] for drift in tally.drifts]) == (2, ["[1]"])


def test_the_ledgers_spans_are_checked_against_its_records(corpus):
    packet = ids("SUPERSEDED")[0]
    run_script(corpus, {packet: {"claim": Claim("SUPERSEDED", citation=(2, 9), quoted=True)}})
    clean = "citation_spans: 35 spans match\noverrides: 2 spans match\nreadings: 114 spans match\n"
    assert corpus("anchors").stdout == clean
    corpus.sql("DROP TRIGGER records_guard_update")
    corpus.sql("UPDATE records SET text = 'cut short' WHERE id = ?", ids().index(packet) + 1)
    report = corpus("anchors", exit_code=1).stdout
    for line in ("citation_spans: 1 of 35", "overrides: 2 of 2", "readings: 2 of 114"):
        assert line + " spans drifted" in report
