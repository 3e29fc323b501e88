"""The learner's opponent. It shows what melds look like, feeds the pile, and never goes out."""

from engine import legality, plays
from engine.cards import RANK_OF, WILD_CARDS
from engine.moves import Move, Verb
from engine.views import Phase, SeatView

_GIFTS = ("6", "Q", "Q", "Q", "9", "4", "K")
"""The rank it likes to throw on each of its turns, round and round."""


def choose(view: SeatView) -> Move:
    if view.table.phase is Phase.DRAW:
        return Move(view.seat, Verb.DRAW)
    spare = [card for card in view.held if RANK_OF[card] not in _GIFTS]
    laid = plays.lay_naturals(view.rules, view.melds, spare)
    move = plays.melding(view, laid)
    if laid and len(plays.left_after(view, laid)) > 1 and legality.is_legal(view, move):
        return move
    gift = _GIFTS[view.table.turns_played // 2 % len(_GIFTS)]
    card = min(view.held, key=lambda card: (RANK_OF[card] != gift, card in WILD_CARDS))
    return Move(view.seat, Verb.DISCARD, card=card)
