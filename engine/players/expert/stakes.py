"""What a margin for this hand means for the whole game."""

from math import isqrt
from typing import NamedTuple

from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan

_HAND_SCORE = 3000
"""About what a side scores in a hand."""
_HAND_SPREAD = 1800
"""The standard deviation of a whole hand's margin."""
_PLAYING_ON_SPREAD = 700
"""The same for what is left of a hand in which someone could go out."""
_HIDDEN_CARDS_SPREAD = 80
"""The same for the cards that others are caught with."""


class Stakes(NamedTuple):
    lead: int
    """Over the best other side, once this hand is over."""
    hands_left: int
    spread: int
    """How uncertain the lead at the end of the game is."""

    @classmethod
    def of(cls, outlook: Outlook, plan: Plan) -> "Stakes":
        table, rules = outlook.view.table, outlook.rules
        ours = table.carried[outlook.view.side] + outlook.their_mean + plan.margin
        theirs = max(table.carried[side] + score for side, score in outlook.their_scores.items())
        if rules.target_score:
            hands_left = max(-((max(ours, theirs) - rules.target_score) // _HAND_SCORE), 0)
        else:
            hands_left = max(len(rules.minimums) - table.number - 1, 0)
        ends = plan.goes_out or outlook.last_turn
        this_hand = _HIDDEN_CARDS_SPREAD if ends else _PLAYING_ON_SPREAD
        return cls(ours - theirs, hands_left, isqrt(this_hand**2 + hands_left * _HAND_SPREAD**2))

    @property
    def lost(self) -> bool:
        return not self.hands_left and self.lead < 0

    @property
    def chance(self) -> float:
        """Of winning the game. The curve is near the normal one, in arithmetic alone."""
        edge = max(-1, min(self.lead / (2 * self.spread), 1))
        return (2 + 3 * edge - edge * edge * edge) / 4


def better_to_go_out(outlook: Outlook, out: Plan, stay: Plan) -> bool:
    """Whether going out gives the better chance of winning the game. It never goes out to lose."""
    if outlook.last_turn:
        return out.margin >= stay.margin
    now, later = Stakes.of(outlook, out), Stakes.of(outlook, stay)
    return not now.lost and now.lead * later.spread >= later.lead * now.spread
