"""What importing a file would add to a book."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.record_book.importing import limits
from bot.features.record_book.importing.reading import by_game, by_side, export, namesakes
from bot.features.record_book.importing.reading.cells import Dates, Numbers, is_date, keys_of
from bot.features.record_book.importing.reading.doubts import (
    Doubts,
    InDoubt,
    LeftOut,
    Question,
    Unusable,
    quoted,
)
from bot.features.record_book.importing.reading.headings import Role
from bot.features.record_book.importing.reading.scores import (
    Game,
    Reader,
    has_running_totals,
    pair_partners,
    settle,
)
from bot.features.record_book.importing.reading.sheets import sheets_in
from bot.features.record_book.importing.reading.tables import Table, tables_on
from bot.model.result import Player
from bot.storage.imports import Booked

_NO_TABLE = "no headings with scores under them"


class Entry(NamedTuple):
    """A game that is ready for the book."""

    ended: float
    sides: tuple[tuple[Player, ...], ...]
    totals: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    """Empty if the file has only totals."""
    rules: str
    with_cards: bool
    mark: int
    """The same whenever this game is read, whatever the answers about its date."""
    zone: str
    """Of an export."""
    sheet: str
    rows: tuple[int, ...]


class Plan(NamedTuple):
    new: list[Entry]
    """Oldest first."""
    known: int
    """How many of the file's games the book has already."""
    left_out: list[LeftOut]
    people: list[str]
    """In the new games, whoever played most first."""


def plan(
    data: bytes, answers: Mapping[str, int], now: datetime, booked: Sequence[Booked] = ()
) -> Plan | Question:
    """`now` is in the time zone of the file's dates. Raises `Refusal`."""
    doubts = Doubts(answers)
    try:
        entries = list(_entries(data, doubts, now))
        new, changed = _unbooked(entries, booked, now)
        known = len(entries) - len(new) - len(changed)
        new += _other_games(changed, doubts)
    except InDoubt as doubt:
        return doubt.question
    order = {sheet: n for n, sheet in enumerate(dict.fromkeys(each.sheet for each in entries))}
    new.sort(key=lambda entry: (entry.ended, order[entry.sheet], entry.rows))
    # Games of the same minute keep the file's order, by less than a millisecond each.
    new = [each._replace(ended=each.ended + n / 100_000) for n, each in enumerate(new)]
    played = Counter(p for each in new for side in each.sides for p in side)
    people = {player.key: player.name for player, _ in played.most_common() if player.key}
    left_out = sorted(doubts.left_out, key=lambda each: (each.sheet, each.rows))
    return Plan(new, known, left_out, list(people.values()))


def _entries(data: bytes, doubts: Doubts, now: datetime) -> Iterator[Entry]:
    tables: list[Table] = []
    for sheet in sheets_in(data):
        tables += (found := list(tables_on(sheet)))
        if sheet.rows and not found:
            doubts.left_out.append(LeftOut(sheet.name, (), _NO_TABLE))
    cells = {text for table in tables for row in (table.header, *table.rows) for text in row.cells}
    dated = {c.of(row) for t in tables for c in t.having(Role.DATE) for row in t.rows}
    dated.update(text for table in tables for text in table.header.cells if is_date(text))
    reader = Reader(Numbers(cells - dated, doubts), Dates(dated, doubts, now.date()), doubts)
    games: list[Game] = []
    for table in tables:
        try:
            games += _games_in(table, reader)
        except Unusable as error:
            rows = tuple(row.number for row in table.rows)
            doubts.left_out.append(LeftOut(table.sheet, rows, str(error)))
    if len(games) > limits.MOST_GAMES:
        raise limits.too_large(f"has {len(games):,} games")
    pair_partners(games, doubts)
    running = has_running_totals(games, doubts)
    any_dated = any(game.date for game in games)
    above: Game | None = None
    for game in games:
        above = game if game.date else above if above and above.sheet == game.sheet else None
        try:
            settle(game, running=running)
            yield _entry(game, _ended(game, above, reader, now, any_dated=any_dated))
        except Unusable as error:
            doubts.left_out.append(LeftOut(game.sheet, tuple(game.rows), str(error)))


def _games_in(table: Table, reader: Reader) -> Iterable[Game]:
    if export.zone_of(table):
        return export.games_in(table, reader)
    if slots := by_game.paired_slots(table, reader):
        return by_game.games_in(table, slots, reader)
    if names := by_side.name_columns(table):
        return by_side.games_in(table, names, reader)
    namesakes.ask_about(table, reader)
    if len(slots := by_game.headed_slots(table, reader)) > 1:
        return by_game.games_in(table, slots, reader)
    raise Unusable("I find no players with scores")


