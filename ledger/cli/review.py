"""Walking the queue, or a sample of what was cleared, one key at a time."""

import re
import sys
from typing import TYPE_CHECKING

import click

from ..errors import LedgerError
from ..wording import counted
from .acts import result_of
from .output import format_option, listing, plain, say, tell
from .root import by_option, cli, db_option, not_blank, open_ledger
from .show import print_case

if TYPE_CHECKING:
    from ..runs.casefile import CaseFile, Exhibit
    from ..store.database import Ledger

_KEYS = {"c": "confirm the reading", "e": "edit it", "x": "close", "s": "skip", "q": "quit"}

reason_option = click.option(
    "--reason",
    callback=not_blank,
    default="checked against the record",
    show_default=True,
    help="Kept with each confirmation.",
)


def _parse_share(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4})/(\d{1,4})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write it as K/N, such as 1/3, with K from 1 to N")
    return int(match[1]), int(match[2])


@cli.command()
@click.option("--share", metavar="K/N", default="1/1", callback=_parse_share, help="Work the Kth of N shares.")
@click.option("--list", "only_list", is_flag=True, help="List the queue instead of walking it.")
@reason_option
@by_option
@format_option
@db_option
def review(share: tuple[int, int], only_list: bool, reason: str, by: str | None, output_format: str) -> None:
    """Walk the queue, withdrawals and absent consents first; one key confirms, corrects, closes or skips.

    Example: ledger review --share 1/3 --by NAME
    """
    from ..review import acts, queue
    from ..runs.casefile import case_file
    from ..store.database import act
    from ..store.findings import count_stale
    from ..store.lookup import stale_in_words

    db = open_ledger("read" if only_list else "write")
    if only_list:
        listing(queue.entries(db, *share), output_format, queue.COLUMNS)
        return
    entries = queue.line_up(db, *share)
    for entry in range(1, entries + 1):
        # An entry that is still open after a confirmation or correction is shown again, to be closed or skipped.
        while findings := queue.still_open(db, entry):
            case = case_file(db, findings[0]["verdict_row"])
            _rule(f"{entry} of {entries}")
            print_case(db, case)
            if len(findings) > 1:
                say(f"\nThe same holds for {', '.join(finding['visit_id'] for finding in findings[1:])}.")
            confirmable = any(not exhibit.reading.confirmed for exhibit in case.exhibits)
            key = _key("c" * confirmable + "e" * bool(case.exhibits) + "xsq")
            if key == "q":
                return
            if key == "s":
                break
            try:
                if key == "x":
                    why, ticket = _ask("Why is it closed"), click.prompt("Ticket", "", show_default=False, err=True)
                    acts.close(db, [finding["verdict_row"] for finding in findings], ticket or None, act(by, why))
                else:
                    _settle(db, case, key, by, reason)
            except LedgerError as error:
                tell(f"Not done: {error}")
    stale = count_stale(db)
    tell("End of the queue." + (f" Stale visits are not in it. {stale_in_words(db, stale)}" if stale else ""))


