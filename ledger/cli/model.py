"""What the model arms may send where, what it costs, and the calls that they made."""

import re
from math import isfinite
from typing import TYPE_CHECKING, Any

import click

from ..wording import counted
from .output import format_option, listing, say, tell
from .root import Command, act_options, cli, db_option, open_ledger

if TYPE_CHECKING:
    from ..model.arms import ModelArm
    from ..store.database import Ledger

MODEL_ARMS = ("model", "cascade")
_CAUSES_SHOWN = 5


class _Amount(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        amount = super().convert(value, param, ctx)
        return amount if isfinite(amount) else self.fail(f"{value} is not a number", param, ctx)


_DOLLARS = _Amount(0, 1e9)
_LIMITS: list[tuple[str, Any, str]] = [
    ("--concurrency", click.IntRange(1, 64), "Calls under way at once.  [default: 4]"),
    ("--timeout", _Amount(0, 86_400, min_open=True), "Seconds to wait for a reply.  [default: 120]"),
    ("--max-tokens", click.IntRange(1, 10**6), "The ceiling on a reply.  [default: 1000]"),
    ("--max-input-tokens", click.IntRange(1, 10**7), "No longer prompt is sent.  [default: 16000]"),
    ("--max-calls-per-day", click.IntRange(0, 10**12), "Over all runs of a UTC day.  [default: 10000]"),
    ("--max-dollars-per-day", _DOLLARS, "Likewise; the model needs a rate.  [default: 10]"),
]


def limit_options(command: Command) -> Command:
    """The fields of `Limits`. Each is None unless it was given."""
    for name, kind, help_text in reversed(_LIMITS):
        command = click.option(name, type=kind, help=help_text)(command)
    return command


def make_model_arm(
    db: "Ledger", name: str, cluster: str | None, limits: dict[str, Any], dry_run: bool = False
) -> "ModelArm":
    """A dry run sends nothing, so it needs no server and no allowed host."""
    from ..model.arms import CascadeArm, ModelArm
    from ..model.endpoint import Endpoint
    from ..model.limits import Limits
    from ..model.server import Server

    endpoint = Endpoint.from_environment(may_be_unset=dry_run)
    if not dry_run:
        endpoint.check_allowed(db)
    bounds = Limits(**{field: value for field, value in limits.items() if value is not None})
    server = Server(endpoint, bounds.timeout)
    click.get_current_context().call_on_close(server.close)
    return (CascadeArm if name == "cascade" else ModelArm)(db, server, bounds, cluster)


def show_dry_run(db: "Ledger", arm: "ModelArm", limit: int | None) -> None:
    from ..model.prompt import estimated_tokens
    from ..model.spending import estimate

    plan = estimate(db, arm, limit)
    for part, text in plan.first.parts().items() if plan.first else ():
        say(f"--- {part}: about {estimated_tokens(text):,} tokens\n{text.rstrip()}\n")
    by_part = ", ".join(f"{part} {tokens:,}" for part, tokens in plan.tokens.items())
    say(f"Calls: {plan.calls:,}, for {counted(plan.unread, 'unread record')}")
    say(f"Input: about {plan.tokens.total():,} tokens" + (f" ({by_part})" if by_part else ""))
    say(f"Output: about {plan.reply_tokens:,} tokens")
    if plan.cost_usd is None:
        say("Cost: unknown; `ledger model rate` gives the model in LEDGER_MODEL a rate")
    else:
        say(f"Cost: about ${plan.cost_usd:.4f}, or ${plan.cached_cost_usd:.4f} if the server caches the prefix")
    tell("Nothing was sent.")


def report_calls(db: "Ledger", run: int) -> None:
    from ..model.spending import failures, server_was_down, spent

    totals = spent(db, run)
    cost = "cost unknown" if totals["cost_usd"] is None else f"${totals['cost_usd']:.4f}"
    if totals["unmetered"]:
        cost += f"; these totals leave out {counted(totals['unmetered'], 'reply', 'replies')} that gave no usage"
    tell(
        "Calls {how}: {calls:,}, with {input_tokens:,} tokens in ({cached_tokens:,} cached), {output_tokens:,} out, "
        "{cost}. Breaches: {breaches:,}.".format(**totals, cost=cost, how="replayed" if totals["replayed"] else "made")
        if totals["calls"]
        else "Made no calls."
    )
    causes = failures(db, run)
    for cause, records in causes[:_CAUSES_SHOWN]:
        tell(f"{records:,} arm-failed: {cause}")
    if len(causes) > _CAUSES_SHOWN:
        tell(f"There are more causes; see `ledger model calls --run {run}`.")
    if server_was_down(db, run):
        raise click.ClickException("the model server did not answer; the next run asks again for what failed")


@cli.group()
def model() -> None:
    """Allow hosts, keep the rate card and list calls, for the model and cascade arms.

    Example: ledger model calls
    """


@model.command()
@click.argument("host")
@act_options
@db_option
def allow(host: str, reason: str, by: str | None) -> None:
    """Let patient text go to a host, over https.

    Example: ledger model allow models.example.com --reason "data processing agreement signed"
    """
    from ..model.endpoint import set_allowed

    tell(f"Patient text may go to {set_allowed(open_ledger('write'), host, True, by, reason)}, over https.")


@model.command()
@click.argument("host")
@act_options
@db_option
def disallow(host: str, reason: str, by: str | None) -> None:
    """Take a host off the allowed list.

    Example: ledger model disallow models.example.com --reason "agreement ended"
    """
    from ..model.endpoint import set_allowed

    tell(f"{set_allowed(open_ledger('write'), host, False, by, reason)} is no longer allowed.")


@model.command()
@format_option
@db_option
def hosts(output_format: str) -> None:
    """List the other machines that patient text may go to.

    Example: ledger model hosts
    """
    from ..model.endpoint import allowed_hosts

    listing([{"host": host} for host in allowed_hosts(open_ledger())], output_format, ["host"])


def _hours(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    clock = r"((?:[01][0-9]|2[0-3]):[0-5][0-9]|24:00)"
    matches = [re.fullmatch(f"{clock}-{clock}", value) for value in values]
    if not all(match and match[1] != match[2] for match in matches):
        raise click.BadParameter("give two different times in UTC, as in 16:30-00:30")
    return tuple((match[1], match[2]) for match in matches if match)


@model.command()
@click.argument("model_name", metavar="MODEL")
@click.option("--input", "fresh", type=_DOLLARS, required=True, help="Dollars for a million input tokens.")
@click.option("--cached", type=_DOLLARS, help="For a million cached ones.  [default: as --input]")
@click.option("--output", type=_DOLLARS, required=True, help="For a million output tokens.")
@click.option("--off-peak", "hours", metavar="HH:MM-HH:MM", multiple=True, callback=_hours, help="Hours in UTC.")
@click.option("--off-peak-rates", type=_DOLLARS, nargs=3, metavar="INPUT CACHED OUTPUT", help="In those hours.")
@act_options
@db_option
def rate(
    model_name: str,
    fresh: float,
    cached: float | None,
    output: float,
    hours: tuple[tuple[str, str], ...],
    off_peak_rates: tuple[float, float, float] | None,
    reason: str,
    by: str | None,
) -> None:
    """Set a model's prices, for calls from now on.

    Example: ledger model rate MODEL --input 0.30 --cached 0.03 --output 1.20 --reason "January price list"
    """
    from ..model.rates import Prices, Rate, set_rate

    if bool(hours) != bool(off_peak_rates):
        raise click.UsageError("--off-peak and --off-peak-rates go together")
    standard = Prices(fresh, fresh if cached is None else cached, output)
    off_peak = Prices(*off_peak_rates) if off_peak_rates else None
    set_rate(open_ledger("write"), model_name.strip(), Rate(standard, off_peak, hours), by, reason)
    tell(f"Calls to {model_name} are priced from now on.")


@model.command()
@format_option
@db_option
def rates(output_format: str) -> None:
    """List the rate card, in dollars for a million tokens.

    Example: ledger model rates
    """
    from msgspec.structs import asdict

    from ..model.rates import rate_card

    rows = [
        {"model": name, "hours": hours, **asdict(prices)}
        for name, each in rate_card(open_ledger()).items()
        for hours, prices in (("standard", each.standard), (", ".join(map("-".join, each.hours)), each.off_peak))
        if prices
    ]
    listing(rows, output_format, ("model", "hours", "input", "cached", "output"))


@model.command("agreement-floor")
@click.argument("floor", metavar="FLOOR|off")
@act_options
@db_option
def agreement_floor(floor: str, reason: str, by: str | None) -> None:
    """Let a model that agrees with the local reader clear what that reader is only FLOOR sure of.

    Example: ledger model agreement-floor 0.7 --reason "none wrong in 500 confirmed records"
    """
    from ..model.arms import AGREEMENT_FLOOR, NO_FLOOR
    from ..store.settings import change_setting

    if floor != NO_FLOOR:
        floor = str(_Amount(0, 1).convert(floor, None, None))
    change_setting(open_ledger("write"), AGREEMENT_FLOOR, NO_FLOOR, floor, by, reason)
    tell(f"The agreement floor is {floor} from the next run on.")


@model.command()
@click.option("--run", "run_name", metavar="RUN", help="Only that run's; `latest` is the newest that made a call.")
@format_option
@db_option
def calls(run_name: str | None, output_format: str) -> None:
    """List the calls made, with tokens, latency and cost; csv and jsonl add the raw replies.

    Example: ledger model calls --run latest
    """
    from ..errors import LedgerError

    db = open_ledger()
    run = None
    if run_name == "latest":
        run = db.value("SELECT max(run) FROM calls")
    elif run_name and not (run := db.value("SELECT id FROM runs WHERE CAST(id AS TEXT) = ?", [run_name])):
        raise LedgerError(f"there is no run {run_name}; `ledger runs` lists them")
    columns = ("id", *db.layout("calls").columns)
    shown = ("id", "run", "called_at", "model", "result", "breach", "input_tokens", "cached_tokens", "output_tokens")
    rows = db.rows(f"SELECT {', '.join(columns)} FROM calls WHERE run = coalesce(?, run) ORDER BY id", [run])
    listing(rows, output_format, columns, (*shown, "latency_ms", "cost_usd", "error"))
