"""Time every command, page and canned query, as whole processes and real requests, with baselines in the same call.

Example: python -m evals.benchmark --size 10000 --size 100000 --shape packets --out figures.jsonl
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median
from textwrap import indent
from typing import TextIO

import click
import httpx
import yaml

from .corpus import labelled_packets, write_packets, write_tables

ROOT = Path(__file__).parent.parent
REGISTER = ROOT / "register" / "vantera.yml"
SHAPES = ("packets", "varied", "long", "history")
WHY = ("--reason", "benchmark")
DATEPARSER_SAMPLE = 1000
FACETS = "/consent/findings?_facet=verdict&_facet=outcome&_facet=service_line&_facet=month"

Figures = dict[str, float]


class Trial:
    """One shape and size of input, taken through the whole product."""

    def __init__(self, folder: Path, shape: str, size: int) -> None:
        self.folder, self.shape, self.size = folder, shape, size
        self.db = folder / "consent.db"
        self.figures: Figures = {}

    def time(self, name: str, module: str, *arguments: object, repeats: int = 1, stdin: str = "") -> None:
        """Record the median wall time, the CPU time and the peak memory of the largest process."""
        command = [sys.executable, "-m", module, *map(str, arguments)]
        seconds, log = [], self.folder / "output"
        for _ in range(repeats):
            with log.open("w") as output:
                began = time.perf_counter()
                process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=output, stderr=output, env=self._environment(), text=True
                )
                process.stdin.write(stdin)
                process.stdin.close()
                _, status, usage = os.wait4(process.pid, 0)
                seconds.append(time.perf_counter() - began)
            with log.open() as output:
                printed = output.read(5000)
            if status and not (name == "drift" and "Error:" not in printed):  # a broken band exits 1
                raise click.ClickException(f"{name} failed: {printed}")
        self.figures[name], self.figures[f"{name} MB"] = median(seconds), usage.ru_maxrss / 1024
        self.figures[f"{name} CPU"] = usage.ru_utime + usage.ru_stime
        click.echo(f"  {name}: {median(seconds):.2f} s", err=True)

    def ledger(self, name: str, *arguments: object, **options: object) -> None:
        self.time(name, "ledger", *arguments, **options)

    def run(self, core_only: bool) -> Figures:
        inputs = self._inputs("all", self.size, first=1)
        self._baselines(inputs)
        self.ledger("register load", "register", "load", REGISTER)
        self.ledger("ingest", "ingest", *inputs)
        ingested = self.db.stat().st_size
        self.ledger("run, cold", "run")
        cold = self.db.stat().st_size
        index = _apart(_value, self.db, "SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'records_fts%'")
        self.figures["file to text"] = (cold - index) / sum(path.stat().st_size for path in inputs)
        self.ledger("verify", "verify")
        visit = _apart(_value, self.db, f"SELECT visit_id FROM review_queue WHERE record AND visit >= {self.size // 2}")
        self.ledger("--help", "--help", repeats=9)
        self.ledger("show", "show", visit, repeats=9)
        self._pages(visit, core_only)

        self.ledger("ingest 1%", "ingest", *self._inputs("new", max(self.size // 100, 1), first=self.size + 1))
        before = self.db.stat().st_size
        self.ledger("run, 1% new", "run")
        self.figures["growth, 1% new to cold"] = (self.db.stat().st_size - before) / (cold - ingested)
        draft = self.folder / "draft.yml"
        draft.write_text(REGISTER.read_text("utf-8").replace("valid_months: 12", "valid_months: 9"), "utf-8")
        self.ledger("register load, new version", "register", "load", draft)
        self.ledger("recheck", "recheck")
        if not core_only:
            self._other_commands(inputs, visit)
        return self.figures

    def _inputs(self, name: str, count: int, first: int) -> list[Path]:
        folder = self.folder / name
        folder.mkdir()
        return _apart(_write, self.shape, folder, count, first)

    def _baselines(self, inputs: list[Path]) -> None:
        self.time("sqlite-utils --help", "sqlite_utils", "--help", repeats=9)
        # The best of three, since it syncs every hundred rows and so varies with the disk.
        self.figures |= min((self._plain_insert(inputs) for _ in range(3)), key=lambda one: one[_INSERT])
        self.figures["dateparser"] = _apart(_time_dateparser, inputs[-1], self.shape != "history")

    def _plain_insert(self, inputs: list[Path]) -> Figures:
        plain, totals = self.folder / "plain.db", {_INSERT: 0.0, f"{_INSERT} CPU": 0.0}
        for path in inputs:
            self.time(_INSERT, "sqlite_utils", "insert", plain, path.stem, path, _FORMATS[path.suffix])
            totals = {name: total + self.figures[name] for name, total in totals.items()}
        plain.unlink()
        return totals

    def _pages(self, visit: str, core_only: bool) -> None:
        pages = {"home": "/", "queue": "/queue", "facets": FACETS, "visit": f"/visit/{visit}"}
        if not core_only:
            pages |= {name: f"/{name}" for name in ("runs", "run/1", "register", "drift", "consent")}
            pages["search"] = "/consent/records?_search=interpreter"
            database = yaml.safe_load((ROOT / "metadata.yml").read_text("utf-8"))["databases"]["consent"]
            pages |= {f"table {name}": f"/consent/{name}" for name in database["tables"] if name != "tombstones"}
            for name, query in database["queries"].items():
                given = [f"{key}={_example(key)}" for key in set(re.findall(r":(\w+)", query["sql"]))]
                pages[f"query {name}"] = f"/consent/{name}?{'&'.join(given)}"
        with self._browser() as browser:
            for name, path in pages.items():
                replies = [browser.get(path) for _ in range(7 if name in ("home", "queue", "facets", "visit") else 1)]
                failed = replies[-1].status_code != 200 or "timed out" in replies[-1].text
                seconds = median(reply.elapsed.total_seconds() for reply in replies)
                self.figures[f"page {name}"] = float("inf") if failed else seconds

    @contextmanager
    def _browser(self) -> Iterator[httpx.Client]:
        command = [sys.executable, "-m", "ledger", "serve", "--port", "0"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=self._environment())
        try:
            link = httpx.URL(server.stdout.readline().decode().strip())
            with httpx.Client(base_url=link.join("/"), timeout=600, trust_env=False) as browser:
                browser.get(link)
                yield browser
        finally:
            server.terminate()
            server.wait()

    def _other_commands(self, inputs: list[Path], visit: str) -> None:
        self.ledger("ingest again", "ingest", *inputs)
        for command in ("status", "runs", "skipped", "settings", "register show", "register diff", "threshold list"):
            self.ledger(command, *command.split())
        self.ledger("findings", "findings", "--format", "jsonl")
        self.ledger("forecast", "forecast", "--today", "2026-09-01")
        self.ledger("review", "review", stdin="q\n")
        self.ledger("sample", "sample", stdin="q\n")
        self.ledger("override", "override", visit, "--item", "RC-1=missing", "--confirm", *WHY)
        self.ledger("close", "close", visit, *WHY)
        self.ledger("score", "score", "latest")
        self.ledger("compare", "compare", 1, 2)
        self.ledger("drift", "drift")
        self.ledger("anchors", "anchors")
        self.ledger("checkpoint", "checkpoint")
        self.ledger("export, a month", "export", "latest", self.folder / "a.db", *_MONTH)
        self.ledger("export", "export", "latest", self.folder / "b.db")
        (self.folder / "b.db").unlink()
        self.ledger("retract", "retract", "--visit", visit, *WHY)
        self.ledger("erase", "erase", "--visit", visit, "--yes", *WHY)
        self.ledger("run --arm rules", "run", "--arm", "rules")

    def _environment(self) -> dict[str, str]:
        return os.environ | {
            "LEDGER_DB": str(self.db),
            "LEDGER_SIGNING_KEY": str(self.folder / "keys" / "checkpoint.key"),
        }


_INSERT = "sqlite-utils insert"
_FORMATS = {".jsonl": "--nl", ".csv": "--csv"}
_MONTH = ("--from", "2026-03-01", "--to", "2026-03-31")


def _apart(work: Callable, *arguments: object):
    """In a process of its own, since a command's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as executor:
        return executor.submit(work, *arguments).result()


