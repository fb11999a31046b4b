"""What a run needs of an arm, and the arms that need nothing but the record."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, Protocol

from msgspec import json, structs

from ..errors import LedgerError
from ..judge.reading import Reading
from ..judge.register import Vocabulary
from ..judge.visit import Visit
from ..pool import map_batches
from ..store.database import to_json


class Job(NamedTuple):
    """One record to read. Notes, flags and intake's edition are not here, so no arm can receive them."""

    record: int
    text: str
    visit_row: int | None = None  # these two only for an arm that reads per visit
    visit: Visit | None = None


class Read(NamedTuple):
    """A reading as its row of `readings` holds it, from `record` on."""

    record: int
    visit: int | None
    failed: int
    edition: str | None
    confidence: float
    signed: str | None
    reading: str


class Arm(Protocol):
    name: str
    version: str
    settings: Mapping[str, object]  # whatever else could change a reading; never a secret
    per_visit: bool

    def read(self, batches: Iterable[list[Job]]) -> Iterator[list[Read]]:
        """One `Read` for each job, made by `anchored`, in lists of any length. Each list is stored as it comes."""


class Reader(Protocol):
    version: ClassVar[str]

    def read(self, texts: Sequence[str]) -> list[Reading]: ...


def anchored(jobs: Sequence[Job], readings: Sequence[Reading], vocabulary: Vocabulary) -> list[Read]:
    """Check each reading against its record, whichever arm gave it."""
    from ..readers.anchoring import Anchorer

    anchorer: Anchorer = _built(Anchorer, vocabulary)
    reads = []
    for job, reading in zip(jobs, readings, strict=True):
        if unanchored := anchorer.unanchored(reading, job.text):
            reading = structs.replace(reading, unanchored=tuple(dict.fromkeys(reading.unanchored + unanchored)))
        failed = int(reading.failure is not None)
        reads.append(
            Read(
                job.record, job.visit_row, failed, reading.edition, reading.confidence, reading.signed, to_json(reading)
            )
        )
    return reads


class OfflineArm:
    """`local`, `rules` or `modal`: the class NameReader in ledger/readers/name.py, on every core."""

    per_visit = False

    def __init__(self, name: str, vocabulary: Vocabulary, cluster: str | None = None) -> None:
        reader = getattr(import_module(f"ledger.readers.{name}"), f"{name.title()}Reader")
        self.name = name
        self.version: str = reader.version
        self.settings: Mapping[str, object] = {}
        self._work = partial(_read, reader, self.version, vocabulary)
        self._cluster = cluster

    def read(self, batches: Iterable[list[Job]]) -> Iterator[list[Read]]:
        return map_batches(self._work, batches, self._cluster)


def _read(reader_class: type[Reader], version: str, vocabulary: Vocabulary, jobs: list[Job]) -> list[Read]:
    if reader_class.version != version:
        raise LedgerError(f"a worker has the reader {reader_class.version}, not {version}; install the same everywhere")
    reader: Reader = _built(reader_class, vocabulary)
    return anchored(jobs, reader.read([job.text for job in jobs]), vocabulary)


@lru_cache(maxsize=8)
def _built(kind: type, vocabulary: Vocabulary) -> Any:
    """Patterns and weights are made ready once in each process."""
    return kind(vocabulary)


class StoredArm:
    """The arm behind a row of `readers`. It is made only if something is unread, so a recheck needs no server."""

    def __init__(self, reader: Mapping[str, Any], make: Callable[[], Arm]) -> None:
        self.name: str = reader["arm"]
        self.version: str = reader["version"]
        self.settings: Mapping[str, object] = json.decode(reader["settings"])
        self.per_visit = bool(reader["per_visit"])
        self._make = make

    def read(self, batches: Iterable[list[Job]]) -> Iterator[list[Read]]:
        arm = self._make()
        if (arm.version, json.decode(to_json(arm.settings))) != (self.version, self.settings):
            raise LedgerError(f"some records are unread, and the {self.name} arm has changed; use `ledger run`")
        return arm.read(batches)
