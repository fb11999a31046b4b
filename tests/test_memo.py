"""What the reader remembers must never change what it reads."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from evals.reader_data import TRAINING, load, register_named
from ledger.readers import memo, panel
from ledger.readers.arrays import groups_of, most
from ledger.readers.local import LocalReader
from ledger.readers.scan import Scanner

VOCABULARY = register_named("vantera").vocabulary()


def test_a_memo_forgets_once_its_keys_fill_it(monkeypatch):
    monkeypatch.setattr(memo, "ROOM", 1000)
    lengths = memo.Memo(len)
    assert [lengths["x" * size] for size in range(400, 410)] == list(range(400, 410))
    assert sum(map(len, lengths)) <= 1000


def test_readings_are_the_same_fresh_remembered_and_forgotten(monkeypatch):
    texts = [record.text for record in load(TRAINING / "packets") if record.voice.startswith("vantera")][::20]
    reader = LocalReader(VOCABULARY)
    fresh, remembered = reader.read(texts), reader.read(texts)
    monkeypatch.setattr(memo, "ROOM", 0)
    monkeypatch.setattr(panel, "_REMEMBERED_BYTES", 0)
    forgetful = LocalReader(VOCABULARY)
    assert fresh == remembered == [forgetful.read([text])[0] for text in texts]


def test_a_date_that_breaks_the_order_casts_doubt_on_its_own_record_alone():
    scanner = Scanner(VOCABULARY)
    plain, mixed = "Signed: 04/05/2026", "Signed: 04/05/2026\nFiled: 04/25/2026"
    days = [scanner.scan(text)[1][0].dates[0].day for text in (plain, mixed, plain)]
    assert days == ["2026-05-04", None, "2026-05-04"]


@given(st.lists(st.integers(1, 50), min_size=1, max_size=8), st.integers(0, 99))
def test_most_is_the_maximum_of_each_group(sizes, seed):
    rng = np.random.default_rng(seed)
    values, rows, starts = rng.random((sum(sizes), 3)), rng.permutation(sum(sizes)), groups_of(sizes)[1]
    assert (most(values, starts) == np.maximum.reduceat(values, starts)).all()
    assert (most(values, starts, rows) == np.maximum.reduceat(values[rows], starts)).all()
