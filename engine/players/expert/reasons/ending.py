"""Reasons for going out, for playing on, and for a partner's answer."""

from engine.cards import rank_name
from engine.moves import Verb
from engine.players import standing
from engine.players.expert.deciding import Decision
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position
from engine.players.expert.stakes import Stakes


def why_go_out(decision: Decision) -> str:
    outlook = decision.outlook
    stakes = Stakes.of(outlook, decision.plan)
    if not stakes.hands_left and stakes.lead > 0:
        return f"it should win the game, by about {_roughly(stakes.lead)} points"
    if outlook.last_turn:
        return f"the hand ends with this turn anyway{_bonus(decision)}"
    if len(outlook.view.held) == 1:
        return "you have your books and this is your last card"
    if decision.declined and decision.declined.margin > decision.plan.margin:
        return "you are ahead, and ending the hand keeps that lead safe"
    return "your opponents stand to gain more than you if the hand goes on"


def why_play_on(decision: Decision, out: Plan) -> str:
    """`out` is the way of going out that the decision passes over."""
    if Stakes.of(decision.outlook, out).lost:
        return "going out now would lose the game"
    if (gain := decision.plan.margin - out.margin) > 0:
        return f"playing on should gain you about {_roughly(gain)} points more than going out"
    return "you are behind, and playing on gives you more chance to catch up"


def answer(decision: Decision) -> str:
    view = decision.outlook.view
    if decision.move.verb is Verb.NO:
        if standing.going_out_loses(view):
            return "Say no, because going out now would lose the game."
        if three := Position.of(view).costly_three(view.rules):
            return f"Say no, because you need a turn to be rid of your {rank_name(three)}."
        return "Say no, because you can finish another book on your next turn."
    if standing.end_is_near(view):
        return f"Say yes, because the hand may end soon anyway{_bonus(decision)}."
    return "Say yes, because you have no book to finish on your next turn."


def _bonus(decision: Decision) -> str:
    bonus = decision.outlook.rules.going_out_bonus
    return f", and going out scores {bonus:,}" if bonus else ""


def _roughly(points: int) -> str:
    return f"{max(round(points, -1 if points < 200 else -2), 10):,}"
