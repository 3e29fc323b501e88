"""What the panel may ask during a turn, in place of its usual controls."""

from bot.model.draft import Draft
from bot.model.forms import MOST_OPTIONS
from bot.model.parts import Button, Menu, Screen, Style, lines, row
from bot.ui import cardwords
from bot.ui.own_turn import choices, play_labels
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import Aim, may_miss_going_out
from bot.ui.taps.ways import Ways
from bot.ui.taps.wilds import wild_use
from engine import plays
from engine.cards import WILDS, Rank, spoken
from engine.moves import cards_of
from engine.views import SeatView

_WILD = "It is wild: it could help finish a book."
_YES = "**You can go out now.** If you discard, you must ask again next turn."


def turn_button(
    stem: str, label: str, action: Action, value: str = "", style: Style = Style.PLAIN
) -> Button:
    """`stem` is the start of its id."""
    return Button(label, f"{stem}:{action}" + (f":{value}" if value else ""), style)


def answer(view: SeatView, asker: str, stem: str) -> Screen:
    held = view.rules.points(view.held)
    foot = "" if view.in_foot else ", and your foot costs more"
    return [
        lines(
            f'### {asker} asks: "May I go out?"',
            f"If the hand ends now, your cards cost you {held} points{foot}.",
        ),
        cardwords.faces(view.held),
        *row(
            turn_button(stem, "Yes", Action.YES, style=Style.GO),
            turn_button(stem, "No", Action.NO),
        ),
    ]


def confirm_discard(view: SeatView, draft: Draft, stem: str) -> Screen:
    rank = draft.question
    return [
        lines(f"### Discard {spoken(rank)}?", _loss(view, draft, rank) or "That ends your turn."),
        *row(
            turn_button(stem, "Keep it", Action.BACK, style=Style.MAIN),
            turn_button(stem, f"Discard {spoken(rank)}", Action.DISCARD_WILD, rank),
        ),
    ]


def confirm_going_out(view: SeatView, play: Play, stem: str) -> Screen:
    """For a Go out that ends with a discard. Nothing is melded until the answer."""
    last = cardwords.cards_spoken(plays.left_after(view, play.after + play.placements))
    label = play_labels.button(wild_use(view, play), play_labels.VERBS[Aim.GO_OUT])
    return [
        lines(f"### Discard {last} to go out?", "That plays all your cards and ends the hand."),
        *row(
            turn_button(stem, "Back", Action.BACK),
            turn_button(stem, label, Action.GO_OUT, play.key, Style.GO),
        ),
    ]


def unmelded(view: SeatView, draft: Draft, stem: str) -> Screen:
    """Also stands for `confirm_discard`, so that a discard is asked about only once."""
    rank = draft.discarding
    cards = cardwords.cards_spoken(cards_of(draft.waiting) + draft.picks)
    label = f"Discard {spoken(rank)} anyway"
    return [
        lines(
            f"### Discard {spoken(rank)} without melding?",
            _loss(view, draft, rank),
            f"You {'set aside' if draft.waiting else 'picked'} {cards}. "
            "None of that is on the table yet, and discarding ends your turn.",
        ),
        *row(
            turn_button(stem, "Back", Action.BACK, style=Style.MAIN),
            turn_button(stem, label, Action.DISCARD_ANYWAY, rank),
        ),
    ]


def where(ahead: SeatView, draft: Draft, ways: Ways, stem: str) -> Screen:
    """Each answer tells only what sets it apart from the others."""
    each = [set(play.placements) for play in ways.plays]
    common = {
        place
        for place in set.intersection(*each)
        if all(play.placements.count(place) == 1 for play in ways.plays)
    }
    if common in each:
        common = set()
    options = choices.options(ahead, ways.plays, common)
    same = cardwords.cards_spoken(cards_of(tuple(common)))
    screen: Screen = [
        lines(
            f"### Where should {cardwords.cards_spoken(draft.picks)} go?",
            f"-# Whichever you choose, you also meld {same}." if common else "",
            "-# For other ways, go back and pick fewer cards." if len(options) < len(each) else "",
        )
    ]
    screen += [
        Menu(
            f"More places, from number {at + 1}…" if at else "Choose a place…",
            f"{stem}:{Action.PLAY}:{at}",
            tuple(options[at : at + MOST_OPTIONS]),
        )
        for at in range(0, len(options), MOST_OPTIONS)
    ]
    return [*screen, *row(turn_button(stem, "Back", Action.BACK))]


def _loss(view: SeatView, draft: Draft, discard: Rank) -> str:
    """What the discard would give up, if anything."""
    if may_miss_going_out(view, draft):
        return _YES
    return _WILD if discard in WILDS else ""
