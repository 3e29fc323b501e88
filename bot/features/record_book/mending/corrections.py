"""New totals for one hand of a game that has no scorepad. All of it fits in a control's id."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

from bot.features.record_book.screens import side_name
from bot.model import sums
from bot.model.forms import MOST_FIELDS, Answers
from bot.model.parts import lines
from bot.model.result import Result
from bot.model.sums import Unreadable
from bot.ui.controls import UnknownControl

_USUAL = 3
"""Within so many times the highest of the old scores, 11,885 is one number and not two."""
_MARK = 4
"""Characters of `seen` for each side."""


class Correction(NamedTuple):
    hand: int
    sides: range
    """Those on one form."""
    seen: str
    """A digest of each one's score, as they were shown it."""
    scores: dict[int, int]
    """By side. One that is left out keeps its score."""

    @classmethod
    def of(cls, result: Result, hand: int, first: int) -> "Correction":
        """One that changes nothing yet, for the sides from `first` on."""
        sides = range(result.rules.sides)[first : first + MOST_FIELDS]
        if hand >= len(result.hands) or not sides:
            raise UnknownControl
        totals = result.hands[hand].totals
        return cls(hand, sides, "".join(_mark(totals[side]) for side in sides), {})

    def filled_in(self, result: Result, answers: Answers) -> tuple["Correction", bool]:
        """With whether a line could have been meant as two scores."""
        typed = {side: text for side in self.sides if (text := answers.text(str(side)).strip())}
        scores, faults = {}, []
        for side, text in typed.items():
            try:
                scores[side] = sums.points(text)
            except Unreadable as fault:
                faults.append(f"- **{side_name(result, side)}:** {fault}")
        if faults or not scores:
            raise Unreadable(
                lines(*faults) or "The form was empty. For a score of nothing, type 0."
            )
        usual = _USUAL * max(map(abs, result.hands[self.hand].totals))
        doubted = (
            sums.may_be_two_scores(text) and (sums.terms(text)[1:] or abs(scores[side]) > usual)
            for side, text in typed.items()
        )
        return self._replace(scores=scores), any(doubted)

    @property
    def packed(self) -> str:
        return ",".join(str(self.scores.get(side, "")) for side in self.sides)

    def unpacked(self, packed: str) -> "Correction":
        try:
            given = zip(self.sides, packed.split(","), strict=True)
            return self._replace(scores={side: sums.points(text) for side, text in given if text})
        except (ValueError, Unreadable):
            raise UnknownControl from None

    def crosses(self, result: Result) -> bool:
        """Whether it would write over a score that has changed since they saw it."""
        totals = result.hands[self.hand].totals
        return any(
            totals[side] != score
            and not self.seen.startswith(_mark(totals[side]), self.sides.index(side) * _MARK)
            for side, score in self.scores.items()
        )

    def applied_to(self, result: Result) -> Result:
        hands = list(result.hands)
        scores = (self.scores.get(*each) for each in enumerate(hands[self.hand].scores))
        hands[self.hand] = hands[self.hand]._replace(scores=tuple(scores))
        return replace(result, hands=tuple(hands))


def _mark(score: int) -> str:
    return hashlib.blake2b(str(score).encode()).hexdigest()[:_MARK]
