"""What someone with Manage Server sees of the boards."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.daily.controls import DailyDo
from bot.features.daily.days import date_of
from bot.features.daily.queries.removals import WHOLE
from bot.features.daily.queries.tries import PastTry
from bot.model import names
from bot.model.forms import MOST_OPTIONS, Form, Line
from bot.model.parts import Beside, Button, Menu, Option, Screen, Style, lines, row
from bot.ui.controls import Do, control
from renders.wording import counted, figure, listed

FLAGGED_DAYS = 31
NAME = "name"
FIND = Form("Find a member", control(DailyDo.MANAGE), (Line(NAME, "Part of their name"),))

_FLAGS_TOLD = 8
_NAMES_TOLD = 4


class Roll(NamedTuple):
    named: dict[int, str]
    removed: set[tuple[int, int]]
    """Each person and deal."""
    flags: list[tuple[int, list[int]]]
    """Each deal on which some people made identical moves, the latest first."""

    def flagged(self) -> set[tuple[int, int]]:
        return {(user, number) for number, users in self.flags for user in users}


def setting(roll: Roll) -> Screen:
    told = "Take a result or a member off them."
    if roll.flags:
        told = f"Identical moves: {counted(len(roll.flags), 'case')} in {FLAGGED_DAYS} days."
    manage = Button("Manage", control(DailyDo.MANAGE))
    return [Beside(lines("**Leaderboards**", f"-# {told}"), manage)] if roll.named else []


def overview(roll: Roll, typed: str) -> Screen:
    notes = {user: "Has a result taken off" for user, _ in roll.removed}
    notes |= {user: "Identical moves" for user, _ in roll.flagged()}
    notes |= {
        user: "Taken off the leaderboards" for user, number in roll.removed if number == WHOLE
    }
    found = [u for u, name in roll.named.items() if typed.strip().casefold() in name.casefold()]
    found.sort(key=lambda user: (user not in notes, roll.named[user].casefold()))
    options = tuple(
        Option(names.isolated(roll.named[user]), str(user), notes.get(user, ""))
        for user in found[:MOST_OPTIONS]
    )
    find = Button("Find by name…", control(DailyDo.FIND_MEMBER))
    return [
        "## This server’s leaderboards",
        _flags(roll),
        Menu("Choose a member…", control(DailyDo.MEMBER), options)
        if options
        else "Nobody on them has such a name.",
        *row(
            Button("Back", control(Do.SETTINGS), Style.MAIN),
            find if typed or len(roll.named) > MOST_OPTIONS else None,
        ),
    ]


def member(roll: Roll, user_id: int, results: Sequence[PastTry]) -> Screen:
    gone, flagged = (user_id, WHOLE) in roll.removed, roll.flagged()

    def menu(placeholder: str, *, off: bool) -> Menu | str:
        chosen = [each for each in results if ((user_id, each.number) in roll.removed) != off]
        chosen.sort(key=lambda each: ((user_id, each.number) not in flagged, -each.number))
        options = tuple(
            _option(each, flagged=(user_id, each.number) in flagged)
            for each in chosen[:MOST_OPTIONS]
        )
        to = control(DailyDo.TAKE_OFF, user_id, int(off), "result")
        return Menu(placeholder, to, options) if options and not gone else ""

    off = sum(user == user_id for user, _ in roll.removed)
    state = f"On this server’s leaderboards, with {counted(off, 'result')} taken off."
    if gone or not off:
        state = (
            "Taken off this server’s leaderboards." if gone else "On this server’s leaderboards."
        )
    whole = Button(
        "Put them back" if gone else "Take them off all leaderboards",
        control(DailyDo.TAKE_OFF, user_id, int(not gone)),
        Style.GO if gone else Style.DANGER,
    )
    return [
        lines(
            f"## {names.escaped(roll.named[user_id])}",
            state,
            "-# Nothing is deleted, and only this server is affected. The member is told.",
        ),
        menu("Take a result off…", off=True),
        menu("Put a result back…", off=False),
        *row(Button("Back", control(DailyDo.MANAGE)), whole),
    ]


def _flags(roll: Roll) -> str:
    if not roll.flags:
        return f"No tries with identical moves in the last {FLAGGED_DAYS} days."
    told = []
    for number, users in roll.flags[:_FLAGS_TOLD]:
        here = [user for user in users if user in roll.named][:_NAMES_TOLD]
        who = [f"**{names.escaped(roll.named[user])}**" for user in here]
        if others := len(users) - len(here):
            who.append(counted(others, "other player"))
        told.append(f"Deal #{number}: {listed(who)}")
    more = len(roll.flags) - len(told)
    return lines(
        "**Tries with identical moves**",
        *told,
        f"…and {more:,} earlier." if more else "",
        "-# It may be a second account, or people playing together. I change nothing by myself.",
    )


def _option(result: PastTry, *, flagged: bool) -> Option:
    day = date_of(result.number)
    score = "unfinished" if result.score is None else figure(result.score)
    label = f"#{result.number}, {day.day} {day:%B}: {score}"
    return Option(label, str(result.number), "Identical moves" if flagged else "")