def _value(path: Path, sql: str) -> object:
    from ledger.store.database import Ledger

    with Ledger.open(path) as db:
        return db.value(sql)


def _write(shape: str, folder: Path, count: int, first: int) -> list[Path]:
    if shape == "history":
        return list(write_tables(folder, count, visits_per_record=10, first=first))
    path = folder / "packets.jsonl"
    if shape == "varied":
        _write_varied(path, count, first)
    else:
        write_packets(path, count, first=first, long=shape == "long")
    return [path]


def _write_varied(path: Path, count: int, first: int) -> None:
    """The corpus's visits, with records from the reader's training grammar, whose units seldom come again."""
    from .reader_data import register_named
    from .reader_grammar import Grammar

    grammar = Grammar([register_named("vantera")], seed=first)
    grammar.registers = [register_named("vantera")]
    with path.open("w", encoding="utf-8") as file:
        for row in labelled_packets(count, first=first, labelled=False):
            visit, heading, _ = row["text"].partition("CONSENT RECORD")
            print(json.dumps(row | {"text": f"{visit}{heading}\n{indent(grammar.record().text, '  ')}\n"}), file=file)


def _time_dateparser(path: Path, packets: bool) -> float:
    """The seconds that it would take over all the records, from a sample."""
    from dateparser.search import search_dates

    from ledger.ingest.packet import parse_packet

    with path.open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in islice(lines, DATEPARSER_SAMPLE)]
        records = len(texts) + sum(1 for _ in lines)
    if packets:
        texts = [parse_packet(text).record.text for text in texts]
    search_dates("on 1 May 2026", languages=["en"])  # its tables load on first use
    began = time.perf_counter()
    for text in texts:
        search_dates(text, languages=["en"])
    return (time.perf_counter() - began) * records / len(texts)


