"""The parts of a long record that bear on a reading, so that `cascade` need not pay for its boilerplate."""

import re

from ..judge.reading import Reading
from ..judge.register import Vocabulary
from ..readers.scan import scanner_for

LONGEST_WHOLE_RECORD = 1500  # characters
_GAP = "[...]"
_CUES = (
    r"\bsign|e-?sig|/s/|witness|countersign|guardian|parent|mother|father|interpret|scope|\bi (?:agree|consent)"
    r"|refus|declin|withdr[ae]w|revo[kc]|rescind|illegib|unreadab|inaudib"
)


class Excerpter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._scanner = scanner_for(vocabulary)
        topics = [re.escape(topic.lower()) for item in vocabulary.items for topic in item.topic]
        self._cues = re.compile("|".join([_CUES, *topics]))

    def excerpt(self, text: str, local: Reading) -> str:
        """Every unit that `local` cites, then those that name an edition or a date, then those with a cue."""
        if len(text) <= LONGEST_WHOLE_RECORD:
            return text
        spans, units = self._scanner.scan(text)
        cited = {local.edition_span, local.date_span, local.time_span, local.refusal_span}
        cited |= {item.span for item in local.items.values()}
        kept = {number for number, span in enumerate(spans) if span in cited}
        valued = [number for number, unit in enumerate(units) if any(not found.bare for found in unit.editions)]
        valued += [number for number, unit in enumerate(units) if unit.dates]
        cued = [number for number, unit in enumerate(units) if self._cues.search(unit.text.lower())]

        sizes = [end - start for start, end in spans]
        room = LONGEST_WHOLE_RECORD - sum(sizes[number] for number in kept)
        # Boilerplate runs long, and what was filled in or answered is short.
        for number in sorted(valued, key=sizes.__getitem__) + sorted(cued, key=sizes.__getitem__):
            if number not in kept and sizes[number] <= room:
                kept.add(number)
                room -= sizes[number]
        pieces = []
        for number, (start, end) in enumerate(spans):
            if number in kept:
                pieces.append(text[start:end])
            elif number == 0 or number - 1 in kept:
                pieces.append(_GAP)
        return "\n".join(pieces)
