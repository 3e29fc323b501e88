"""The words above the controls of a turn."""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from textwrap import wrap

from bot.model.draft import Draft
from bot.model.parts import capitalised, lines
from bot.ui import cardwords
from bot.ui.own_turn import choices
from bot.ui.taps import first_meld, shortcuts
from bot.ui.taps.play import Play
from bot.ui.taps.ways import Ways
from engine import events, legality
from engine.cards import RANK_OF, RED_THREE, WILDS, rank_name, spoken
from engine.errors import MustKeepCards
from engine.melds import books_missing
from engine.moves import cards_of
from engine.views import Consent, SeatView
from renders.wording import counted

_LINE_FITS = {"###": 31, "": 36, "-#": 40}
"""The characters that a narrow phone shows on one line of each size."""
_USUAL_LINES = 2
_KEEP_TWO = "Keep two cards until you can go out."
_BLANK_LINE = "\n-# \u200b"


def taking(view: SeatView, play: Play) -> str:
    """What Take pile would do."""
    *buried, top = view.table.pile_on_offer
    rest = f", and gives you {cardwords.cards_spoken(buried)}" if buried else ""
    laid = cards_of(play.placements)
    mates = f"with {cardwords.cards_spoken(laid)} of yours" if laid else "by itself"
    if [RANK_OF[card] for card in laid] == [RANK_OF[top]] * 2:
        mates = "with two of yours"
    what = f"**Take pile** melds its {rank_name(RANK_OF[top])} {mates}{rest}."
    if view.melds:
        waits = " It waits until you meld your last card too." if play.waits else ""
        return lines(what, f"-# {capitalised(cardwords.play_effect(view, play))}.{waits}")
    worth, minimum = view.rules.points((*laid, top)), view.minimum
    if worth >= minimum:
        return lines(what, f"-# You would meld {worth} points, enough for your first meld.")
    return lines(
        what,
        f"-# You would meld {worth} of the {minimum} points needed, so you then add more "
        "from your hand.",
    )


def consent(view: SeatView) -> str:
    return {
        Consent.GIVEN: "**The answer is yes:** you may go out this turn.",
        Consent.REFUSED: "**The answer is no**, for this turn.",
    }.get(view.table.consent, "")


def playing(view: SeatView, draft: Draft, spelled: str, picked: tuple[Ways, str] | None) -> str:
    """As tall with cards picked as without, so that a tap moves nothing.

    `spelled`, and the words in `picked`, are what the green button has no room to say.
    """
    state = "too short to draw from" if view.table.stock else "empty"
    last = f"**The stock is {state}: the hand ends with this turn.**" * view.table.last_turn
    if draft.waiting or draft.taking:
        lead = _waiting(view, draft) if draft.waiting else _pairing(view)
        resting, height = lines(lead, spelled), _lines_taken(lead) + 1 + bool(draft.waiting)
        if not draft.waiting:
            heading = lines(lead, f"{_picked(view, draft)}.")
        elif picked and not picked[0].refusal:
            heading = _waiting(view, draft, view.rules.points(draft.picks))
        else:
            heading = lead
    else:
        resting, height = lines(_unpicked(view, spelled), last), _USUAL_LINES
        heading = lines(f"### {_picked(view, draft)}", last)
    height = max(height, _lines_taken(resting))
    told = resting
    if picked:
        ways, about = picked
        cards = cardwords.cards_spoken(draft.picks)
        if cards not in heading and not about:
            heading = lines(heading, f"-# {capitalised(cards)}.")
        room = height - _lines_taken(heading)
        told = lines(heading, _about_picks(view, draft, ways, about, room))
    return told + _BLANK_LINE * (height - _lines_taken(told))


@lru_cache(maxsize=1024)
def _lines_taken(text: str) -> int:
    """On a phone, roughly."""
    taken = 0
    for line in text.replace("**", "").splitlines():
        mark, _, words = line.partition(" ") if line.startswith(("#", "-#")) else ("", "", line)
        taken += len(wrap(words, _LINE_FITS[mark]))
    return taken


