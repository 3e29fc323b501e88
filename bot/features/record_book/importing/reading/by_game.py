"""Layouts in which a row holds every side: it is a game, or one hand of a game."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from bot.features.record_book.importing.reading.cells import keys_of, players_in
from bot.features.record_book.importing.reading.doubts import Unusable, quoted
from bot.features.record_book.importing.reading.headings import Role
from bot.features.record_book.importing.reading.scores import Game, Reader, Side, is_rising
from bot.features.record_book.importing.reading.sheets import Row
from bot.features.record_book.importing.reading.tables import Column, Table, is_summary, is_total
from bot.model.result import Player

_NAMES = (Role.PLAYER, Role.TEAM, Role.OPPONENT)
_SCORES = (Role.SCORE, Role.TOTAL, Role.ONE_HAND)
_A_SIDE = re.compile(
    r"((team|side|player|[pt]) ?)?(\w|one|two|three|four)?"
    r"|(win|los|opp|home|away|for|against|our|their|my).*",
    re.IGNORECASE,
)
"""Whose a column of scores may be. "Book points" are only a part of one side's score."""
_A_SEAT = re.compile(r"(player|name|p)\W?\d", re.IGNORECASE)
_A_PART = re.compile(r"(book|card|meld|base|clean|dirty|canasta|count)s?|bonus|penalty", re.I)
_YES_OR_NO = ("Yes", "No, leave it out")
_ALL_NOUGHTS = "every score is 0"
_OUT_OF_LINE = 8
"""A column whose figures are so many times smaller than another's may not be a player's."""


@dataclass
class Slot:
    """The columns of one side."""

    label: str
    names: list[Column] = field(default_factory=list)
    """With none, the label names the players."""
    hands: list[Column] = field(default_factory=list)
    score: Column | None = None
    total: Column | None = None
    """Beside a score."""
    wins: bool = False

    def players(self, row: Row) -> tuple[Player, ...]:
        return players_in(",".join(c.of(row) for c in self.names) if self.names else self.label)

    def take(self, column: Column) -> None:
        if column.role is Role.ONE_HAND:
            self.hands.append(column)
        elif self.score is None:
            self.score = column
        elif (column.role is Role.TOTAL) == (self.score.role is Role.TOTAL):
            raise Unusable(f"two columns are headed {quoted(self.label)}")
        elif column.role is Role.TOTAL:
            self.total = column
        else:
            self.score, self.total = column, self.score


def paired_slots(table: Table, reader: Reader) -> list[Slot]:
    """As in "Team 1, Score 1, Team 2, Score 2". Empty if the table is not like that."""
    names = table.having(*_NAMES, numeric=False)
    if table.having(Role.LOSER, numeric=False):
        names = names or table.having(Role.WINNER, Role.LOSER, numeric=False)
    hands: dict[str, list[Column]] = {}
    for column in table.having(Role.ONE_HAND, numeric=True):
        hands.setdefault(column.heading.whose.casefold(), []).append(column)
    kinds = (table.having(role, numeric=True) for role in (Role.TOTAL, Role.SCORE))
    scores = max(*kinds, [each[0] for each in hands.values()], key=len)
    if len(table.having(Role.PLAYER, numeric=False)) >= len(table.having(Role.TEAM)) == len(scores):
        names = table.having(Role.PLAYER, numeric=False)  # The teams' own names are not needed.
    if not (
        1 < len(scores) <= len(names) and all(_A_SIDE.fullmatch(c.heading.whose) for c in scores)
    ):
        return []
    return [
        Slot(
            own[0].heading.text,
            own,
            hands.get(score.heading.whose.casefold(), []) if len(hands) > 1 else [],
            None if score.role is Role.ONE_HAND else score,
            wins=own[0].role is Role.WINNER,
        )
        for own, score in sorted(zip(_names_by_score(names, scores, reader), scores, strict=True))
    ]


def _names_by_score(
    names: list[Column], scores: list[Column], reader: Reader
) -> list[list[Column]]:
    size, spare = divmod(len(names), len(scores))
    if spare:
        raise Unusable("I cannot tell whose each score is")
    sides = [names[at : at + size] for at in range(0, len(names), size)]
    if names[0].at < scores[0].at < names[-1].at:  # Each score stands beside its names.
        return sides
    if size > 1 and all(_A_SEAT.fullmatch(column.heading.text) for column in names):
        one, two, other = (names[n].heading.text for n in (0, 1, len(scores)))
        if reader.doubts.ask("partners", f"Who is the partner of {quoted(one)}?", two, other):
            return [names[n :: len(scores)] for n in range(len(scores))]
        return sides
    tagged = {_tag(side[0].heading.text): side for side in sides}
    tags = [_tag(score.heading.whose) for score in scores]
    return [tagged[tag] for tag in tags] if sorted(tags) == sorted(tagged) else sides


