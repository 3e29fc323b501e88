"""Reasons for going out, for playing on, and for a partner's answer."""

from engine.cards import spoken
from engine.melds import books_missing
from engine.moves import Verb
from engine.players import standing
from engine.players.expert.deciding import Decision
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position
from engine.players.expert.reasons.totals import Totals
from engine.players.expert.stakes import Stakes
from engine.views import SeatView


def why_go_out(outlook: Outlook, end: Position) -> str:
    """`end` has the melds that the seat goes out with."""
    view, totals = outlook.view, Totals.after_going_out(outlook, end.points)
    if totals.ends_game and totals.ahead:
        return "it should win the game"
    if outlook.last_turn:
        return _ends_anyway(view)
    if totals.ends_game and _stakes(outlook, end).lead > 0:
        return "it looks likely to win the game"
    if len(view.held) == 1 and not books_missing(view.rules, view.melds):
        return "you have your books and this is your last card"
    if totals.ahead:
        return "it ends the hand with you in the lead"
    return "ending the hand looks better than playing on"


def why_play_on(outlook: Outlook, end: Position) -> str:
    """`end` has the melds that the seat could go out with."""
    totals = Totals.after_going_out(outlook, end.points)
    if totals.ends_game and totals.behind:
        return "going out now would lose the game"
    if totals.may_lose_game and _stakes(outlook, end).lost:
        return "going out now could lose the game"
    if totals.behind:
        return "going out now would leave you behind"
    return "playing on looks better than going out now"


def answer(decision: Decision) -> str:
    outlook = decision.outlook
    view, start = outlook.view, Position.of(outlook.view)
    if decision.move.verb is Verb.YES:
        if outlook.last_turn:
            return f"Say yes, because {_ends_anyway(view)}."
        why = why_end_is_near(view) or "nothing in your hand looks worth waiting for"
        return f"Say yes, because {why}."
    if standing.going_out_loses(view):
        totals = Totals.after_going_out(outlook, start.points)
        would = "would" if totals.ends_game and totals.behind else "could"
        return f"Say no, because going out now {would} lose the game."
    if three := start.costly_three(view.rules):
        return f"Say no, because you would be caught with {spoken(three)}."
    return "Say no, because you hold the cards to finish a book."


def why_end_is_near(view: SeatView) -> str | None:
    if standing.opponent_may_go_out(view):
        return "an opponent has the books to go out"
    return "the stock is nearly gone" if standing.end_is_near(view) else None


def _stakes(outlook: Outlook, end: Position) -> Stakes:
    return Stakes.of(outlook, Plan(end, outlook.going_out(end), goes_out=True))


def _ends_anyway(view: SeatView) -> str:
    bonus = view.rules.going_out_bonus
    scores = f", and going out scores {bonus:,}" if bonus else ""
    return f"the hand ends with this turn anyway{scores}"
