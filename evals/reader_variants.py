"""Variants of a labelled record, for training: facts dropped or reworded, distractors added, layout changed."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from evals.reader_data import TRAINING, Labelled, Line, lay_out, spare_topics, statuses_from
from ledger.judge.register import Item
from ledger.readers.features import Tokens
from ledger.readers.scan import Scanner
from ledger.readers.topics import Topics
from ledger.readers.words import stems_of, words

_CORRECTS = re.compile(r"(?i)sorry|correct|scra[tp]|strike|mistak|\bmean|wrong|actually|pardon|wait|\bno\b|error|amend")
_ROLE = re.compile(r"(?i)^(agent|caller|patient|member|client|coordinator|nurse|staff|rep|customer|clinician|pt)(?=:)")
_ITEM_TAGS = ("sig", "scope", "staff", "guardian", "interpreter")
_MISREADINGS = (("m", "rn"), ("l", "1"), ("i", "l"), ("o", "0"), ("e", "c"), ("i", "1"))
_NOISE_LEVELS = (0, 0.1, 0.2, 0.35)
_INTERCHANGEABLE = (
    "unreadable",
    "withdraw",
    "sign",
    "staff",
    "guardian",
    "relative",
    "tongue",
    "specialty",
    "encounter",
)
_TELLING = ("by", "for", "own", "off", "out", "back", "make", "made", "left", "name", "named", "skip", "want", "if")
_ASIDES = (
    "Page 1 of 2", "- 2 -", "(continued)", "Continued overleaf", "[pause]", "(background noise)", "[call on hold]",
    "CONFIDENTIAL", "Thank you for waiting.", "Take your time.", "One moment, please.", "Please keep a copy.",
)  # fmt: skip
_EDITION, _DATE, _TOPIC = "\1", "\2", "\3"


class Variants:
    def __init__(self, records: list[Labelled], seed: int) -> None:
        self.rng = random.Random(seed)
        # Units that can stand in another record, by habit and tag, with their editions, dates and topics left open.
        self.spares: dict[tuple[str, str], list[str]] = defaultdict(list)
        registers = {record.register.name: record.register for record in records}
        self.scanners = {name: Scanner(register.vocabulary()) for name, register in registers.items()}
        for record in records:
            if record.consent and record.visit is None:
                self._collect(record)

    def of(self, record: Labelled) -> Labelled:
        rng = self.rng
        if record.consent:
            for change, chance in (
                (self._drop_fact, 0.2),
                (self._reword_item, 0.35),
                (self._reword_item, 0.2),
                (self._swap_topics, 0.5),
                (self._add_distractors, 0.45),
                (self._interrupt, 0.2),
                (self._add_refusal, 0.06),
            ):
                record = change(record) if rng.random() < chance else record
        return self.restyled(record)

    def restyled(self, record: Labelled) -> Labelled:
        lines = self._restyle(self._joined(record), record.habit)
        text, tagged = lay_out(lines, record.habit, self.rng)
        return replace(record, lines=lines, text=text, tagged=tagged)

    def _collect(self, record: Labelled) -> None:
        topics = {f"ack:{item.id}": item.topic for item in record.register.items}
        counts = defaultdict(int)
        for line in record.lines:
            for tag in line.tags:
                counts[tag.lstrip("-?")] += 1
        for before, line in pairwise([Line(""), *record.lines]):
            if len(line.text.split()) < 3 or line.text.endswith("?") or before.text.endswith(("?", ":")):
                continue
            unit = self.scanners[record.register.name].units[line.text]
            text = unit.text
            for found in sorted([*unit.editions, *unit.dates], key=lambda found: -found.start):
                text = text[: found.start] + (_DATE if found in unit.dates else _EDITION) + text[found.end :]
            tag = min(line.tags, default="")
            fact = tag.lstrip("-?")
            if not line.tags & {"edition", "date"} and self._repeats(record, line) & {"edition", "date"}:
                key = ""
            elif not line.tags:
                # One that only makes sense in its place, such as a reply, would change its new neighbours' meaning.
                alone = len(text.split()) > 5 and _EDITION not in text
                key = "filler" if alone and record.statuses["refusal"] == "missing" else ""
            elif line.tags <= {"-date", "-edition"}:
                names_one = _EDITION in text or _DATE in text
                corrected = any(
                    _CORRECTS.search(other.text) for other in record.lines if other.tags & {"date", "edition"}
                )
                # Where the record has a better one, this may be a distractor only by comparison.
                names_one = names_one and (len(text.split()) > 6 or not (record.edition and record.day))
                key = "distractor" if names_one and not corrected and record.statuses["refusal"] == "missing" else ""
            elif tag == "refusal":
                key = tag if len(line.tags) == counts[tag] == 1 and record.day else ""
            elif len(line.tags) > 1 or counts[fact] > 1:
                key = ""
            elif fact in topics:
                text, found = _phrases(topics[fact]).subn(_TOPIC, text)
                key = tag.partition(":")[0] if found == 1 else ""
            else:
                key = tag
            self.spares[record.habit, key].append(text)

    def _repeats(self, record: Labelled, line: Line) -> set[str]:
        """Which of the record's own edition and date a unit names, whatever its tags."""
        unit = self.scanners[record.register.name].units[line.text]
        named = {"edition" for found in unit.editions if found.edition == record.edition}
        return named | {"date" for found in unit.dates if found.day and found.day == record.day}

    def _spare(self, record: Labelled, key: str, topic: tuple[str, ...] = ("",)) -> str:
        rng = self.rng
        edition = rng.choice(record.register.editions)
        day = f"{rng.randint(2024, 2026)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        text = rng.choice(self.spares[record.habit, key] or [""])
        name = rng.choice(edition.aliases or [f"version {edition.id}"])
        return text.replace(_EDITION, name).replace(_DATE, day).replace(_TOPIC, rng.choice(topic))

    def _drop_fact(self, record: Labelled) -> Labelled:
        facts = sorted({tag for line in record.lines for tag in line.tags if tag[0] != "-"} - {"refusal"})
        if not facts or record.statuses["refusal"] == "present":
            return record
        fact = self.rng.choice(facts + [tag for tag in facts if tag in ("edition", "date")])
        # Whatever else those units establish goes too, so that no answer is left without its question.
        gone = {tag for line in record.lines if fact in line.tags for tag in line.tags if tag[0] != "-"}
        dropped = [line for line in record.lines if line.tags & gone]
        lines = [line for line in record.lines if line not in dropped]
        asked = any(a in dropped and a.text.endswith("?") and b not in dropped for a, b in pairwise(record.lines))
        if asked or len(lines) < 2 or any(self._repeats(record, line) & gone for line in lines):
            return record
        if any(_CORRECTS.search(line.text) for line in dropped):
            return record
        return self._with_lines(record, lines)

    def _reword_item(self, record: Labelled) -> Labelled:
        """Put another record's unit about an item, whatever its status, in place of this one's."""
        topics = {f"ack:{item.id}": item.topic for item in record.register.items if item.topic}
        fact = self.rng.choice([*_ITEM_TAGS, *topics])
        about = [n for n, line in enumerate(record.lines) if fact in {tag.lstrip("-?") for tag in line.tags}]
        if record.visit or len(about) > 1 or record.statuses["refusal"] == "present" or (fact == "sig" and not about):
            return record
        at = about[0] if about else self._gap(record.lines)
        if about and (len(record.lines[at].tags) > 1 or record.lines[at].text.endswith("?")):
            return record
        status = self.rng.choices(["", "-", "?"], [6, 3, 2])[0]
        text = self._spare(record, status + fact.partition(":")[0], topics.get(fact, ("",)))
        line = Line(text, frozenset([status + fact] if text else []))
        return self._with_lines(record, [*record.lines[:at], line, *record.lines[at + len(about) :]])

    def _swap_topics(self, record: Labelled) -> Labelled:
        """Give the register other topics: in place of one that the record names, or as one that it never mentions."""
        rng = self.rng
        items, lines, statuses = list(record.register.items), record.lines, dict(record.statuses)
        topic = rng.choice(spare_topics())
        new = Item("NEW", f"{topic[0]} acknowledgement", "acknowledgement", topic[: rng.randint(2, 4)])
        centres = Topics(structs.replace(record.register, items=(*items, new)).vocabulary().items).centres / 127
        if (centres[:-1] @ centres[-1]).max(initial=0) > 0.5 or _phrases(topic).search(record.text):
            return record
        old = rng.choice([item for item in items if item.topic])
        about = [line for line in lines if any(tag.endswith(f"ack:{old.id}") for tag in line.tags)]
        pattern = _phrases(old.topic)
        named = [len(pattern.findall(line.text)) for line in about]
        if rng.random() < 0.7 and about and named[0] == 1:
            lines = [Line(pattern.sub(rng.choice(new.topic), line.text), line.tags) for line in lines]
            items[items.index(old)] = structs.replace(new, id=old.id)
        else:
            # Half the time the old topic leaves the register, and what the record says of it must count for nothing.
            items = [item for item in items if item is not old or rng.random() < 0.5] + [new]
            statuses["ack:NEW"] = "missing"
        register = structs.replace(record.register, items=tuple(items))
        return replace(record, register=register, lines=lines, statuses=statuses)

    def _add_distractors(self, record: Labelled) -> Labelled:
        rng = self.rng
        keys = rng.choices(["distractor", "instruction", "filler"], [6, 1, 4], k=rng.randint(1, 3))
        keys += ["filler"] * (rng.randint(5, 20) if rng.random() < 0.15 else 0)
        lines = list(record.lines)
        for key in keys:
            lines.insert(self._gap(lines), Line(self._spare(record, key), frozenset({key} & {"instruction"})))
        return replace(record, lines=lines)

    def _interrupt(self, record: Labelled) -> Labelled:
        """Part a question from its answer, or a label from its value, as the foot of a page or an aside does."""
        lines = record.lines
        pairs = enumerate(pairwise(lines), 1)
        gaps = [n for n, (line, following) in pairs if line.text.endswith(("?", ":")) and following.tags]
        if not gaps:
            return record
        at = self.rng.choice(gaps)
        aside = self.rng.choice([self._spare(record, "filler"), self.rng.choice(_ASIDES)])
        return replace(record, lines=[*lines[:at], Line(aside), *lines[at:]])

    def _add_refusal(self, record: Labelled) -> Labelled:
        text = self._spare(record, "refusal")
        if not text or record.statuses["refusal"] == "present":
            return record
        days = re.findall(r"\d{4}-\d\d-\d\d", text)
        lines = [*record.lines, Line(text, frozenset(["refusal"]))]
        statuses = record.statuses | {"refusal": "present"}
        return replace(record, lines=lines, statuses=statuses, withdrawn=days[0] if len(days) == 1 else None)

    def _gap(self, lines: list[Line]) -> int:
        """A place for another unit that parts no question from its answer and no label from its value."""
        gaps = [
            n + 1
            for n, (line, following) in enumerate(pairwise(lines))
            if not line.text.endswith(("?", ":"))
            and not line.tags & following.tags
            and min(len(line.text.split()), len(following.text.split())) > 2
        ]
        return self.rng.choice([*gaps, 0, len(lines)])

    def _with_lines(self, record: Labelled, lines: list[Line]) -> Labelled:
        statuses = statuses_from(lines, record.register)
        if record.visit:
            # A packet does not say which units carry its items, so only what was missing is still known.
            kept = {tag: status for tag, status in record.statuses.items() if status == "missing"}
            statuses = kept | {tag: "missing" for tag in ("edition", "date") if record.statuses[tag] == "present"}
            statuses |= {tag: "present" for line in lines for tag in line.tags}
        return replace(
            record,
            lines=lines,
            statuses=statuses,
            edition=record.edition if statuses.get("edition") == "present" else None,
            day=record.day if statuses.get("date") == "present" else None,
        )

    def _joined(self, record: Labelled) -> list[Line]:
        """Some neighbours as one unit: fields in two columns, or two sentences as one."""
        chance = self.rng.choice([0, 0, 0, 0.2, 0.5]) if record.habit != "transcript" else 0
        lines = record.lines[:1]
        for line in record.lines[1:]:
            last = lines[-1]
            short = last.text and line.text and len(last.text + line.text) < (110 if record.habit == "portal" else 200)
            if short and self.rng.random() < chance and "instruction" not in last.tags | line.tags:
                link = "      " if record.habit == "portal" else self.rng.choice(["; ", ", and ", ", "])
                lines[-1] = Line(last.text.removesuffix(".") + link + line.text, last.tags | line.tags)
            else:
                lines.append(line)
        return lines

    def _restyle(self, lines: list[Line], habit: str) -> list[Line]:
        rng = self.rng
        texts = [line.text for line in lines]
        if habit == "portal" and rng.random() < 0.3:
            mark = rng.choice(["    ", " | ", "=", " ..... ", " - ", ":\n", "\n", '": "'])
            texts = [re.sub(r"(?<=\D): (?=\S)", mark, text, count=1) for text in texts]
        if habit == "transcript" and rng.random() < 0.2:
            names: dict[str, str] = {}
            others = (
                rng.choice([["Speaker 1", "Speaker 2"], ["Okonjo", "Lindqvist"], ["Host", "Guest"]]) + ["Other"] * 12
            )
            texts = [_ROLE.sub(lambda role: names.setdefault(role[0], others[len(names)]), text) for text in texts]
        if habit == "transcript" and rng.random() < 0.06:  # as speech recognisers write
            texts = [re.sub(r",(?= )|(?<=[a-z]{3})[.?!](?= |$)", "", text) for text in texts]
        if rng.random() < 0.04:
            texts = [re.sub(r"[a-z]{5,}", self._misread, text) for text in texts]
        case = rng.choices([str, str.lower, str.upper], [94, 3, 3])[0]
        return [Line(case(text), line.tags) for text, line in zip(texts, lines, strict=True)]

    def _misread(self, word: re.Match[str]) -> str:
        return word[0].replace(*self.rng.choice(_MISREADINGS), 1) if self.rng.random() < 0.3 else word[0]