def _tag(text: str) -> str:
    """What pairs "Score B" with "Team B", in whatever order they stand."""
    found = re.search(r"win|los|home|away|opp|\d|\b[a-h]\b", text.casefold())
    return found[0] if found else ""


def headed_slots(table: Table, reader: Reader) -> list[Slot]:
    """The headings are the players' names."""
    slots: dict[frozenset[str], Slot] = {}
    rows = [row for row in table.rows if not is_total(row) and not is_summary(row)]
    for column in table.having(Role.UNKNOWN, *_SCORES, Role.TEAM, Role.PLAYER, numeric=True):
        if column.heading.whose:
            label = column.heading.text if column.role in _NAMES else column.heading.whose
            slots.setdefault(keys_of(players_in(label)), Slot(label)).take(column)
        elif column.at and not column.heading.text:
            first = quoted(next(filter(None, map(column.of, rows))))
            question = f"The column that starts with {first} has no heading. Is it a player’s?"
            if not reader.doubts.ask(f"nameless {column.at}", question, *_YES_OR_NO):
                raise Unusable("a player’s column needs their name above it")
    single = {slot.label: slot.score for slot in slots.values() if slot.score}
    doubted = _doubted(
        {name: [reader.total(c.of(row)) for row in rows] for name, c in single.items()}
    )
    if any(column.role is Role.UNKNOWN for column in single.values()):  # "Ann, Bob, Top score"
        doubted.update(name for name, column in single.items() if column.role in _SCORES)

    doubted.update(filter(_A_PART.fullmatch, single))

    nobodys = {
        label
        for label, column in single.items()
        if label in doubted and not reader.doubts.is_a_side(column.heading.text)
    }
    return [slot for slot in slots.values() if slot.label not in nobodys]


def games_in(table: Table, slots: list[Slot], reader: Reader) -> list[Game]:
    by_hand = bool(table.having(Role.HAND)) or _rows_are_hands(table, reader)
    games = []
    for rows, totals in _hands_of_games(table) if by_hand else _single_rows(table):
        game = Game(table.sheet, [row.number for row in rows], year=table.year_in(rows[0]))
        game.date = next(filter(None, map(table.date_in, rows)), "")
        game.rules = table.cell(rows[0], Role.RULES)
        if not any(slot.wins for slot in slots) and (totals or not by_hand):
            game.winner = table.cell(totals or rows[0], Role.WINNER)
        try:
            game.sides = [_side(slot, rows, totals, reader, by_hand) for slot in slots]
            for slot, side in zip(slots, game.sides, strict=True):
                if slot.names and side.players and not side.scores and side.total is None:
                    raise Unusable(f"{quoted(side.name)} has no score")
            if not slots[0].names:
                _drop_noughts(game, reader)
        except Unusable as error:
            game.fault = str(error)
        games.append(game)
    if not by_hand and not slots[0].names:
        _undo_running_totals(games, reader)
    return list(_without_mirrors(games)) if table.having(Role.OPPONENT) else games


def _doubted(figures: dict[str, list[int | None]]) -> set[str]:
    """The columns that count up, are far smaller than another, or are made of the others."""
    filled = {name: [n for n in each if n] for name, each in figures.items()}
    sizes = {name: median(map(abs, each)) for name, each in filled.items() if each}
    if len(sizes) < 3:
        return set()
    doubted = {name for name, size in sizes.items() if size * _OUT_OF_LINE < max(sizes.values())}
    rows = [[n for n in row if n is not None] for row in zip(*figures.values(), strict=True)]
    for name, each in figures.items():
        own = [(n, row) for n, row in zip(each, rows, strict=True) if n is not None]
        is_sum = all(2 * n == sum(row) for n, row in own)
        is_copy = own[2:] and all(row.count(n) > 1 and n == max(row) for n, row in own)
        is_flat = (
            own[2:]
            and name in sizes
            and max(filled[name]) - min(filled[name]) <= len(own) < sizes[name] / 50
        )
        doubted.update([name] * bool(own and (is_sum or is_copy or is_flat)))
    return doubted


