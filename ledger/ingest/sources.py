"""Paths into tasks: each reads one file, or a part of one, and may run in another process."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import msgpack

from ..pool import map_batches
from .arrivals import Arrival, BadInput, Refusal, SetAside
from .delimited import delimited_table, has_header
from .documents import (
    SUFFIXES,
    TEXT_SUFFIXES,
    Document,
    document_record,
    is_binary,
    load_document,
    patient_of,
    printable,
)
from .json_rows import json_table, packet_lines, sort_json
from .options import BATCH_COST, Options, Task, Watcher, ready
from .packet import looks_like_packet, parse_packet
from .patients import KnownPatients
from .table import Table, Tables
from .text import as_utf8, decoded, line_chunks, whole

if TYPE_CHECKING:
    from .fhir import Resources

__all__ = ["Options", "read_paths"]

_DELIMITED, _JSON, _WORKBOOKS = (".csv", ".tsv", ".tab", ".psv"), (".json", ".jsonl", ".ndjson"), (".xlsx", ".xlsm")
_DATA = (*_DELIMITED, *_JSON, *_WORKBOOKS)
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_HOUSEKEEPING = re.compile(r"\..*|~\$.*|thumbs\.db|desktop\.ini|.*\.(?:db(?:[-.].*)?|lock|ya?ml|py|log)", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_SNIFFED_BYTES = 65_536


def read_paths(
    paths: Iterable[str],
    options: Options,
    cluster: str | None = None,
    watcher: Watcher | None = None,
    known: KnownPatients | None = None,
    prepare: Callable[[list[Arrival]], object] = list,
    prepared: Any = list[Arrival],
) -> Iterator[Any]:
    """The arrivals of files, folders and `-`, in batches. The workers `prepare` each, as the type `prepared`."""
    sources = _Sources(paths, options, watcher or Watcher(), known or KnownPatients())
    shares: deque[int] = deque()
    done = 0
    for packed in map_batches(partial(_perform, prepare), _batches(sources.tasks(), shares), cluster):
        yield msgpack.decode(packed, type=prepared)
        done += shares.popleft()
        if sources.size:
            sources.watcher.progress(min(done, sources.size), sources.size)
    if done < sources.size:
        sources.watcher.progress(sources.size, sources.size)


def _batches(tasks: Iterable[Task], shares: deque[int]) -> Iterator[list[Callable[[], list[Arrival]]]]:
    batch, cost, share = [], 0, 0
    for task in tasks:
        batch.append(task.work)
        cost, share = cost + task.cost + 100, share + task.share
        if cost >= BATCH_COST * 0.9:
            shares.append(share)
            yield batch
            batch, cost, share = [], 0, 0
    if batch:
        shares.append(share)
        yield batch


def _perform(prepare: Callable[[list[Arrival]], object], batch: list[Callable[[], list[Arrival]]]) -> bytes:
    """Packed, which crosses between processes several times faster than a pickle."""
    return msgpack.encode(prepare([arrival for work in batch for arrival in work()]))


class _Sources:
    def __init__(self, paths: Iterable[str], options: Options, watcher: Watcher, known: KnownPatients) -> None:
        self.options = options
        self.watcher = watcher
        self._known = known
        self._tables = Tables(options, watcher)
        self._resources: Resources | None = None
        self._faults: list[Arrival] = []
        self._files = [file for name in paths for file in self._expand(name)]
        self._given = {path for path, in_folder in self._files if not in_folder}
        self.size = sum(_size(path) for path, _ in self._files if path)

    def _expand(self, name: str) -> list[tuple[Path | None, bool]]:
        """Each file, and whether it was found in a folder. None is stdin."""
        if name == "-" or not os.path.isdir(name):
            return [(None if name == "-" else Path(name), False)]
        files: list[Path] = []
        seen: set[str] = set()
        for folder, folders, names in os.walk(name, onerror=self._refuse_folder, followlinks=True):
            real = os.path.realpath(folder)
            hidden = [each for each in folders if each.startswith(".") or each == "__MACOSX"]
            folders[:] = [] if real in seen else sorted(set(folders) - set(hidden))
            files += [] if real in seen else [Path(folder, each) for each in (*names, *hidden)]
            seen.add(real)
        if not files:
            self.watcher.note(f"{printable(name)}: the folder holds no files")
        return [(path, True) for path in sorted(files)]

    def _refuse_folder(self, error: OSError) -> None:
        self._faults.append(Refusal(printable(str(error.filename)), error.strerror or str(error)))

    def tasks(self) -> Iterator[Task]:
        yield ready(*self._faults)
        # Documents wait, since a table may name them.
        documents: list[Path] = []
        for path, in_folder in self._files:
            name = printable(str(path or "stdin"))
            try:
                yield from self._file(path, name, in_folder, documents)
            except BadInput as fault:
                yield ready(fault.refusal(name))
            except OSError as error:
                if path and path.suffix.lower() not in _DATA and os.path.lexists(path):
                    documents.append(path)
                else:
                    yield ready(Refusal(name, error.strerror or str(error)))
        for path in documents:
            if Path(os.path.realpath(path)) not in self._tables.named_files:
                yield self._document(path)
        if self._resources:
            yield from self._resources.tasks()
        for field, column in sorted(self._tables.unused_maps):
            yield ready(Refusal(f"--map {field}={column}", f"no table has a column {column!r}"))

    def _file(self, path: Path | None, name: str, in_folder: bool, documents: list[Path]) -> Iterator[Task]:
        suffix = path.suffix.lower() if path else ""
        if path and in_folder and (_HOUSEKEEPING.fullmatch(path.name) or (path.exists() and not path.is_file())):
            yield _not_read(path, self.options)
        elif suffix in _OTHER_WORKBOOKS:
            raise BadInput(f"{suffix} workbooks are not read; save it as xlsx or CSV")
        elif path and suffix not in (*_DATA, *TEXT_SUFFIXES) and (in_folder or suffix in SUFFIXES):
            path.lstat()
            documents.append(path)
        else:
            with path.open("rb") if path else nullcontext(sys.stdin.buffer) as stream:
                blocks = iter(partial(stream.read, BATCH_COST), b"")
                yield from self._stream(next(blocks, b""), blocks, path, name, documents)

    def _stream(
        self, first: bytes, rest: Iterator[bytes], path: Path | None, name: str, documents: list[Path]
    ) -> Iterator[Task]:
        options, suffix = self.options, path.suffix.lower() if path else ""
        blocks = chain([first], rest)
        head = first[:_SNIFFED_BYTES].decode(options.encoding, "replace").removeprefix("\ufeff").replace("\r", "\n")
        if suffix in _WORKBOOKS or (b"xl/work" in first[:_SNIFFED_BYTES] and first.startswith(b"PK\3\4")):
            from .workbook import workbook_tables

            for sheet in workbook_tables(whole(blocks, "a workbook"), name, options):
                yield from self._table(sheet, path) if isinstance(sheet, Table) else [ready(sheet)]
            return
        chunks = line_chunks(as_utf8(blocks, options.encoding))
        is_document = path and (options.patient_from or "patient_id" in options.assumed)
        if not head.strip() and (suffix in _JSON or not path):
            self.watcher.note(f"{name}: there is nothing in it")
        elif suffix in _JSON or (_JSON_START.match(head) and not is_document):
            if "\0" in head[:100]:
                decoded(first)
            yield from self._json(chunks, path, name)
        elif suffix not in _DELIMITED and looks_like_packet(head):
            yield Task(partial(_packet_file, whole(blocks, "a packet"), name, options), len(first), len(first))
        elif suffix in _DELIMITED or (not (is_document or is_binary(first)) and has_header(head, options)):
            yield from self._table(delimited_table(chunks, name, options), path)
        elif path and path.is_file():
            documents.append(path)
        else:
            yield self._document(Path(name), Document(name, whole(blocks, "a document")))

    def _json(self, lines: Iterator[tuple[int, bytes]], path: Path | None, name: str) -> Iterator[Task]:
        kind, chunks = sort_json(lines, self.options)
        if kind == "packets":
            for line, chunk in chunks:
                yield Task(partial(packet_lines, chunk, name, line, self.options.order), len(chunk), len(chunk))
        elif kind == "table":
            yield from self._table(json_table(chunks, name), path)
        else:
            from .fhir import Resources

            self._resources = self._resources or Resources(self.options, self._known)
            yield from self._resources.gather(chunks, name)

    def _table(self, table: Table, path: Path | None) -> Iterator[Task]:
        return self._tables.tasks(table, path.parent if path else Path(), _size(path) if path else 0)

    def _document(self, path: Path, document: Document | None = None) -> Task:
        name, suffix = printable(str(path)), path.suffix.lower()
        try:
            patient_id = patient_of(path, self.options)
        except BadInput as fault:
            if suffix not in SUFFIXES and document is None and path not in self._given:
                return _not_read(path, self.options)
            return ready(_nobodys(document or load_document(path), name, fault, self.options))
        document = document or load_document(path)
        return Task(partial(document_record, document, patient_id, name, self.options), document.cost(), _size(path))


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def _not_read(path: Path, options: Options) -> Task:
    name, patient_id = printable(str(path)), None
    with suppress(BadInput):
        patient_id = patient_of(path, options)  # the path then names the patient, and must be erased with them
    return ready(SetAside("file", "not a kind of file that is read", name, patient_id, None, name))


def _nobodys(document: Document, name: str, no_patient: BadInput, options: Options) -> Arrival:
    """Text with no patient may have been meant as a packet."""
    if document.fault:
        return Refusal(name, document.fault)
    if is_binary(document.content) or Path(name).suffix.lower() in SUFFIXES - TEXT_SUFFIXES:
        return no_patient.refusal(name)
    (arrival,) = _packet_file(document.content, name, options)
    if isinstance(arrival, Refusal) and arrival.cause.startswith("there is no"):
        arrival.cause += f"; and {no_patient.cause}"
    return arrival


def _packet_file(content: bytes, name: str, options: Options) -> list[Arrival]:
    try:
        return [parse_packet(decoded(content, options.encoding), None, name, options.order)]
    except BadInput as fault:
        return [Refusal(f"{name}:{fault.line or 1}", fault.cause)]