def _ended(
    game: Game, above: Game | None, reader: Reader, now: datetime, *, any_dated: bool
) -> float:
    dates, ask = reader.dates, reader.doubts.ask
    if game.date:
        moment = dates.moment(game.date, game.year)
    elif above:
        question = f"Row {game.rows[0]} has no date. What should games without one have?"
        if ask("above", question, "The date above them", "Leave them out"):
            raise Unusable("no date")
        moment = dates.moment(above.date, above.year)
    elif game.year:
        moment = dates.moment(str(game.year))
    else:
        which = "Some games have" if any_dated else "The games have"
        years = [f"1 January {year}" for year in dates.years()[:-1]]
        options = "Today", *years, "Leave them out"
        chosen = ask("undated", f"{which} no date. Which should they be given?", *options)
        if chosen == len(options) - 1:
            raise Unusable("no date")
        day = date(now.year - chosen + 1, 1, 1) if chosen else now.date()
        moment = dates.moment(day.isoformat())
    ended = moment.replace(tzinfo=_zone(game.zone) if game.zone else now.tzinfo).timestamp()
    if not game.zone and moment.date() == now.date():  # Noon may be yet to come.
        return min(ended, now.timestamp() - 1)
    return ended


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Unusable(f"{quoted(name)} is not a time zone") from None


def _entry(game: Game, ended: float) -> Entry:
    sides = tuple(side.players for side in game.sides)
    totals = tuple(side.total or 0 for side in game.sides)
    hands = tuple(zip(*(side.scores for side in game.sides), strict=True))
    written = f"{game.date} {game.year} {_outcome(sides, totals)}".encode()
    mark = int.from_bytes(hashlib.blake2b(written, digest_size=7).digest())
    where = (game.sheet, tuple(game.rows))
    return Entry(ended, sides, totals, hands, game.rules, game.with_cards, mark, game.zone, *where)


def _outcome(sides: Iterable[tuple[Player, ...]], totals: Iterable[int]) -> str:
    return str(sorted((sorted(keys_of(side)), n) for side, n in zip(sides, totals, strict=True)))


def _other_games(changed: list[Entry], doubts: Doubts) -> list[Entry]:
    """A family may put a score right in its file and send that again."""
    if not changed:
        return []
    question = (
        f"The book has a game with the day and the players of row {changed[0].rows[0]}, "
        "but with other scores. Is that row the same game?"
    )
    if doubts.ask("changed", question, "Yes, leave it out", "No, add it"):
        return changed
    why = "the book has it with other scores. To change those, press Put right on its score sheet"
    doubts.left_out += [LeftOut(each.sheet, each.rows, why) for each in changed]
    return []


def _unbooked(
    entries: list[Entry], booked: Sequence[Booked], now: datetime
) -> tuple[list[Entry], list[Entry]]:
    """Those that are new, and those whose day and sides the book has with other scores.

    Each game of the book stands for at most one of the file's, so twins are both kept.
    An export is also matched without names, since it hides some and others may have changed.
    """
    zone = next((_zone(each.zone) for each in entries if each.zone), now.tzinfo)

    def likenesses(
        ended: float,
        mark: int | None,
        sides: Collection[tuple[Player, ...]],
        totals: Collection[int],
    ) -> tuple[object, ...]:
        moment, outcome = datetime.fromtimestamp(ended, zone), _outcome(sides, totals)
        minute, day = f"{moment:%F %R}", moment.date()
        meeting = (day, _outcome(sides, [0] * len(sides)))
        return mark, (minute, outcome), (minute, *sorted(totals)), (day, outcome), meeting

    alike: list[defaultdict[object, list[int]]] = [defaultdict(list) for _ in range(5)]
    for number, each in enumerate(booked):
        players: defaultdict[int, tuple[Player, ...]] = defaultdict(tuple)
        totals = {}
        for side, name, computer, totals[side] in json.loads(each.seats):
            players[side] += (Player(name, computer=bool(computer)),)
        keys = likenesses(each.ended, each.mark, players.values(), totals.values())
        for index, key in zip(alike, keys, strict=True):
            index[key].append(number)

    waiting = [(e, likenesses(e.ended, e.mark, e.sides, e.totals)) for e in entries]
    taken: set[int] = set()

    def is_booked(numbers: list[int]) -> bool:
        while numbers:
            if (number := numbers.pop()) not in taken:
                taken.add(number)
                return True
        return False

    *same, meetings = alike
    for way, index in enumerate(same):
        waiting = [
            (entry, keys)
            for entry, keys in waiting
            if (way == 2 and not entry.zone) or not is_booked(index.get(keys[way], []))
        ]
    new: list[Entry] = []
    changed: list[Entry] = []
    for entry, keys in waiting:
        (changed if is_booked(meetings.get(keys[-1], [])) else new).append(entry)
    return new, changed