def _example(parameter: str) -> str:
    return {"first_day": _MONTH[1], "last_day": _MONTH[3], "words": "interpreter", "patient": "P-0000001"}.get(
        parameter, ""
    )


def ratios(figures: Figures) -> Figures:
    cold = figures["run, cold"]
    return {
        "ingest / sqlite-utils insert": figures["ingest"] / figures[_INSERT],
        "ingest / sqlite-utils insert, CPU": figures["ingest CPU"] / figures[f"{_INSERT} CPU"],
        "dateparser / run, cold": figures["dateparser"] / cold,
        **{f"{name} / run, cold": figures[name] / cold for name in ("run, 1% new", "recheck", "verify")},
        **{
            f"{name} / sqlite-utils --help": figures[name] / figures["sqlite-utils --help"]
            for name in ("--help", "show")
        },
    }


@click.command(help=__doc__)
@click.option("--size", "sizes", type=int, multiple=True, default=[100, 10_000, 100_000, 1_000_000], show_default=True)
@click.option("--shape", "shapes", type=click.Choice(SHAPES), multiple=True, default=SHAPES, show_default=True)
@click.option("--core", is_flag=True, help="Only the commands and pages that have a target.")
@click.option("--out", type=click.File("a"), help="Add each trial's figures to this JSON Lines file.")
def main(sizes: tuple[int, ...], shapes: tuple[str, ...], core: bool, out: TextIO | None) -> None:
    trials = {}
    for shape in shapes:
        for size in sizes:
            click.echo(f"{size:,} {shape}", err=True)
            with tempfile.TemporaryDirectory() as folder:
                figures = Trial(Path(folder), shape, size).run(core)
            trials[f"{shape} {size:,}"] = figures = ratios(figures) | figures
            if out:
                print(json.dumps({"shape": shape, "size": size, **figures}), file=out, flush=True)
    click.echo(f"| seconds, MB or ratio | {' | '.join(trials)} |\n|---|{'--:|' * len(trials)}")
    for name in next(iter(trials.values())):
        click.echo(f"| {name} | {' | '.join(f'{figures[name]:.3g}' for figures in trials.values())} |")


if __name__ == "__main__":
    main()
