"""Keeping the register."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..wording import counted
from .output import format_option, listing, say, tell
from .root import by_option, cli, db_option, not_blank, open_ledger

if TYPE_CHECKING:
    from ..judge.register import Register

FILE = click.Path(path_type=Path)


@cli.group()
def register() -> None:
    """Keep the register of the form's editions.

    Example: ledger register load register/vantera.yml
    """


@register.command()
@click.argument("file", type=FILE)
@click.option("--reason", callback=not_blank, default="none given", help="Why; it is kept with the version.")
@by_option
@db_option
def load(file: Path, reason: str, by: str | None) -> None:
    """Make FILE the current version of the register.

    Example: ledger register load register.yml --reason "v3.1 approved"
    """
    from ..register_file import parse_register, read_source
    from ..store.registers import load_register

    source = read_source(file)
    parsed = parse_register(source, str(file))
    db = open_ledger("create")
    version = load_register(db, parsed, source, by, reason)
    if version is None:
        tell("This is already the current register; nothing was added.")
        return
    tell(f"Loaded version {version}: {_summary(parsed)}.")
    _caution(parsed)
    if db.last_id("run_ends"):
        tell("The findings are now stale; `ledger recheck` judges the stored readings under this version.")


@register.command()
@click.argument("file", type=FILE, required=False)
@db_option
def check(file: Path | None) -> None:
    """Check FILE, or the current register, and store nothing.

    Example: ledger register check draft.yml
    """
    parsed = _named(str(file) if file else None)
    say(f"Valid: {_summary(parsed)}.")
    _caution(parsed)


@register.command()
@click.argument("version", type=click.IntRange(1, 10**9), required=False)
@click.option("--history", is_flag=True, help="List the versions, with who loaded each, when and why.")
@click.option("--source", is_flag=True, help="Print the file as it was loaded.")
@format_option
@db_option
def show(version: int | None, history: bool, source: bool, output_format: str) -> None:
    """Show the editions and items of the current register, or of an earlier VERSION.

    Example: ledger register show --history
    """
    import msgspec

    from ..store.registers import stored_register

    db = open_ledger()
    stored = stored_register(db, version)
    version = version or db.last_id("registers")
    if history:
        columns = ("version", "acted_at", "acted_by", "system_user", "reason")
        listing(db.rows(f"SELECT id AS {', '.join(columns)} FROM registers ORDER BY id"), output_format, columns)
        return
    if source:
        say(db.value("SELECT source FROM registers WHERE id = ?", [version]).rstrip("\n"))
        return
    fields = msgspec.to_builtins(stored)
    editions, items = fields.pop("editions"), fields.pop("items")
    edition_columns = ("id", "from", "to", "succession", "exceptions", "valid_months", "requires", "aliases", "change")
    if output_format != "table":
        listing(editions, output_format, edition_columns)
        return
    say(f"{fields.pop('name')} (form {fields.pop('form')}), version {version}")
    say(", ".join(f"{name}: {'none' if value is None else value}" for name, value in fields.items()) + "\n")
    listing(editions, output_format, edition_columns[:-2])
    say()
    listing(items, output_format, ("id", "name", "reads", "when", "topic"))


@register.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@format_option
@db_option
def diff(old: str | None, new: str | None, output_format: str) -> None:
    """List how two registers differ; each is a version number or a file.

    With one file: the current register against it. With one version: that against the current register.
    With neither: the last change.

    Example: ledger register diff draft.yml
    """
    from ..register_advice import differences

    if old is None:
        old = str(max(open_ledger().last_id("registers") - 1, 1))
    elif new is None and not old.isdecimal():
        old, new = None, old
    rows = list(differences(_named(old), _named(new)))
    listing(rows, output_format, ("place", "old", "new"))
    if not rows:
        tell("They do not differ.")


def _named(name: str | None) -> "Register":
    from ..register_file import read_register
    from ..store.registers import stored_register

    if name is None or (name.isdecimal() and len(name) < 10):
        return stored_register(open_ledger(), int(name) if name else None)
    return read_register(name)


def _summary(parsed: "Register") -> str:
    return f"{parsed.name}, {counted(len(parsed.editions), 'edition')} and {counted(len(parsed.items), 'item')}"


def _caution(parsed: "Register") -> None:
    from ..register_advice import cautions

    for caution in cautions(parsed):
        tell(f"Note: {caution}.")
