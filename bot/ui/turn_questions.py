"""What the panel may ask during a turn, in place of its usual controls."""

from bot.model.draft import Draft
from bot.model.parts import Beside, Button, Menu, Option, Screen, Style, lines, row
from bot.ui import cardwords, choices
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import MENU_SIZE
from bot.ui.taps.ways import Ways
from engine import plays
from engine.cards import WILDS, Rank, spoken
from engine.moves import cards_of
from engine.views import SeatView

_MOST_BESIDE, _LONGEST_BESIDE = 6, 450
"""More answers than this, or more characters in them, go in a menu."""
_WILD = "It is wild: it could help finish a book."


def turn_button(
    stem: str, label: str, action: Action, value: str = "", style: Style = Style.PLAIN
) -> Button:
    """`stem` is the start of its id."""
    return Button(label, f"{stem}:{action}" + (f":{value}" if value else ""), style)


def answer(view: SeatView, asker: str, stem: str) -> Screen:
    held = view.rules.points(view.held)
    foot = "" if view.in_foot else ", and your whole foot"
    return [
        lines(
            f'### {asker} asks: "May I go out?"',
            f"If the hand ends now, your cards count against your side: {held} points{foot}.",
        ),
        cardwords.faces(view.held),
        *row(
            turn_button(stem, "Yes", Action.YES, style=Style.GO),
            turn_button(stem, "No", Action.NO, style=Style.DANGER),
        ),
    ]


def confirm_discard(rank: Rank, stem: str) -> Screen:
    return [
        lines(f"### Discard {spoken(rank)}?", _WILD if rank in WILDS else "That ends your turn."),
        *row(
            turn_button(stem, "Keep it", Action.BACK, style=Style.MAIN),
            turn_button(stem, f"Discard {spoken(rank)}", Action.DISCARD_WILD, rank, Style.DANGER),
        ),
    ]


def confirm_going_out(view: SeatView, play: Play, stem: str) -> Screen:
    """For a Go out that ends with a discard. Nothing is melded until the answer."""
    last = cardwords.cards_spoken(plays.left_after(view, play.after + play.placements))
    return [
        lines(f"### Discard {last} to go out?", "That plays all your cards and ends the hand."),
        *row(
            turn_button(stem, "Back", Action.BACK, style=Style.MAIN),
            turn_button(stem, "Go out", Action.GO_OUT, play.key, Style.GO),
        ),
    ]


def unmelded(draft: Draft, stem: str) -> Screen:
    """Also stands for `confirm_discard`, so that a discard is asked about only once."""
    rank = draft.discarding
    cards = cardwords.cards_spoken(cards_of(draft.waiting) + draft.picks)
    label = f"Discard {spoken(rank)} anyway"
    return [
        lines(
            f"### Discard {spoken(rank)} without melding?",
            _WILD if rank in WILDS else "",
            f"You {'set aside' if draft.waiting else 'picked'} {cards}. "
            "None of that is on the table yet, and discarding ends your turn.",
        ),
        *row(
            turn_button(stem, "Back", Action.BACK, style=Style.MAIN),
            turn_button(stem, label, Action.DISCARD_ANYWAY, rank, Style.DANGER),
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
    length = sum(len(option.label + option.note) for option in options)
    if len(options) <= _MOST_BESIDE and length <= _LONGEST_BESIDE:
        wilds_on = {
            play.key: cardwords.wilds_go_on(ahead, play.alone, common) for play in ways.plays
        }
        screen += _beside(options, [wilds_on[option.value] for option in options], stem)
    else:
        screen += [
            Menu(
                f"More places, from number {at + 1}…" if at else "Choose a place…",
                f"{stem}:{Action.PLAY}:{at}",
                tuple(options[at : at + MENU_SIZE]),
            )
            for at in range(0, len(options), MENU_SIZE)
        ]
    return [*screen, *row(turn_button(stem, "Back", Action.BACK))]


def _beside(options: list[Option], wilds_on: list[list[str]], stem: str) -> list[Beside]:
    """The buttons are named for the meld that gets the wilds, if that tells them apart."""
    names = [melds[0] for melds in wilds_on if len(melds) == 1]
    named = len(set(names)) == len(options)
    return [
        Beside(
            lines(f"**{'' if named else f'#{at + 1} '}{option.label}**", f"-# {option.note}"),
            turn_button(
                stem,
                f"Meld on {names[at]}" if named else f"Meld #{at + 1}",
                Action.PLAY,
                option.value,
                Style.GO,
            ),
        )
        for at, option in enumerate(options)
    ]
