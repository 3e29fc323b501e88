"""What each control on the panel does."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from bot.model.draft import WHERE, Draft
from bot.runtime.errors import Refusal
from bot.ui.taps import first_meld, shortcuts
from bot.ui.taps.play import Play, Result
from bot.ui.taps.ways import ways_to_meld
from engine import judge
from engine.cards import RANKS, WILDS, Rank, by_rank, rank_name
from engine.moves import Move, Verb
from engine.views import Phase, SeatView


class Action(StrEnum):
    """These words are in the ids of buttons already posted, so they never change."""

    DRAW = "draw"
    TAKE = "take"
    TAKE_OTHER = "takeother"
    PICK = "pick"
    CLEAR = "clear"
    MELD = "meld"
    WHERE = "where"
    PLAY = "play"
    TAKE_BACK = "takeback"
    BACK = "back"
    DISCARD = "discard"
    DISCARD_WILD = "discardwild"
    DISCARD_ANYWAY = "discardanyway"
    ASK = "ask"
    YES = "yes"
    NO = "no"


def act(
    view: SeatView, draft: Draft, action: Action, value: str = "", *, confirming: bool = False
) -> Result:
    """Raises `Refusal` or `IllegalMove`, and then the draft is to stay as it was.

    `confirming` asks before any discard, as it always does before a wild's.
    """
    draft = replace(draft, question="", discarding="")
    match action:
        case Action.DRAW | Action.ASK | Action.YES | Action.NO:
            return _checked(view, Move(view.seat, Verb(action)))
        case Action.TAKE | Action.TAKE_OTHER:
            _checked(view, Move(view.seat, Verb.DRAW))
            play = shortcuts.takes(view)[0]
            if action is Action.TAKE:
                return play.made(view)
            return Draft(picks=play.placements[0].cards, taking=True)
        case Action.DISCARD | Action.DISCARD_WILD | Action.DISCARD_ANYWAY:
            cards = by_rank(view.held).get(value)
            if value not in RANKS:
                raise Refusal("Choose a card to discard.")
            if not cards:
                raise Refusal(f"You hold no {rank_name(value, plural=True)}.")
            moves = _checked(view, Move(view.seat, Verb.DISCARD, card=cards[0]))
            if action is Action.DISCARD and _passes_up_a_meld(view, draft, value):
                return replace(draft, discarding=value)
            doubtful = confirming or (value in WILDS and len(view.held) > 1)
            if action is Action.DISCARD and doubtful:
                return replace(draft, question=value)
            return moves
        case Action.CLEAR:
            return replace(draft, picks=())
        case Action.BACK:
            return draft
        case Action.TAKE_BACK:
            return Draft()

    if view.table.phase is Phase.DRAW and not draft.taking:
        raise Refusal("Draw or take the pile first.")
    if action is Action.PICK:
        return draft.tapped(view, value)
    if action is Action.PLAY:
        for play in _on_offer(view, draft):
            if play.key == value:
                return play.made(view)
        raise Refusal("That play is no longer on offer. These are your choices now.")
    if not draft.picks:
        raise Refusal("First tap the cards you want to meld, then press **Meld**.")
    ways = ways_to_meld(view, draft)
    if (ways.obvious and action is Action.MELD) or ways.refusal:
        return ways.plays[0].made(view)
    return replace(draft, question=WHERE)


def _on_offer(view: SeatView, draft: Draft) -> Iterator[Play]:
    if draft.picks:
        yield from ways_to_meld(view, draft).plays
    yield from shortcuts.each_shortcut(view, draft)


def _passes_up_a_meld(view: SeatView, draft: Draft, rank: Rank) -> bool:
    """Whether discarding would leave behind a meld that the player has begun and could make.

    Picking a rank is also a way of choosing it for the discard.
    """
    if not view.melds and first_meld.most_points(view) < view.minimum:
        return False
    if draft.waiting:
        return True
    others = {each: cards for each, cards in by_rank(draft.picks).items() if each != rank}
    if not others:
        return False
    rest = [card for cards in others.values() for card in cards]
    meant = dict.fromkeys(map(tuple, (*others.values(), rest, draft.picks)))
    return any(not ways_to_meld(view, Draft(picks)).refusal for picks in meant)


def _checked(view: SeatView, move: Move) -> tuple[Move, ...]:
    judge.check(view, move)
    return (move,)
