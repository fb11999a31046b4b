"""The `model` and `cascade` arms.

A located quote shows that the record states a value, not that it is the one signed. So each reading of a model's
carries the local reader's as its `second`, and the station clears a visit only where both do.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import tee
from math import prod

from msgspec import structs

from ..judge.reading import Reading, values_of
from ..judge.station import judge
from ..readers import REVIEW_BELOW
from ..readers.editions import EditionFinder
from ..runs.arms import Job, OfflineArm, Read, anchored
from ..runs.cases import decode_reading, load_visits, visit_of
from ..store.database import Ledger
from ..store.findings import visits_on_record
from ..store.registers import stored_register
from ..store.settings import REVIEW_CONFIDENCE, setting, threshold
from .calls import Caller, Question
from .excerpt import Excerpter
from .grounding import Grounding
from .limits import Limits
from .prompt import Prompt, Prompts
from .reply import Reply
from .server import Source

# Raise this when a prompt, or the way a reply becomes a reading, changes.
_VERSION = 1
AGREEMENT_FLOOR, NO_FLOOR = "agreement_floor", "off"


class ModelArm:
    """A call for each visit and record."""

    name = "model"
    per_visit = True

    def __init__(self, db: Ledger, source: Source, limits: Limits, cluster: str | None = None) -> None:
        self.caller = Caller(db, source, limits)
        self._db = db
        self._register = stored_register(db)
        self.vocabulary = self._register.vocabulary()
        self._local = OfflineArm("local", self.vocabulary, cluster)
        self._finder = EditionFinder(self.vocabulary)
        self._prompts = Prompts(self._register)
        floor = setting(db, AGREEMENT_FLOOR, NO_FLOOR)
        self._floor = None if floor == NO_FLOOR else float(floor)
        self.version = f"{self.name}-{_VERSION}+{self._local.version}"
        self.settings: Mapping[str, object] = {
            "model": source.model,
            "server": source.address,
            AGREEMENT_FLOOR: self._floor,
        }

    def read(self, batches: Iterable[list[Job]]) -> Iterator[list[Read]]:
        for settled, questions, locals_ in self.triage(batches):
            yield settled
            for replies in self.caller.ask(questions):
                readings = [self._reading(questions[n], reply, locals_[n]) for n, reply in replies.items()]
                yield anchored([questions[n].job for n in replies], readings, self.vocabulary)

    def triage(self, batches: Iterable[list[Job]]) -> Iterator[tuple[list[Read], list[Question], list[Reading]]]:
        """For each batch: the local readings that stand, the questions for the rest, and their local readings."""
        ours, theirs = tee(batches)
        for reads, jobs in zip(self._local.read(theirs), ours, strict=True):
            settled, questions, locals_ = [], [], []
            for job, read in zip(jobs, reads, strict=True):
                local = decode_reading(read.reading)
                if prompt := self._prompt(job, local):
                    questions.append(Question(job, prompt))
                    locals_.append(local)
                else:
                    settled.append(read)
            yield settled, questions, locals_

    def _prompt(self, job: Job, local: Reading) -> Prompt | None:
        assert job.visit is not None
        return self._prompts.full(job.visit, job.text)

    def _reading(self, question: Question, reply: Reply, local: Reading) -> Reading:
        if reply.answer is None:
            return Reading(failure=reply.error)
        grounding = Grounding(question.job.text, local, self.vocabulary, self._finder)
        reading = grounding.reading(reply.answer)
        if self.per_visit:
            reading = structs.replace(reading, claim=grounding.claim(reply.answer, reading, reply.breach))
        if local.refusal and not reading.refusal:
            # A reviewer must see the line, and no model may talk it away.
            reading = structs.replace(reading, refusal=True, refusal_span=local.refusal_span, refused=local.refused)
        agreed = values_of(reading) == values_of(local) and question.prompt.record == question.job.text
        trusted = agreed and self._floor is not None and _sureness(local) >= self._floor
        return structs.replace(reading, second=None if trusted else local)


class CascadeArm(ModelArm):
    """A call, for a reading alone, for each record that the local reader is unsure of."""

    name = "cascade"
    per_visit = False

    def __init__(self, db: Ledger, source: Source, limits: Limits, cluster: str | None = None) -> None:
        super().__init__(db, source, limits, cluster)
        self._review_below = threshold(db, REVIEW_CONFIDENCE, REVIEW_BELOW)
        self._excerpter = Excerpter(self.vocabulary)
        self.settings = {**self.settings, "ask_below": self._review_below}

    def _prompt(self, job: Job, local: Reading) -> Prompt | None:
        if _sureness(local) >= self._review_below or not self._leaves_doubt(job.record, local):
            return None
        return self._prompts.short(self._excerpter.excerpt(job.text, local))

    def _leaves_doubt(self, record: int, local: Reading) -> bool:
        """Doubt about an item that applies to none of the record's visits is not worth a call."""
        visits = map(visit_of, load_visits(self._db, visits_on_record(self._db, record)).values())
        results = (judge(visit, local, self._register, self._review_below) for visit in visits)
        return any(result.reasons & {"low-confidence", "unanchored"} for result in results)


def _sureness(reading: Reading) -> float:
    """That all of it is right, whichever items apply."""
    return 0.0 if reading.unanchored else reading.confidence * prod(item.confidence for item in reading.items.values())