def _rows_are_hands(table: Table, reader: Reader) -> bool:
    """With no column of hands, a game's number that repeats or a row of totals may mean so."""
    numbered = bool(table.having(Role.GAME))
    blocks = list(_hands_of_games(table))
    longer = [rows for rows, totals in blocks if rows[1:] and (totals or numbered)]
    if 2 * len(longer) < len(blocks) or not longer:
        return False
    some = longer[0]
    question = (
        f"Are rows {some[0].number} to {some[-1].number} separate games, or the hands of one?"
    )
    return bool(reader.doubts.ask("rows", question, "Separate games", "Hands of one game"))


def _single_rows(table: Table) -> Iterator[tuple[list[Row], None]]:
    return (([row], None) for row in table.rows if not is_total(row) and not is_summary(row))


def _hands_of_games(table: Table) -> Iterator[tuple[list[Row], Row | None]]:
    """A game ends at its totals, at another game's number or date, or when a hand comes again."""
    rows: list[Row] = []
    hands: set[str] = set()
    number = date = ""
    numbered = bool(table.having(Role.GAME))
    for row in table.rows:
        if is_summary(row) or (sum(map(bool, row.cells)) < 2 and not table.cell(row, Role.GAME)):
            continue
        hand, now, day = table.cell(row, Role.HAND), table.cell(row, Role.GAME), table.date_in(row)
        other_day = day not in ("", date) and date and not (numbered and hand)
        if rows and (is_total(row) or hand in hands or now not in ("", number) or other_day):
            yield rows, row if is_total(row) else None
            rows, hands, date = [], set(), ""
        if not is_total(row):
            rows.append(row)
            hands.update([hand] * bool(hand))
            number, date = now or number, day or date
    if rows:
        yield rows, None


def _side(
    slot: Slot, rows: Sequence[Row], totals: Row | None, reader: Reader, by_hand: bool
) -> Side:
    score = reader.numbers.score
    players = next(filter(None, map(slot.players, rows)), ())
    side = Side(players, label=slot.label, said_to_win=slot.wins and not by_hand)
    if any(keys_of(each) != keys_of(players) for each in map(slot.players, rows[1:]) if each):
        raise Unusable("the players change within a game")
    if by_hand and slot.score:
        side.hands = [score(slot.score.of(row)) for row in rows]
        stated = slot.score.of(totals) if totals else slot.total.of(rows[-1]) if slot.total else ""
        side.total = reader.total(stated) if side.scores else None
    elif slot.hands:
        side.hands = [score(column.of(row)) for row in rows for column in slot.hands]
        side.total = reader.total(slot.score.of(rows[0])) if slot.score else None
    elif slot.score:
        side.total = score(slot.score.of(rows[0]))
    return side


def _drop_noughts(game: Game, reader: Reader) -> None:
    scored = [side for side in game.sides if side.total or any(side.scores)]
    noughts = [s for s in game.sides if s not in scored and (s.scores or s.total == 0)]
    if noughts and not scored:
        raise Unusable(_ALL_NOUGHTS)
    if noughts and len(scored) > 1:
        question = f"In row {game.rows[0]}, {quoted(noughts[0].name)} has 0. What does a 0 mean?"
        if reader.doubts.ask("nought", question, "Played, and scored 0", "Did not play"):
            game.sides = scored


def _undo_running_totals(games: list[Game], reader: Reader) -> None:
    runs: dict[str, list[Side]] = {}
    for side in (side for game in games for side in game.sides):
        if side.total is not None and not side.scores:
            runs.setdefault(side.label, []).append(side)
    totals = [[side.total or 0 for side in run] for run in runs.values()]
    if not (is_rising(totals) and any(run[2:] and run[-1] > 2 * run[0] for run in totals)):
        return
    question = "The scores rise from row to row. What is each row?"
    options = "One game’s own scores", "Totals of all games so far"
    if reader.doubts.ask("rising", question, *options):
        if faulty := next((game for game in games if game.fault not in ("", _ALL_NOUGHTS)), None):
            raise Unusable(f"the totals break off at row {faulty.rows[0]}, as {faulty.fault}")
        for run, figures in zip(runs.values(), totals, strict=True):
            for side, before, after in zip(run, [0, *figures], figures, strict=False):
                side.total = after - before


def _without_mirrors(games: list[Game]) -> Iterator[Game]:
    """With a column of opponents, a game may be there once for each of its sides."""
    waiting: Counter[object] = Counter()
    for game in games:
        sides = [(keys_of(side.players), side.total) for side in game.sides]
        if sides and waiting[mirror := (game.date, *reversed(sides))]:
            waiting[mirror] -= 1
        else:
            waiting[game.date, *sides] += 1
            yield game
