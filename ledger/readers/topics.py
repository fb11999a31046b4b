"""How well each unit matches the topic of each acknowledgement. Every number here is whole."""

import re
from collections.abc import Sequence

import numpy as np

from ledger.judge.register import Term

from .arrays import ONE, Array, most
from .plain import plain
from .words import rows_of, stems_of, words

MATCHES = 5  # ways in which a unit may match a topic
MATCHES_IN_CONTEXT = 5 * MATCHES
_COMMON_WORDS = 700
_NOT_A_TOPIC = re.compile(r"\b(?:acknowledg\w*|statement|notice|clause|the|an?|of|to|in|and|or|is|are|be|for)\b")


class Topics:
    """The acknowledgement items of a register, as words to compare tokens with."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = [term for term in terms if term.reads == "acknowledgement"]
        phrases = [[_phrase(text) for text in (*term.topic, term.name)] for term in self.terms]
        flat = [phrase for topic in phrases for phrase in topic]
        spelled = [word for phrase in flat for word in phrase]
        self.tokens = np.array([words().tokens(word)[0] for word in spelled], np.int64)
        short = [(n, words().tokens(word[:k])[0]) for n, word in enumerate(spelled) for k in range(3, len(word) - 2)]
        self._short_words, self._short_tokens = np.array(short, np.int64).reshape(-1, 2).T
        rows = rows_of(self.tokens)
        self._vectors = words().vectors[rows].astype(np.float32)
        self._rarity = words().rarity[rows].astype(np.float32)
        word_phrase = np.repeat(np.arange(len(flat)), [len(phrase) for phrase in flat])
        self._topic_phrase = np.cumsum([0, *map(len, phrases)])[:-1]
        self.topic_word = np.searchsorted(word_phrase, self._topic_phrase)
        # A phrase is matched by the share of its words that are there, rare ones counting for more.
        shares = (word_phrase[:, None] == np.arange(len(flat))) * self._rarity[:, None]
        self._shares = np.rint(ONE * shares / shares.sum(0)).astype(np.float32)
        centres = np.add.reduceat(self._vectors * self._rarity[:, None], self.topic_word)
        self.centres = np.rint(127 * centres / np.linalg.norm(centres, axis=1, keepdims=True).clip(1))

    def match(self, kinds: Array, token_kind: Array, unit_token: Array) -> tuple[Array, Array, Array]:
        """Whether each kind of token is a topic's word; and for each unit and topic, the nearest token and the fit."""
        if not self.terms:
            nothing = np.zeros((len(unit_token), 0, MATCHES), np.float32)
            return np.zeros(len(kinds), bool), np.zeros(0, np.int64), nothing
        rows, stems = rows_of(kinds), stems_of(kinds)
        same_stem = stems[:, None] == stems_of(self.tokens)
        # Exports shorten words: FIN RESP for financial responsibility.
        uncommon = np.flatnonzero((rows == 0) | (rows > _COMMON_WORDS))
        kind, short = np.nonzero(stems[uncommon, None] == stems_of(self._short_tokens))
        same_stem[uncommon[kind], self._short_words[short]] = True

        vectors, cosine = words().vectors[rows].astype(np.float32), np.float32(ONE / 127**2)
        likeness = np.rint((vectors @ self._vectors.T * cosine - 16) * 1.25).clip(0, ONE - 4)
        likeness[same_stem] = ONE
        weighted = np.maximum.reduceat(np.rint(likeness * self._rarity / 32), self.topic_word, axis=1)
        central = np.rint(vectors @ self.centres.T * cosine * 1.5 - 16).clip(0)

        ranked = (weighted + central).astype(np.int64)[token_kind] << 32 | np.arange(len(token_kind))[:, None]
        pair_token = np.maximum.reduceat(ranked, unit_token) & 0xFFFFFFFF
        nearest = most(likeness, unit_token, token_kind)
        by_phrase = np.stack([(nearest == ONE) @ self._shares, np.rint(nearest @ self._shares / ONE)], axis=2)
        best, topic = token_kind[pair_token], np.arange(len(self.terms))
        by_word = [weighted[best, topic], central[best, topic], np.add.reduceat(central[token_kind], unit_token) // 3]
        matches = np.dstack([np.maximum.reduceat(by_phrase, self._topic_phrase, axis=1), *by_word]).clip(0, 2 * ONE)
        return (same_stem & (self._rarity > 16)).any(1), pair_token.ravel(), matches


def in_context(matches: Array, unit_record: Array, record_unit: Array) -> Array:
    """For each unit and topic: its own matches, the best rival topic's, its neighbours' and the record's best."""
    ordered = np.sort(np.concatenate([matches, np.zeros((len(matches), 1, MATCHES), np.float32)], axis=1), axis=1)
    rival = np.where(matches == ordered[:, -1:], ordered[:, -2:-1], ordered[:, -1:]) if matches.size else matches
    before = np.roll(matches, 1, axis=0)
    before[record_unit] = 0
    after = np.roll(matches, -1, axis=0)
    after[record_unit - 1] = 0
    anywhere = np.maximum.reduceat(matches, record_unit)[unit_record]
    return np.dstack([matches, rival, before, after, anywhere]).reshape(-1, MATCHES_IN_CONTEXT)


def _phrase(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _NOT_A_TOPIC.sub(" ", plain(text).lower())) or ["acknowledgement"]
