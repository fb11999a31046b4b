"""Training records expanded from evals/training/grammar: the facts are drawn first, and then put into words.

A rule is `@name` and one alternative a line. In an alternative, `{a|b}` is a choice, `<name>` another rule, `$name`
a value of this record, `//` the end of a unit and `#tag` a tag of the unit; `#=tag` only demands that it is present.
A rule that is named again, in any file, gains those alternatives.
"""

import random
import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta

from msgspec import structs

from evals.reader_data import TRAINING, Labelled, Line, lay_out, spare_topics, statuses_from, tag_of
from ledger.judge.register import Item, Register

_CHOICE = re.compile(r"\{([^{}]*)\}")
_RULE = re.compile(r"<([a-z_]+)>")
_VALUE = re.compile(r"\$(invented|bare_other|long_before|[A-Za-z]+)")
_TAG = re.compile(r" ?#([-?=]?)(edition|date|time|sig|scope|staff|guardian|interpreter|ack2?|refusal|instruction)\b")
_SYLLABLES = "ka lo mi ra ven dor shi ba tun el ock wy ne za pri gul ost ham fer ji".split()  # noqa: SIM905
_ORDER = {
    "portal": "scope edition ack sig date time guardian interpreter staff refusal",
    "narrative": "interpreter scope sig edition date time guardian ack staff refusal",
    "transcript": "staff interpreter scope edition ack sig guardian date time refusal",
}
_SPEAKERS = {
    "S": "Agent,Coordinator,Nurse,Staff,Clinician,Rep,MA,Host,Operator,Call handler,Speaker 1,Intake,Q,Provider,S1",
    "P": "Patient,Patient,Caller,Member,Client,Pt,Guest,Speaker 2,Customer,A,Patient (interpreted),S2",
    "G": "Mother,Father,Parent,Guardian,Mum,Speaker 3",
    "I": "Interpreter,Interpreter,Interp,Speaker 4",
}
_FIELDS = (
    "{}: {}", "{}: {}", "{}: {}", "{}: {}", "{:<30}  {}", "{} | {}", "| {} | {} |", "{} ....... {}", "{}.......: {}",
    "{} - {}", "{} -> {}", "{} = {}", "- {}: {}", "{}:\n{}", "{}\n{}", "{}\t{}", "{} >> {}", "**{}:** {}",
)  # fmt: skip
_CODED_FIELDS = (
    '"{}": "{}",',
    '"{}": "{}",',
    "{}={}",
    "{}: {}",
    "<{0}>{1}</{0}>",
    "consent.{} = {}",
    "{},{}",
    "{} | {}",
)
_BOXES = (("[x]", "[ ]"), ("[X]", "[ ]"), ("☑", "☐"), ("☒", "☐"), ("(x)", "( )"), ("[✓]", "[  ]"), ("[Y]", "[N]"))


class Grammar:
    def __init__(self, registers: list[Register], seed: int) -> None:
        self.rng = rng = random.Random(seed)
        self.rules: dict[str, list[str]] = {}
        # The numbered files add unusual phrases, which must not crowd out the plain wording of the others.
        self.plain: dict[str, list[str]] = {}
        for path in sorted((TRAINING / "grammar").glob("*.txt")):
            for block in path.read_text(encoding="utf-8").split("\n@")[1:]:
                name, *alternatives = block.strip().split("\n")
                self.rules.setdefault(name, []).extend(alternatives)
                if path.stem.isalpha():
                    self.plain[name] = alternatives
        # A family is a topic with phrases of its own, in the rules HABIT.ack.FAMILY and HABIT.near.FAMILY.
        self.families = [name.removeprefix("topic.") for name in self.rules if name.startswith("topic.")]
        self.registers = rng.choices(registers, k=400)
        for register in rng.choices(registers, k=2000):
            if rng.random() < 0.25:
                topics = {f"T{n}": topic for n, topic in enumerate(rng.sample(spare_topics(), rng.randint(1, 3)))}
            else:
                families = rng.sample(self.families, rng.randint(1, 4))
                topics = {name: tuple(rng.choice(self.rules[f"topic.{name}"]).split(", ")) for name in families}
            added = (Item(name, topic[0], "acknowledgement", topic) for name, topic in topics.items())
            kept = (item for item in register.items if item.reads != "acknowledgement")
            self.registers.append(structs.replace(register, items=(*kept, *added)))

    def record(self) -> Labelled:
        return _Draft(self).written()

    def expand(self, text: str) -> str:
        while True:
            text, chosen = _CHOICE.subn(lambda choice: self.rng.choice(choice[1].split("|")), text)
            if not chosen:
                return _RULE.sub(lambda rule: self.expand(self.rng.choice(self.rules[rule[1]])), text)