@cli.command()
@click.option(
    "--size", type=click.IntRange(1), default=59, show_default=True, help="59 with none wrong bound it at 5%."
)
@click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), help="The same seed draws the same visits.  [default: random]"
)
@click.option("--resume", is_flag=True, help="Carry on with the last sample.")
@reason_option
@by_option
@db_option
def sample(size: int, seed: int | None, resume: bool, reason: str, by: str | None) -> None:
    """Check a random sample of the clear visits, and bound the share that is wrongly clear.

    Example: ledger sample --size 300 --seed 7 --by NAME
    """
    import secrets

    from ..grading.stats import upper_bound
    from ..review import sampling
    from ..runs.casefile import case_file
    from ..store.database import act

    db = open_ledger("write")
    drawn = (
        db.last_id("samples") if resume else sampling.draw(db, size, secrets.randbelow(10**6) if seed is None else seed)
    )
    if not drawn:
        raise LedgerError("there is no sample to resume")
    visits = sampling.unchecked(db, drawn)
    for number, visit in enumerate(visits, 1):
        verdict = db.value("SELECT verdict_row FROM findings WHERE visit = ?", [visit])
        case = case_file(db, verdict) if verdict else None
        if case is None or not case.exhibits:
            continue  # changed since the draw; it counts as unchecked
        _rule(f"{number} of {len(visits)}")
        print_case(db, case)
        key = _key("cesq")
        if key == "q":
            break
        if key != "s":
            _settle(db, case, key, by, reason)
            sampling.record_check(db, drawn, visit, act(by, reason))

    tally = sampling.tally(db, drawn)
    left = tally["drawn"] - tally["checked"]
    say(
        f"\nSample {drawn} (seed {tally['seed']}): {tally['drawn']:,} drawn from "
        f"{counted(tally['population'], 'clear visit')}, "
        f"{tally['checked']:,} checked, {tally['wrong']:,} wrongly clear."
    )
    if left:
        say(f"What is unchecked ({left:,}) counts as wrong, since skipping is not random; --resume goes on with it.")
    say(f"With 95% confidence, at most {upper_bound(tally['wrong'] + left, tally['drawn']):.1%} are wrongly clear.")


def _settle(db: "Ledger", case: "CaseFile", key: str, by: str | None, reason: str) -> None:
    """Confirm every reading that was shown; or go through one field by field, which confirms it too."""
    from ..review import acts
    from ..store.database import act

    if key == "c":
        with db.transaction():
            for exhibit in case.exhibits:
                if not exhibit.reading.confirmed:
                    acts.confirm(db, exhibit, act(by, reason))
    else:
        numbered = {str(exhibit.record["id"]): exhibit for exhibit in case.exhibits}
        chosen = next(iter(numbered))
        if len(numbered) > 1:
            chosen = click.prompt("Record #", chosen, type=click.Choice(list(numbered)), err=True)
        corrections = _edit(case, numbered[chosen])
        done = act(by, _ask("Why") if corrections else reason)
        with db.transaction():
            acts.correct(db, numbered[chosen], corrections, done)
            acts.confirm(db, numbered[chosen], done, corrections)
    tell(f"Now {result_of(db, case.visit['id'])}.")


def _edit(case: "CaseFile", exhibit: "Exhibit") -> dict[str, str | None]:
    from ..judge.reading import ITEM, values_of
    from ..review.acts import NONE, parse_value

    questions = {
        "edition": "Edition signed (or none)",
        "signed": "Signed on (YYYY-MM-DD, then any HH:MM; or none)",
        "refusal": "Refused or withdrawn on (a date, undated or none)",
    }
    for item in case.register.items:
        if item.reads not in ("edition", "signature_date"):
            questions[ITEM + item.id] = f"{item.id} {item.name} (present, missing or illegible)"
    old = values_of(exhibit.reading)
    corrections = {}
    tell("Enter keeps a value.")
    for field, question in questions.items():
        shown = old.get(field) or ("missing" if field.startswith(ITEM) else NONE)
        while (typed := click.prompt(plain(question), shown, err=True)) != shown:
            try:
                corrections[field] = parse_value(case.register, field, typed)
                break
            except LedgerError as error:
                tell(str(error))
    return corrections


def _key(offered: str) -> str:
    """One key press; from a pipe, one line, whose end quits."""
    tell("\n" + "   ".join(f"[{key}] {_KEYS[key]}" for key in offered))
    while True:
        key = (click.getchar() if sys.stdin.isatty() else sys.stdin.readline() or "q").strip().lower()
        if len(key) == 1 and key in offered:
            return key


def _ask(question: str) -> str:
    while not (answer := str(click.prompt(question, err=True)).strip()):
        pass
    return answer


def _rule(title: str) -> None:
    say(f"\n{f' {title} ':=^80}")