class WordNoise:
    """Drops, adds and swaps words that no label turns on, and swaps others within their concept.

    Without it the network learns the phrases of the training voices by heart, and is lost in any other.
    """

    def __init__(self, records: list[Labelled], seed: int) -> None:
        self.rng = random.Random(seed)
        table = words()
        spelled = list(table.rows)
        rows = (TRAINING / "concepts.txt").read_text(encoding="utf-8").splitlines()[1:]
        self.alike: dict[int, list[int]] = {}
        for name, _, members in (row.partition(": ") for row in rows):
            if name in _INTERCHANGEABLE:
                tokens = [table.tokens(word)[0] for word in members.split()]
                self.alike |= dict.fromkeys(tokens, tokens)
        plain_words = (word for word, concepts in zip(spelled, table.concepts, strict=True) if not concepts.any())
        self.idle = {table.tokens(word)[0] for word in plain_words if word.isalpha() and word not in _TELLING}
        self.idle |= {table.tokens(mark)[0] for mark in ",-'"}
        used = (token for record in records for word in record.text.split() for token in table.tokens(word))
        self.spare = [token for token in used if token in self.idle]

    def applied(self, units: list[Tokens], topics: Topics) -> list[Tokens]:
        level, on_topic = self.rng.choice(_NOISE_LEVELS), set(stems_of(topics.tokens).tolist())
        return [self._noisy(tokens, level, on_topic) for tokens in units] if level else units

    def _noisy(self, tokens: Tokens, level: float, on_topic: set[int]) -> Tokens:
        rng = self.rng
        noisy = []
        for token in tokens:
            draw = rng.random() / level if stems_of(token) not in on_topic else 9
            if draw < 1 and token in self.idle:
                noisy += [rng.choice(self.spare)] * (draw < 0.5)
            else:
                noisy.append(rng.choice(self.alike[token]) if draw < 0.7 and token in self.alike else token)
            while rng.random() < level / 3:
                noisy.append(rng.choice(self.spare))
        return tuple(noisy)


def _phrases(topic: tuple[str, ...]) -> re.Pattern[str]:
    patterns = (re.escape(phrase).replace(r"\ ", "[ -]") for phrase in sorted(topic, key=len, reverse=True))
    return re.compile(rf"(?i)\b(?:{'|'.join(patterns)})s?\b")
