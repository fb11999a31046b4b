"""The pages' fixed wording, and the filters that word values."""

import calendar
import re

from markupsafe import Markup, escape

from ..safe_text import plain
from ..store.database import to_json
from ..wording import counted

VERDICT_WORDS = {
    "UNVERIFIABLE": "The check could not run: no usable record, edition or date.",
    "UNREGISTERED": "The edition signed is not in the register.",
    "SIGNED-AFTER-VISIT": "It was signed after the visit started.",
    "NOT-YET-EFFECTIVE": "It was signed before its edition took effect.",
    "LAPSED": "The consent had expired by the visit.",
    "SUPERSEDED": "A later revision does not carry the consent forward.",
    "COVERED": "The edition signed covers the visit.",
}

# As the view `review_queue` numbers them.
URGENCIES = {1: "Refused or withdrawn", 2: "No consent on file", 3: "Needs a person's reading", 4: "Findings"}


def number(value: int | None) -> str:
    return f"{value or 0:,}"


def percent(share: float | None) -> str:
    """Rounding never makes some look like none, or most like all."""
    if share is None:
        return "not measured"
    text = f"{share:.1%}".replace(".0%", "%")
    return {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text) if 0 < share < 1 else text


def brief(value: int) -> str:
    """In four characters or so, for the top of a bar."""
    return str(value) if value < 1000 else f"{value / 1000:.{int(value < 10_000)}f}k"


def month_name(month: str) -> str:
    return calendar.month_abbr[int(month[5:7])]


def figure_name(figure: str) -> str:
    """`verdict_mix:LAPSED` as `Verdict mix: LAPSED`."""
    return figure[:1].upper() + figure[1:].replace("_", " ").replace(":", ": ")


def stamp(value: str | None) -> str:
    """`2026-05-12T10:00:00Z` as `2026-05-12 10:00 UTC`."""
    return re.sub(r"(:\d\d)?(:\d\d)Z$", lambda match: f"{match[1] or match[2]} UTC", value or "").replace("T", " ", 1)


def sentence(message: str) -> Markup:
    """A message of the command line as a sentence, with its `commands` as code."""
    text = plain(message[:1].upper() + message[1:] + "." * (not message.endswith(".")))
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


_FILTERS = (brief, counted, figure_name, month_name, number, percent, plain, sentence, stamp, to_json)
FILTERS = {function.__name__: function for function in _FILTERS}