class _Draft:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.rng = grammar, grammar.rng
        rng = self.rng
        self.habit = rng.choice(list(_ORDER))
        self.register = rng.choice(grammar.registers)
        self.topics = {f"ack:{item.id}": item.topic for item in self.register.items if item.topic}
        # A fact's state is its tag's prefix: present, illegible, or missing (whether or not the record says so).
        self.states = {
            tag: rng.choices(["", "?", "-"], [27, 6, 67] if tag in ("guardian", "interpreter") else [78, 7, 15])[0]
            for tag in map(tag_of, self.register.vocabulary().items)
        }
        self.states["time"] = "" if self.states["date"] == "" and rng.random() < 0.35 else "-"
        self.states["refusal"] = "" if rng.random() < 0.14 else "-"
        self.day = date(2024, 6, 1) + timedelta(rng.randrange(800))
        self.withdrawn = self.day + timedelta(rng.randrange(1, 200))
        self.time = f"{rng.randint(7, 20):02}:{rng.randrange(60):02}"
        self.time_apart = rng.random() < 0.2
        self.edition = rng.choice(self.register.editions)
        self.people = {role: self._name(initial=role == "S" and rng.random() < 0.5) for role in "PSGI"}
        self.pronouns = rng.choice([("he", "his", "him"), ("she", "her", "her")])
        self.boxes = rng.choice(_BOXES)
        self.plainness = rng.choice([0.1, 0.4, 0.9])
        self.said: set[str] = set()

    def written(self) -> Labelled:
        rng, order = self.rng, _ORDER[self.habit].split()
        passages = [(-2.0, self._passage("opening")) for _ in range(rng.choice([0, 1, 1, 2]))]
        for fact in sorted(self.states, key=lambda fact: (fact == "time", rng.random())):
            state, kind = self.states[fact], fact.partition(":")[0]
            silent = state == "-" and (kind in ("time", "refusal") or rng.random() < (0.7 if kind[0] in "gi" else 0.4))
            if fact not in self.said and not silent:
                place = order.index(kind) + (rng.gauss(0, 2) if kind != "refusal" else rng.uniform(0, 5))
                family = fact.partition(":")[2]
                rule = f"ack.{family}" if family in self.grammar.families and rng.random() < 0.6 else state + kind
                passages.append((place, self._passage(rule, fact)))
        extras = {"other_edition": 0.35, "other_date": 0.55, "harmless": 0.3, "instruction": 0.12, "filler": 0.6}
        kinds = [kind for kind, chance in extras.items() for odds in (chance, chance / 4) if rng.random() < odds]
        kinds += ["filler"] * (rng.randint(4, 14) if rng.random() < 0.12 else 0)
        passages += [(rng.uniform(-1, 12), self._passage(kind)) for kind in kinds]
        passages += [(rng.uniform(0, 10), passage) for passage in self._beside_the_topics()]
        ordered = [passage for _, passage in sorted(passages, key=lambda pair: pair[0]) if passage]
        lines = getattr(self, f"_as_{self.habit}")(ordered) or [Line("Consent")]
        statuses = statuses_from(lines, self.register)
        text, tagged = lay_out(lines, self.habit, rng)
        return Labelled(
            "grammar",
            self.register,
            self.habit,
            text,
            tagged,
            self.edition.id if statuses["edition"] == "present" else None,
            self.day.isoformat() if statuses["date"] == "present" else None,
            self.time if self.states["time"] == "" else None,
            statuses,
            self.withdrawn.isoformat() if self._printed(self.withdrawn) in " ".join(text.split()) else None,
            lines=lines,
        )

    def _beside_the_topics(self) -> Iterator[list[Line]]:
        """What acknowledges none of the register's topics: other topics, and its own in another sense."""
        rng, families = self.rng, self.grammar.families
        own = [family for family in families if f"ack:{family}" in self.topics]
        others = [family for family in families if family not in own]
        rules = [f"near.{family}" for family in own if rng.random() < 0.2]
        rules += [f"ack.{family}" for family in rng.sample(others, rng.choice([0, 0, 1, 1, 2])) if own]
        for rule in rules:
            text = self.grammar.expand(rng.choice(self.grammar.rules[f"{self.habit}.{rule}"]))
            yield [self._line(unit, {"ack": "ack:elsewhere"}) for unit in text.split("//")]

    def _passage(self, rule: str, fact: str = "") -> list[Line]:
        """An expansion of the rule that agrees with the facts, and seldom repeats one."""
        rng = self.rng
        names = {"ack": fact if fact in self.topics else rng.choice(list(self.topics))}
        names["ack2"] = rng.choice([tag for tag in self.topics if tag != names["ack"]] or ["no such topic"])
        name = f"{self.habit}.{rule}"
        plain = name in self.grammar.plain and rng.random() < (0.2 if rule == "instruction" else self.plainness)
        for _ in range(40):
            text = self.grammar.expand(rng.choice((self.grammar.plain if plain else self.grammar.rules)[name]))
            # A unit may touch an edition, a date or a member of staff that is not the record's own.
            claims = [
                (mark, names.get(tag, tag))
                for mark, tag in _TAG.findall(text)
                if tag != "instruction" and not (mark == "-" and tag in ("edition", "date", "staff"))
            ]
            facts = {tag for mark, tag in claims if mark != "="}
            if all(self.states.get(tag) == mark.strip("=") for mark, tag in claims) and (
                not facts & self.said or rng.random() < 0.15
            ):
                self.said |= facts
                return [self._line(unit, names) for unit in text.split("//")]
        return []

    def _line(self, unit: str, names: dict[str, str]) -> Line:
        tags = frozenset(mark + names.get(tag, tag) for mark, tag in _TAG.findall(unit) if mark != "=")
        return Line(_VALUE.sub(lambda value: self._value(value[1], names), _TAG.sub("", unit)).strip(), tags)

    def _value(self, name: str, names: dict[str, str]) -> str:
        rng, day, patient = self.rng, self.day, self.people["P"].split()
        other = rng.choice([edition for edition in self.register.editions if edition is not self.edition])
        values: dict[str, Callable[[], str]] = {
            "E": lambda: rng.choice([*self.edition.aliases, f"{self.register.form} {self.edition.id}"]),
            "e": lambda: rng.choice([*other.aliases, f"{self.register.form} {other.id}"]),
            "bare": lambda: self.edition.id.removeprefix("v").split()[-1],
            "bare_other": lambda: other.id.removeprefix("v").split()[-1],
            "code": lambda: self.register.form,
            "W": self._when,
            "T": lambda: self.time,
            "t": lambda: f"{rng.randint(1, 11)}:{rng.choice(['00', '15', '30'])} pm",
            "d": lambda: self._near(rng.choice([-1, 1]) * rng.randint(1, 60)),
            "before": lambda: self._near(-rng.choice([0, *range(1, 20)])),
            "after": lambda: self._near(rng.choice([0, *range(1, 20)])),
            "long_before": lambda: self._printed(day - timedelta(rng.randint(90, 800))),
            "birth": lambda: self._printed(day - timedelta(rng.randint(2600, 30000))),
            "withdrawn": lambda: self._printed(self.withdrawn),
            "X": lambda: self._topic(names["ack"]),
            "Y": lambda: self._topic(names["ack2"]),
            "given": lambda: patient[0],
            "title": lambda: f"{'Mr' if self.pronouns[0] == 'he' else rng.choice(['Mrs', 'Ms', 'Ms.'])} {patient[-1]}",
            "initials": lambda: "".join(word[0] for word in patient).upper(),
            "other": lambda: self._name(rng.random() < 0.4),
            "org": lambda: f"{self._invented()} {rng.choice(['Health', 'Clinic', 'Virtual Care', 'Medical'])}",
            "invented": self._invented,
            "junk": lambda: "".join(rng.choices("#~%;/?^@..,|_*▒\ufffd¬ rnlmivdt", k=rng.randint(4, 14))).strip() + "~",
            "ticked": lambda: self.boxes[0],
            "unticked": lambda: self.boxes[1],
        }
        fixed = self.people | dict(zip(("he", "his", "him"), self.pronouns, strict=True))
        return fixed.get(name) or (self.pronouns[2] + "self" if name == "himself" else values[name]())

    def _invented(self) -> str:
        return "".join(self.rng.choices(_SYLLABLES, k=3)).title()

    def _name(self, initial: bool) -> str:
        first, last = (
            self.grammar.expand(rule).replace("$invented", self._invented()) for rule in ("<first>", "<last>")
        )
        return f"{first[0]}. {last}" if initial else f"{first} {last}"

    def _printed(self, day: date) -> str:
        spoken = self.habit == "transcript" and self.day.day % 3
        return f"the {day.day}th of {day:%B %Y}" if spoken else f"{day.day} {day:%B %Y}"

    def _near(self, days: int) -> str:
        timed = self.rng.random() < (0.5 if self.states["time"] == "" else 0.1) and self.habit == "portal"
        return self._printed(self.day + timedelta(days)) + (" 06:55" if timed else "")

    def _when(self) -> str:
        if self.states["time"] != "" or self.time_apart:
            return self._printed(self.day)
        self.said.add("time")
        return f"{self._printed(self.day)}{' ' if self.habit == 'portal' else ' at '}{self.time}"

    def _topic(self, tag: str) -> str:
        rng, topic = self.rng, self.topics[tag]
        phrase, draw = rng.choice(topic), rng.random()
        if draw < 0.2 and len(topic) > 1:
            return rng.choice([" with ", "/", " and ", " or ", " "]).join(rng.sample(topic, 2))
        if draw < 0.28 and self.habit == "portal":
            return " ".join(word[: rng.randint(3, 5)] if len(word) > 6 else word for word in phrase.split())
        return phrase

    def _as_portal(self, passages: list[list[Line]]) -> list[Line]:
        rng = self.rng
        coded = rng.random() < 0.3
        field = rng.choice(_CODED_FIELDS if coded else _FIELDS)
        joiner, shout, spaced = rng.choice(["_", "_", "", "."]), rng.random() < 0.15, rng.random() < 0.15
        lines = []
        for passage in passages:
            for line in passage:
                label, is_field, value = line.text.partition(" ::")
                if coded and is_field:
                    words = re.findall(r"\w+", label.replace("'s", ""))
                    label = joiner.join(word.lower() if joiner else word.title() for word in words)
                label = label.upper() if shout else label[:1].upper() + label[1:] if not coded else label
                text = field.format(label, value.strip().replace(" ::", ":")) if is_field else line.text
                *heading, rest = text.split("\n")
                # A label on its own line carries the tag only where it names the topic.
                about = frozenset(tag for tag in line.tags if "ack" in tag)
                lines += [*(Line(part, about) for part in heading), Line(rest.strip(), line.tags)]
            lines += [Line("")] * (spaced and rng.random() < 0.5)
        return lines

    def _as_narrative(self, passages: list[list[Line]]) -> list[Line]:
        rng = self.rng
        lines: list[Line] = []
        joining, closed = rng.choice([0.1, 0.3, 0.5]), True
        for line in (line for passage in passages for line in passage):
            clause = not line.text.endswith(".")
            text = line.text.rstrip(" ,")
            if clause and not closed and len(lines[-1].text) < 110 and rng.random() < joining:
                last = lines.pop()
                link = rng.choice([", and ", ", and ", " and ", "; ", ", ", ", but "])
                lines.append(Line(last.text[:-1] + link + text + ".", last.tags | line.tags))
            else:
                lines += [Line("")] * (bool(lines) and rng.random() < 0.06)
                lines.append(Line(text[:1].upper() + text[1:] + "." * clause, line.tags))
            closed = not clause
        return lines

    def _as_transcript(self, passages: list[list[Line]]) -> list[Line]:
        rng = self.rng
        named = rng.random() < 0.35
        speakers = {role: rng.choice(labels.split(",")) for role, labels in _SPEAKERS.items()}
        for role, tag in (("S", "staff"), ("P", ""), ("G", "guardian"), ("I", "interpreter")):
            if named and self.states.get(tag, "") == "":
                speakers[role] = self.people[role]
        turn = rng.choice(["{}: {}"] * 6 + ["[{}] {}", "{} - {}", "[00:01:10] {}: {}", "{} (0:42): {}", "{} | {}"])
        shout, joining = rng.random() < 0.2, rng.choice([0.2, 0.5, 0.8])
        lines: list[Line] = []
        previous = ""
        for line in (line for passage in passages for line in passage):
            role, words = (line.text[0], line.text[3:]) if line.text[1:3] == "> " else (previous, line.text)
            words = words.strip().replace("..", ".")
            words = re.sub(r"(?:^|[.?] )[a-z]", lambda opening: opening[0].upper(), words)
            if role == "N":
                lines.append(Line(rng.choice(["({})", "[{}]", "{}"]).format(words), line.tags))
            elif role == previous and len(lines[-1].text) < 130 and rng.random() < joining:
                last = lines.pop()
                lines.append(Line(f"{last.text} {words}", last.tags | line.tags))
            else:
                lines.append(Line(turn.format(speakers[role].upper() if shout else speakers[role], words), line.tags))
            previous = role
        return lines
