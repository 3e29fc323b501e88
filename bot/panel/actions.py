"""What each control on the panel does."""

from dataclasses import replace
from enum import StrEnum

from bot.errors import Refusal
from bot.panel import shortcuts
from bot.panel.draft import WHERE, Draft
from bot.panel.play import Result
from bot.panel.ways import ways_to_meld
from engine import judge
from engine.cards import RANKS, WILDS, by_rank, rank_name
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
    ASK = "ask"
    YES = "yes"
    NO = "no"


def act(view: SeatView, draft: Draft, action: Action, value: str = "") -> Result:
    """Raises `Refusal` or `IllegalMove`, and then the draft is to stay as it was."""
    match action:
        case Action.DRAW | Action.ASK | Action.YES | Action.NO:
            return _checked(view, Move(view.seat, Verb(action)))
        case Action.TAKE | Action.TAKE_OTHER:
            _checked(view, Move(view.seat, Verb.DRAW))
            play = shortcuts.takes(view)[0]
            if action is Action.TAKE:
                return play.made(view)
            return Draft(picks=play.placements[0].cards, taking=True)
        case Action.DISCARD | Action.DISCARD_WILD:
            cards = by_rank(view.held).get(value)
            if value not in RANKS:
                raise Refusal("Choose a card to discard.")
            if not cards:
                raise Refusal(f"You hold no {rank_name(value, plural=True)}.")
            moves = _checked(view, Move(view.seat, Verb.DISCARD, card=cards[0]))
            if value in WILDS and action is Action.DISCARD and len(view.held) > 1:
                return replace(draft, question=value)
            return moves
        case Action.CLEAR:
            return replace(draft, picks=(), question="")
        case Action.BACK:
            return replace(draft, question="")
        case Action.TAKE_BACK:
            return Draft()

    if view.table.phase is Phase.DRAW and not draft.taking:
        raise Refusal("Draw or take the pile first.")
    if action is Action.PICK:
        return draft.tapped(view, value)
    if action is Action.PLAY:
        offered = shortcuts.shortcuts(view, draft).plays
        offered += ways_to_meld(view, draft).plays if draft.picks else ()
        for play in offered:
            if play.key == value:
                return play.made(view)
        raise Refusal("That play is no longer on offer. These are your choices now.")
    if not draft.picks:
        raise Refusal("First tap the cards you want to meld, then press **Meld**.")
    ways = ways_to_meld(view, draft)
    if (ways.obvious and action is Action.MELD) or ways.plays[0].refusal(view):
        return ways.plays[0].made(view)
    return replace(draft, question=WHERE)


def _checked(view: SeatView, move: Move) -> tuple[Move, ...]:
    judge.check(view, move)
    return (move,)
