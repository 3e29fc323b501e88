"""What each control on the panel does."""

from dataclasses import replace
from enum import StrEnum
from itertools import chain

from bot.model.draft import GO_OUT, WHERE, Draft
from bot.runtime.errors import Refusal
from bot.ui.taps import shortcuts
from bot.ui.taps.play import Play, Result
from bot.ui.taps.ways import ways_to_meld
from engine import legality, plays
from engine.cards import RANK_OF, RANKS, WILDS, Rank, by_rank, rank_name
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
    GO_OUT = "goout"
    ASK = "ask"
    YES = "yes"
    NO = "no"


def act(
    view: SeatView, draft: Draft, action: Action, value: str = "", *, confirming: bool = False
) -> Result:
    """Raises `Refusal` or `IllegalMove`, and then the draft is to stay as it was.

    `confirming` asks before any discard, as it always does before a wild's.
    """
    agreed = _answers(draft, action, value)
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
            asked = None if agreed else before_discarding(view, draft, value, confirming=confirming)
            return asked or moves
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
    if (action, value) == (Action.PLAY, shortcuts.KEEP_WILDS):
        return draft
    if action in (Action.PLAY, Action.GO_OUT):
        play = _on_offer(view, draft, value)
        if play.then_discard and not agreed:
            (last,) = plays.left_after(view, play.after + play.placements)
            if _is_doubtful(RANK_OF[last], confirming=confirming):
                return replace(draft, question=GO_OUT)
        return play.made(view)
    if not draft.picks:
        raise Refusal("First tap the cards you want to meld, then press **Meld**.")
    ways = ways_to_meld(view, draft)
    if (ways.obvious and action is Action.MELD) or ways.refusal:
        return ways.plays[0].made(view)
    return replace(draft, question=WHERE)


def before_discarding(
    view: SeatView, draft: Draft, rank: Rank, *, confirming: bool
) -> Draft | None:
    """The draft that asks about this discard, if it is to be asked about."""
    if draft.waiting or _has_picked_a_meld(view, draft, rank):
        return replace(draft, question="", discarding=rank)
    if _is_doubtful(rank, confirming=confirming) or shortcuts.may_miss_going_out(view, draft):
        return replace(draft, question=rank, discarding="")
    return None


def _is_doubtful(rank: Rank, *, confirming: bool) -> bool:
    return confirming or rank in WILDS


def _answers(draft: Draft, action: Action, value: str) -> bool:
    """Whether it says yes to the question now open. A yes to an earlier one is asked again."""
    return (action, value) in (
        (Action.DISCARD_WILD, draft.question),
        (Action.DISCARD_ANYWAY, draft.discarding),
    ) or (action, draft.question) == (Action.GO_OUT, GO_OUT)


def _on_offer(view: SeatView, draft: Draft, key: str) -> Play:
    for_picks = ways_to_meld(view, draft).plays if draft.picks else ()
    for play in chain(for_picks, shortcuts.each_shortcut(view, draft)):
        if play.key == key:
            return play
    raise Refusal("That play is no longer on offer. These are your choices now.")


def _has_picked_a_meld(view: SeatView, draft: Draft, discard: Rank) -> bool:
    """Whether Meld would take the picks: all, all but the discard, or one rank of them."""
    groups, wilds = by_rank(draft.picks), plays.wilds_in(draft.picks)
    meant = [draft.picks, [card for card in draft.picks if RANK_OF[card] != discard]]
    meant += groups.values()
    meant += (cards + wilds[:1] for rank, cards in groups.items() if rank not in WILDS)
    tried = dict.fromkeys(tuple(picks) for picks in meant if picks)
    return any(not ways_to_meld(view, Draft(picks)).refusal for picks in tried)


def _checked(view: SeatView, move: Move) -> tuple[Move, ...]:
    legality.check(view, move)
    return (move,)
