"""The words above the controls of a turn."""

from itertools import takewhile

from bot.model.draft import Draft
from bot.model.parts import capitalised, lines
from bot.ui import cardwords, choices
from bot.ui.taps import first_meld, shortcuts
from bot.ui.taps.play import Play
from bot.ui.taps.ways import Ways
from engine import events, judge
from engine.cards import RANK_OF, RED_THREE, WILDS, points, rank_name, spoken
from engine.moves import cards_of
from engine.views import Consent, SeatView


def taking(view: SeatView, play: Play) -> str:
    """What Take pile would do."""
    *buried, top = view.table.pile_on_offer
    rest = f", and gives you {cardwords.cards_spoken(buried)}" if buried else ""
    what = f"**Take pile** melds its {rank_name(RANK_OF[top])} with two of yours{rest}."
    if view.melds:
        waits = " It waits until you meld your last card too." if play.waits else ""
        return lines(what, f"-# {capitalised(cardwords.play_effect(view, play))}.{waits}")
    worth, minimum = points((*cards_of(play.placements), top)), view.table.minimum
    if worth >= minimum:
        return lines(what, f"-# Those make {worth} points, enough for your first meld ({minimum}).")
    return lines(
        what,
        f"-# Those make {worth} points. Your first meld needs {minimum}, so you then add "
        "more from your hand.",
    )


def consent(view: SeatView) -> str:
    return {
        Consent.GIVEN: "**The answer is yes:** you may go out this turn.",
        Consent.REFUSED: "**The answer is no**, for this turn.",
    }.get(view.table.consent, "")


def playing(view: SeatView, draft: Draft, ways: Ways | None, spelled: str) -> str:
    """Two lines where that is enough, so that a tap moves nothing.

    `spelled` is what the green button has no room to say.
    """
    last = "" if view.table.stock else "**The stock is empty: the hand ends with this turn.**"
    if draft.waiting or draft.taking:
        lead = _waiting(view, draft) if draft.waiting else _pairing(view)
        picked = f"{_picked(view, draft)}." if ways else ""
        return lines(lead, picked, _about_picks(draft, ways, spelled) if ways else spelled)
    if ways:
        return lines(f"### {_picked(view, draft)}", last, _about_picks(draft, ways, spelled))
    can_meld = shortcuts.can_meld(view)
    arrived, aside = _arrivals(view)
    usual = "Meld if you like, then discard" if can_meld else "Now discard one card"
    # In the foot the picture shows what going out needs, so those words give way.
    goal = consent(view) if view.melds and (spelled or aside) else _goal(view, can_meld=can_meld)
    if can_meld:
        told = lines(goal, spelled) or "Tap cards to meld them, or discard."
    else:
        told = lines(goal, f"Nothing to meld.{' Now discard one card.' * bool(arrived)}")
    return lines(f"### {arrived or usual}", last, told, aside)


def _arrivals(view: SeatView) -> tuple[str, str]:
    """What has come to the seat since it last played a card: a heading, and small print."""
    mine = (event for event in reversed(view.table.events) if event.seat == view.seat)
    since = list(takewhile(lambda e: not isinstance(e, events.Discarded | events.Melded), mine))
    kinds = {type(event) for event in since}
    laid = sum(event.count for event in since if isinstance(event, events.LaidRedThrees))
    told = [
        f"You drew {cardwords.cards_spoken(view.fresh)}"
        if events.Drew in kinds and view.fresh
        else "",
        "You picked up your foot" if events.PickedUpFoot in kinds else "",
        f"You laid down {spoken(RED_THREE, laid)}" if laid else "",
    ]
    heading, *rest = [each for each in told if each] or [""]
    return heading, f"-# {'. '.join(rest)}." if rest else ""


def _picked(view: SeatView, draft: Draft) -> str:
    worth = "" if view.melds else f" ({points(draft.picks)} points)"
    return f"Picked: {cardwords.cards_spoken(draft.picks)}{worth}"


def _about_picks(draft: Draft, ways: Ways, spelled: str) -> str:
    if ways.refusal:
        return f"-# {ways.refusal}"
    if spelled:
        return spelled
    wilds_only = RANK_OF[draft.picks[0]] in WILDS
    return "Tap a wild again for one more." if wilds_only else "Tap again to put one back."


def _goal(view: SeatView, *, can_meld: bool) -> str:
    """What the side is playing for just now, if that bears on this turn."""
    if not view.melds:
        most, minimum = first_meld.most_points(view), view.table.minimum
        if most >= minimum:
            return f"Your first meld needs {minimum} points."
        reach = f"yours make {most} so far" if most else "you have none yet"
        return f"Your first melds (3 or more of a kind) need {minimum} points; {reach}."
    if not view.in_foot:
        return ""
    obstacle = judge.going_out_obstacle(view, view.melds)
    goal = "Play every card and you go out." if can_meld else ""
    if obstacle:
        goal = f"To go out, {obstacle}" + ("" if obstacle.endswith('?"') else ".")
    if view.table.consent is Consent.GIVEN and obstacle:
        return f"**The answer is yes.** {goal}"
    return consent(view) or goal


def _pairing(view: SeatView) -> str:
    top = rank_name(RANK_OF[view.table.pile[-1]])
    return lines(
        "### Taking the pile", f"Pick the cards that go with its {top}, then press **Meld**."
    )


def _waiting(view: SeatView, draft: Draft) -> str:
    what = choices.told(view, Play(draft.waiting, taking=draft.taking))
    if draft.taking:
        what += f", with the pile’s {rank_name(RANK_OF[view.table.pile[-1]])}"
    worth = points(card for meld in draft.melds(view) for card in meld.cards)
    if view.melds or worth >= view.table.minimum:
        return lines(f"### Waiting: {what}", "Meld your last card too, and it all goes down.")
    most = first_meld.most_points(view, taking=draft.taking)
    return lines(
        f"### Waiting: {worth} of {view.table.minimum} points",
        f"Set aside, seen only by you: {what}.",
        f"Meld {view.table.minimum - worth} points more and it all goes down."
        if most >= view.table.minimum
        else f"Your cards make only {most} this turn. Discard, and these return to your hand.",
    )