def _unpicked(view: SeatView, spelled: str) -> str:
    can_meld, since = shortcuts.can_meld(view), _since_last_play(view)
    kinds = {type(event) for event in since}
    foot = "You picked up your foot" * (events.PickedUpFoot in kinds)
    drew = events.Drew in kinds and view.fresh
    arrived = f"You drew {cardwords.cards_spoken(view.fresh)}" if drew else foot
    usual = "Meld if you like, then discard" if can_meld else "Now discard one card"
    told = lines(f"**{foot}.**" if foot and drew else "", _going_out(view), spelled)
    if not can_meld:
        told = lines(told, _why_no_meld(view, then_discard=bool(arrived)))
    how = "Tap cards to meld them, or discard." if arrived else "Tap cards to pick them."
    told = lines(f"### {arrived or usual}", told or how)
    laid = sum(event.count for event in since if isinstance(event, events.LaidRedThrees))
    if laid and _lines_taken(told) <= _USUAL_LINES:
        return lines(told, f"-# You laid down {spoken(RED_THREE, laid)}.")
    return told


def _since_last_play(view: SeatView) -> list[events.Event]:
    mine = (event for event in reversed(view.table.events) if event.seat == view.seat)
    return list(takewhile(lambda e: not isinstance(e, events.Discarded | events.Melded), mine))


def _why_no_meld(view: SeatView, *, then_discard: bool) -> str:
    with_more = replace(view, held=(*view.held, "3S", "3S"))
    if view.in_foot and shortcuts.can_meld(with_more):
        return _KEEP_TWO + " Now discard one." * then_discard
    if not view.melds and (most := first_meld.most_points(view)):
        reach = f"Your melds would make only {most} of the {view.minimum} points needed."
        return reach + " Now discard." * then_discard
    return "Nothing to meld." + " Now discard." * then_discard


def _picked(view: SeatView, draft: Draft) -> str:
    worth = "" if view.melds else f" ({view.rules.points(draft.picks)} points)"
    full = f"Picked: {cardwords.cards_spoken(draft.picks)}{worth}"
    fits = len(full) <= _LINE_FITS["###"]
    return full if fits else f"Picked: {counted(len(draft.picks), 'card')}{worth}"


def _about_picks(view: SeatView, draft: Draft, ways: Ways, spelled: str, room: int) -> str:
    """`room` is in lines."""
    if ways.refusal:
        told = f"-# {ways.refusal}"
        if isinstance(ways.refusal, MustKeepCards) and _lacks_books(view, ways.plays[0]):
            return f"-# {_KEEP_TWO}"
        rule, semicolon, _ = told.partition("; ")
        return f"{rule}." if semicolon and _lines_taken(told) > room else told
    if spelled or room < 1:
        return spelled
    wilds_only = RANK_OF[draft.picks[0]] in WILDS
    return "Tap a wild again for one more." if wilds_only else "Tap again to put one back."


def _lacks_books(view: SeatView, play: Play) -> bool:
    melds = legality.melds_after(view, play.after + play.placements, taking=play.taking)
    return bool(books_missing(view.rules, melds))


def _going_out(view: SeatView) -> str:
    """The partner's answer, or what bars going out though the books are made.

    The picture says which books are needed.
    """
    if books_missing(view.rules, view.melds) or not view.in_foot:
        given = view.table.consent is Consent.GIVEN
        return "**The answer is yes**, once you have your books." if given else consent(view)
    obstacle = legality.going_out_obstacle(view, view.melds)
    goal = f"To go out, {obstacle}" + ("" if obstacle.endswith('?"') else ".") if obstacle else ""
    return consent(view) or goal


def _pairing(view: SeatView) -> str:
    top = rank_name(RANK_OF[view.table.pile[-1]])
    return lines(
        "### Taking the pile", f"Pick the cards that go with its {top}, then press **Meld**."
    )


def _waiting(view: SeatView, draft: Draft, picked: int = 0) -> str:
    """`picked` is what the picked cards would add, in points."""
    what = choices.told(view, Play(draft.waiting, taking=draft.taking))
    if draft.taking:
        what += f", with the pile’s {rank_name(RANK_OF[view.table.pile[-1]])}"
    worth = view.rules.points(card for meld in draft.melds(view) for card in meld.cards)
    if view.melds or worth >= view.minimum:
        return lines(f"### Waiting: {what}", "Meld your last card too, and it all goes down.")
    most = first_meld.most_points(view, taking=draft.taking)
    short = view.minimum - worth - picked
    if most < view.minimum:
        advice = f"Your cards make only {most} points. Discard, and these return to your hand."
    elif not picked:
        advice = f"Meld {short} more points and it all goes down."
    elif short > 0:
        advice = f"You will still need {short} more points."
    else:
        advice = "That is enough: meld these and it all goes down."
    return lines(
        f"### Waiting + picked: {worth + picked} points"
        if picked
        else f"### Waiting: {worth} of {view.minimum} points",
        f"Set aside, seen only by you: {what}.",
        advice,
    )
