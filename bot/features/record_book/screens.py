"""The pages of /record."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.record_book.controls import EVERYONE, BookDo, Tally
from bot.features.record_book.queries import Count, Rivalry, Wins
from bot.model.imported import has_only_totals
from bot.model.names import escaped, isolated
from bot.model.parts import Beside, Button, Download, Menu, Option, Screen, lines, row
from bot.model.place import Place
from bot.model.result import HIDDEN, Result, names_of
from bot.ui.controls import MY_SETTINGS, Do, control, menu_control
from bot.ui.paging import Page
from bot.ui.pictures import scores_image
from engine.scoring import SideScore
from renders.names import Name
from renders.scores import Sheet
from renders.wording import counted, figure, listed, side_names

_TALLIES = {
    Tally.PEOPLE: "Wins",
    Tally.THIS_YEAR: "Wins this year",
    Tally.LAST_YEAR: "Wins last year",
    Tally.PARTNERS: "Partners",
    Tally.BEST: "Best scores",
}
_ALL_GAMES = Button("All games", control(BookDo.GAMES, 0, EVERYONE))
_EMPTY = (
    "No finished `/play` games here yet. Solo games and Daily Deals are in `/stats`. "
    "`/record file` brings in past games from a spreadsheet; in a server, ask a manager."
)


class Scope(NamedTuple):
    computers: bool
    """Games with a computer in some seat are counted, and not those between people."""
    games: int
    apart: int
    """How many games are of the other sort."""

    @property
    def caption(self) -> str:
        games = counted(self.games, "game") + " with computers" * self.computers
        if self.apart:
            sort = "without them" if self.computers else "with computers"
            verb = "is" if self.apart == 1 else "are"
            return f"-# {games}. {self.apart:,} more, {sort}, {verb} counted apart."
        return f"-# {games}" if self.games else ""

    def switch(self, to: Callable[[int], str]) -> Button | None:
        label = "Without computers" if self.computers else "With computers"
        return Button(label, to(int(not self.computers))) if self.apart else None


def games(
    numbered: Sequence[tuple[int, Result]],
    at: Page,
    count: Count,
    who: str,
    name: str,
    wins: Mapping[bool, Wins],
    place: Place,
) -> Screen:
    """Where the bot is absent a reader may have no commands, so this leads to their settings."""
    if not numbered:
        return [lines("## Record book", _EMPTY)]
    sorts = {True: " with computers", False: " without computers" if True in wins else ""}
    tallies = [
        f"Won {each.won:,} of {each.played:,}{sorts[sort]}{_ties(each)}."
        for sort, each in sorted(wins.items())
    ]
    page = f", page {at.number + 1:,} of {at.last + 1:,}" if at.last else ""
    some = 0 < count.with_computers < count.games and not name
    mixed = f" ({count.with_computers:,} with computers)" * some
    heading = f"## {escaped(name)}’s record" if name else "## Record book"
    turning = at.turning(lambda to: control(BookDo.GAMES, to, who), "Newer", "Older")
    choices = tuple(
        Option(f"{n}. {_score(each)}", str(each.id), _outcome(each, isolated))
        for n, each in numbered
    )
    rivalries = Button("Head to head", control(BookDo.RIVALS, 0, 0, who))
    others = [rivalries, _ALL_GAMES] if name else [Button("Export", control(BookDo.EXPORT))]
    return [
        lines(heading, *tallies, f"-# {counted(count.games, 'game')}{mixed}{page}"),
        lines(*(f"{number}\\. {summary(each)}" for number, each in numbered)),
        Menu("Open a score sheet…", control(BookDo.CHOSEN, at.number, who), choices),
        _tallies(computers=False),
        *row(*turning, *others, None if place.bot_can_post else MY_SETTINGS),
    ]


def sheet(result: Result, hand: int, page: int, who: str) -> Screen:
    scores, went_out = result.hands[hand]
    earlier = [each.totals for each in result.hands[:hand]]
    drawn = Sheet(
        result.rules,
        hand,
        tuple(SideScore.only(each) if isinstance(each, int) else each for each in scores),
        tuple(sum(totals[side] for totals in earlier) for side in range(len(scores))),
        result.winners if hand == len(result.hands) - 1 else (),
        went_out,
        stock_ran_out=went_out is None and not result.with_cards and not isinstance(scores[0], int),
        whole_game=has_only_totals(result),
    )
    others = (
        Button(f"Hand {number}", control(BookDo.SHEET, result.id, number, page, who))
        for number in (hand, hand + 2)
        if 1 <= number <= len(result.hands)
    )
    typed = any(p.as_entered.member is None and p.key and p.name != HIDDEN for p in result.players)
    put_right = Button("Put right", control(BookDo.PUT_RIGHT, result.id, hand, page, who))
    back = Button("Back", control(BookDo.GAMES, page, who))
    return [
        f"-# {_circumstances(result)} · {escaped(result.rules_title)} rules",
        scores_image(drawn, [Name(name, "") for name in names_of(result.players)]),
        *row(*others, put_right if result.with_cards or typed else None, back),
    ]


def wins(
    tally: Tally,
    scope: Scope,
    shown: Sequence[Wins],
    names: Mapping[str, str],
    at: Page,
    year: int | None,
) -> Screen:
    to, people = partial(control, BookDo.WINS, tally), tally is not Tally.PARTNERS
    heading = (
        f"## Wins in {year}" if year else "## Wins of all time" if people else "## Partnerships"
    )
    told = [
        f"**{listed(sorted(escaped(names.get(key, '')) for key in each.who.split()), '&')}**"
        f" won {each.won:,} of {each.played:,}{_ties(each)}"
        + f" · average {figure(round(each.average))}"
        * people
        for each in shown
    ]
    choices = tuple(Option(isolated(name), key) for key, name in names.items())
    menu = Menu(
        "Head to head, of all time, for…" if year else "Head to head for…",
        control(BookDo.RIVALS, int(scope.computers), 0),
        tuple(sorted(choices, key=lambda option: option.label.casefold())),
    )
    turning = at.turning(partial(to, int(scope.computers)))
    return [
        lines(heading, scope.caption, *told or ["None." if year else "None yet."]),
        menu if people and choices else "",
        _tallies(computers=scope.computers),
        *row(*turning, scope.switch(lambda sort: to(sort, 0)), _ALL_GAMES),
    ]


def best(scope: Scope, game: tuple[Result, int] | None, hand: tuple[Result, int] | None) -> Screen:
    def feat(title: str, result: Result, side: int, points: int) -> str:
        return lines(
            f"**{title}: {figure(points)}**", side_name(result, side), f"-# {_day(result)}"
        )

    screen: Screen = [lines("## Best scores", scope.caption, "" if game else "None yet.")]
    if game:
        screen.append(feat("Best game", *game, game[0].totals[game[1]]))
    if hand:
        screen.append(feat("Best hand", *hand, max(each.totals[hand[1]] for each in hand[0].hands)))
    switch = scope.switch(lambda sort: control(BookDo.WINS, Tally.BEST, sort, 0))
    return [*screen, _tallies(computers=scope.computers), *row(switch, _ALL_GAMES)]


def rivals(
    who: str, name: str, scope: Scope, shown: Sequence[Rivalry], names: Mapping[str, str], at: Page
) -> Screen:
    told = [
        f"**{each.ahead:,}–{each.behind:,}** against {escaped(names.get(each.who, ''))}"
        + (f", with {counted(each.level, 'tie')}" if each.level else "")
        for each in shown
    ]
    to = partial(control, BookDo.RIVALS)
    turning = at.turning(lambda page: to(int(scope.computers), page, who))
    return [
        lines(f"## {escaped(name)}, head to head", scope.caption, *told or ["No opponents yet."]),
        _tallies(computers=scope.computers),
        *row(*turning, scope.switch(lambda sort: to(sort, 0, who)), _ALL_GAMES),
    ]


def export(data: bytes, zone: ZoneInfo) -> Screen:
    return [
        "The record book as a spreadsheet, with a row for each side of each game.",
        Download("record-book.csv", data),
        Beside(f"-# Its times are in {escaped(str(zone))}.", Button("Time zone", control(Do.ZONE))),
    ]


def _tallies(*, computers: bool) -> Menu:
    options = tuple(Option(name, f"{key}:{int(computers)}:0") for key, name in _TALLIES.items())
    return Menu("Wins, partners, best scores…", menu_control(BookDo.WINS), options)


def _ties(wins: Wins) -> str:
    return f", tied {wins.tied:,}" if wins.tied else ""


def summary(result: Result) -> str:
    outcome = _outcome(result, escaped, "**")
    return lines(outcome, f"-# {_score(result)} · {_circumstances(result)}")


def _outcome(result: Result, safe: Callable[[str], str], bold: str = "") -> str:
    winners = result.winners
    won = listed([f"{bold}{side_name(result, side, safe)}{bold}" for side in winners])
    losers = [side for side in range(result.rules.sides) if side not in winners]
    if winners[1:]:
        return f"{won} tied"
    beaten = f"{len(losers)} others" if losers[1:] else side_name(result, losers[0], safe)
    return f"{won} beat {beaten}"


def _score(result: Result) -> str:
    return " to ".join(map(figure, sorted(result.totals, reverse=True)[:2]))


def side_name(result: Result, side: int, safe: Callable[[str], str] = escaped) -> str:
    return listed(list(map(safe, side_names(result.rules, names_of(result.players), side))), "&")


def _circumstances(result: Result) -> str:
    marks = ("with real cards" * result.with_cards, "with computers" * result.with_computers)
    return " · ".join(filter(None, (_day(result), *marks)))


def _day(result: Result) -> str:
    return f"<t:{int(result.ended)}:d>"
