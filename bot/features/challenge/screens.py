"""A challenge's public card, its private standings, and its part of a try's panel."""

from collections.abc import Sequence

from bot.features.challenge.challenge import Challenge, Standings, Try
from bot.features.challenge.controls import ChallengeDo
from bot.model import names
from bot.model.duplicate import MEDALS
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.model.room import Room
from bot.runtime.clock import wall_time
from bot.ui import rule_summary
from bot.ui.controls import MY_SETTINGS, Do, control, menu_control
from bot.ui.paging import Page
from engine.game import Game
from renders.wording import counted, figure, listed, ordinal

ON_THE_CARD = 5
PAGE_SIZE = 10
_NAMED = 3
"""In one sentence. Any more are counted."""


def signed(margin: int) -> str:
    return "+" * (margin > 0) + figure(margin)


def card(standings: Standings) -> Screen:
    """It always says how old it is, since the bot can lose the means to edit it at any time."""
    challenge, ranked, now = standings.challenge, standings.ranked, int(wall_time())
    age = f"As of <t:{now}:f>. **Standings** updates this card."
    if challenge.place.bot_can_post:
        age = f"Updated <t:{now}:R>."
    more = len(ranked) - ON_THE_CARD
    return [
        _title(challenge),
        _winner(standings) if challenge.closed else _invitation(challenge),
        lines(
            *(_line(standings, *each) for each in ranked[:ON_THE_CARD]),
            f"…and {more:,} more" if more > 0 else "",
            _unfinished(standings),
        ),
        f"-# {age}",
        *row(
            None if challenge.closed else _play(challenge),
            _standings(challenge),
            Button(
                "Another",
                control(ChallengeDo.ANOTHER, challenge.id),
                Style.GO if challenge.closed else Style.PLAIN,
            ),
        ),
    ]


def standings_page(standings: Standings, page: int, *, may_close: bool) -> Screen:
    challenge, ranked, own = standings.challenge, standings.ranked, standings.own
    at = Page.within(page, len(ranked), PAGE_SIZE)
    shown = ranked[at.start : at.start + PAGE_SIZE]
    elsewhere = [each for each in ranked if each[1] is own and each not in shown]
    others = tuple(
        Option(names.isolated(standings.name_of(each)), str(each.number), signed(each.margin or 0))
        for _, each in shown
        if each is not own
    )
    compare = Menu(
        "Compare your play with…", menu_control(ChallengeDo.COMPARE, challenge.id), others
    )
    theirs = None if challenge.closed else _play(challenge)
    if own:
        theirs = Button("Your game", control(Do.HAND, own.game_id), Style.MAIN)
    close = Button("Close it…", control(ChallengeDo.CLOSE, challenge.id))
    return [
        _title(challenge),
        _winner(standings) if challenge.closed else "" if ranked else "No results yet.",
        lines(*(_line(standings, *each) for each in shown + elsewhere), _unfinished(standings)),
        lines(
            "-# Each figure is a margin: their side’s score, less the best other side’s."
            * bool(ranked),
            "-# You are hidden, so only you see your name here." if own and own.hidden else "",
            f"-# {differences}"
            if (differences := rule_summary.house_rules(challenge.rules))
            else "",
        ),
        compare if others and own and own.margin is not None else "",
        *row(*at.turning(lambda to: control(ChallengeDo.STANDINGS, challenge.id, to))),
        *row(
            theirs,
            close if may_close and not challenge.closed else None,
            None if challenge.place.bot_can_post else MY_SETTINGS,
        ),
    ]


def closing_question(standings: Standings) -> Screen:
    challenge = standings.challenge
    playing = [each for each in standings.unfinished if each.in_play]
    left_out = f"{_some(standings, playing)}, still playing, will get no place." if playing else ""
    return [
        lines("### Close this challenge now?", f"Nobody else can play it then. {left_out}".strip()),
        *row(
            Button("Close it", control(ChallengeDo.CLOSE_NOW, challenge.id), Style.DANGER),
            Button("Keep it open", control(ChallengeDo.STANDINGS, challenge.id)),
        ),
    ]


def already_another(latest: Challenge) -> Screen:
    return [
        f"There is already another on these terms: **{_name(latest)}**.",
        *row(_play(latest), _standings(latest)),
    ]


def heading(challenge: Challenge | None) -> str:
    if challenge is None or challenge.closed:
        return "**Challenge** · Practice now: it has closed"
    return f"**{_name(challenge)}** · closes <t:{challenge.closes}:R>"


def result(margin: int, standings: Standings | None) -> Screen:
    """It ends the panel of a finished try. The challenge may have gone with its server."""
    title = lines(f"## Your margin is {signed(margin)}", "-# Your side’s score, less the other’s.")
    if standings is None:
        return [title]
    challenge, ranked = standings.challenge, standings.ranked
    told = "You finished after the challenge closed, so you have no place."
    if place := next((place for place, each in ranked if each is standings.own), None):
        joint = "joint " * (sum(other == place for other, _ in ranked) > 1)
        so_far = "" if challenge.closed else " so far"
        told = f"You are **{joint}{ordinal(place)}** of {len(ranked):,}{so_far}."
        if len(challenge.rules.minimums) > 1 and standings.own and standings.own.skill is not None:
            told += f" Over all hands your Skill is {standings.own.skill}."
    return [lines(title, told), *row(_standings(challenge, Style.GO))]


def _name(challenge: Challenge) -> str:
    return "Challenge" if challenge.number == 1 else f"Challenge {challenge.number}"


def _title(challenge: Challenge) -> str:
    rules, masked = challenge.rules, challenge.masked
    terms = Room(host=0, game=Game(rules), rules_name=challenge.rules_name, masked=masked)
    closed = " · Closed" if challenge.closed else ""
    return lines(
        f"## {_name(challenge)}",
        f"-# {rule_summary.length(rules)} · {rule_summary.title(terms)}{closed}",
    )


def _invitation(challenge: Challenge) -> str:
    return (
        "Everyone plays the same cards once, in private, with computers in the other seats. "
        f"The best margin over the other side wins. It closes <t:{challenge.closes}:f>."
    )


def _winner(standings: Standings) -> str:
    winners = [each for place, each in standings.ranked if place == 1]
    if not winners:
        return "It closed with no results."
    return f"### 🏆 {_some(standings, winners)} {'share the win' if winners[1:] else 'wins'}"


def _line(standings: Standings, place: int, tried: Try) -> str:
    name = names.escaped(standings.name_of(tried)) + " (you)" * (tried is standings.own)
    skill = "" if tried.skill is None else f" · Skill {tried.skill}"
    lead = MEDALS.get(place, f"{place}\\. ")
    return f"{lead}{name} · **{signed(tried.margin or 0)}**{skill}"


def _unfinished(standings: Standings) -> str:
    closed = standings.challenge.closed
    tries = [each for each in standings.unfinished if closed or each.in_play]
    lead = "Did not finish" if closed else "Still playing"
    return f"{lead}: {_some(standings, tries)}" if tries else ""


def _some(standings: Standings, tries: Sequence[Try]) -> str:
    named = tries[:_NAMED] if tries[_NAMED + 1 :] else tries
    others = [counted(rest, "other")] if (rest := len(tries) - len(named)) else []
    return listed([*(names.escaped(standings.name_of(each)) for each in named), *others])


def _play(challenge: Challenge) -> Button:
    return Button("Play", control(ChallengeDo.PLAY, challenge.id), Style.GO)


def _standings(challenge: Challenge, style: Style = Style.PLAIN) -> Button:
    return Button("Standings", control(ChallengeDo.STANDINGS, challenge.id), style)
