"""Layouts in which a row holds one player or team: their game, or one hand of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.features.record_book.importing.reading.cells import is_date, keys_of, players_in
from bot.features.record_book.importing.reading.doubts import Unusable, quoted
from bot.features.record_book.importing.reading.headings import Role
from bot.features.record_book.importing.reading.scores import Game, Reader, Side
from bot.features.record_book.importing.reading.sheets import FORMULA, Row
from bot.features.record_book.importing.reading.tables import Column, Table, is_summary, is_total
from bot.model.result import Player

_YES = frozenset(("w", "won", "win", "winner", "yes", "y", "true", "1", "x", "*", "✓", "✔"))
_AGAINST = re.compile(r"penal|minus|neg|deduct|left|held|hand|foot|lost|against|opp", re.I)
_COUNTED = re.compile(r"book|canasta|clean|dirty|wild|red|black|three|out", re.IGNORECASE)
_WORTH = {"Not part of it": 0, "Add it": 1, "Subtract it": -1}
_WORTH_EACH = (
    {"Not part of it": 0, "Add it": 1}
    | {f"Add {n} each": n for n in (100, 300, 500)}
    | {f"Add {n:,} each": n for n in (1000, 1500, 2000, 2500)}
    | {f"Subtract {n} each": -n for n in (1, 5, 100, 300, 500)}
)
_MOST_COUNTED = 30


def name_columns(table: Table) -> list[Column]:
    """With no heading that says so, the only text beside a column of scores is taken for names."""
    if named := table.having(Role.PLAYER, numeric=False) or table.having(Role.TEAM, numeric=False):
        return named
    scores = table.having(Role.SCORE, Role.TOTAL, Role.ONE_HAND, Role.ONE_GAME, numeric=True)
    texts = table.having(Role.UNKNOWN, Role.ONE_GAME, numeric=False)
    unowned = [column for column in scores if not column.heading.whose]
    is_theirs = unowned and len(table.having(Role.UNKNOWN, numeric=True)) < 2
    return texts if is_theirs and len(texts) == 1 else []


def games_in(table: Table, names: list[Column], reader: Reader) -> list[Game]:
    if table.having(Role.ONE_GAME, numeric=True):
        return list(_games_in_columns(table, names, reader))
    layout = _Layout.of(table, names, reader)
    return [layout.game(rows, date) for rows, date in layout.rows_of_games()]


def _games_in_columns(table: Table, names: list[Column], reader: Reader) -> Iterator[Game]:
    rows = [row for row in table.rows if not is_total(row) and not is_summary(row)]
    for column in table.having(Role.ONE_GAME, numeric=True):
        title = column.heading.text
        game = Game(title, [row.number for row in rows], year=table.year_in(rows[0]))
        game.date = title if is_date(title) else table.date_in(rows[0])
        try:
            for row in rows:
                score = reader.numbers.score(column.of(row))
                game.sides.append(Side(_players(row, names), total=score))
        except Unusable as error:
            game.fault = str(error)
        yield game


def _players(row: Row, columns: list[Column]) -> tuple[Player, ...]:
    return players_in(",".join([column.of(row) for column in columns]))


@dataclass
class _Layout:
    table: Table
    reader: Reader
    names: list[Column]
    team: Column | None
    """Beside a column of players: those with the same one are partners."""
    hands: list[Column]
    parts: list[tuple[Column, int]]
    """What a row's score is made of, each with its factor."""
    total: Column | None
    """If the hands or the parts are to be checked against it."""
    _hand_of: dict[int, str] = field(default_factory=dict)
    """By the number of the row."""
    _unclear: set[int] = field(default_factory=set)
    """The first rows of games that cannot be told from their neighbours."""

    @classmethod
    def of(cls, table: Table, names: list[Column], reader: Reader) -> "_Layout":
        teams = [column for column in table.having(Role.TEAM) if column not in names]
        hands = table.having(Role.ONE_HAND, numeric=True)
        totals = table.having(Role.TOTAL, numeric=True)
        scores = table.having(Role.SCORE, numeric=True)
        others = [c for c in table.having(Role.UNKNOWN, numeric=True) if c.heading.text]
        plain = [c for c in totals if not c.heading.whose] or totals
        total = plain[-1] if plain else None
        if total and not any(total.of(row) not in ("", FORMULA) for row in table.rows):
            total = None
        own = [c for c in (*scores, *totals) if re.fullmatch("(?i)round|hand|", c.heading.whose)]
        own = [column for column in own if column is not total]
        parts: list[tuple[Column, int]] = []
        if len(table.having(Role.TEAM)) > 1 or len({c.hand for _, c, _ in hands}) < len(hands):
            raise Unusable("I cannot tell whose each score is")
        if hands:
            total = total or next(iter(own), None)
        elif total and table.having(Role.HAND) and (own or cls._is_of_the_game(table, total)):
            parts = [(own[0], 1)] if own else cls._parts(table, [*scores, *others], reader)
        elif total:
            parts, total = [(total, 1)], None
        else:
            parts = cls._parts(table, [*scores, *others], reader)
        if not (hands or parts):
            raise Unusable("no column of scores")
        return cls(table, reader, names, next(iter(teams), None), hands, parts, total)

    @staticmethod
    def _is_of_the_game(table: Table, total: Column) -> bool:
        """Whether it is the game's total, written once or on every hand, and not each hand's."""
        cells = [total.of(row) for row in table.rows]
        last: dict[tuple[str, ...], set[str]] = {}
        whose = table.having(Role.GAME, Role.DATE, Role.PLAYER, Role.TEAM)
        for row, cell in zip(table.rows, cells, strict=True):
            last.setdefault(tuple(c.of(row) for c in whose), set()).add(cell)
        repeated = len(last) < len(cells) and all(len(each) == 1 for each in last.values())
        return repeated or 2 * sum(map(bool, cells)) <= len(cells)

    @staticmethod
    def _parts(table: Table, columns: list[Column], reader: Reader) -> list[tuple[Column, int]]:
        parts = []
        for column in sorted(columns):
            text = column.heading.text
            cells = {column.of(row) for row in table.rows if not is_total(row)}
            figures = {n for n in map(reader.total, cells) if n is not None} or {0}
            counts = _COUNTED.search(text) and 0 <= min(figures) <= max(figures) < _MOST_COUNTED
            signed = not _AGAINST.search(column.heading.whose) or min(figures) < 0
            if len(columns) == 1 or (column.role is Role.SCORE and signed):
                parts.append((column, 1))
            elif counts or not figures <= {0, 1}:
                worth = _WORTH_EACH if counts else _WORTH
                question = f"How does the column {quoted(text)} count toward a score?"
                topic = f"part {len(worth)} {text.casefold()}"
                parts.append(
                    (column, [*worth.values()][reader.doubts.ask(topic, question, *worth)])
                )
        return [(column, factor) for column, factor in parts if factor]

    def rows_of_games(self) -> Iterator[tuple[list[Row], str]]:
        """A game's number, date and hand may be written only on its first row."""
        table, numbered = self.table, bool(self.table.having(Role.GAME))
        opponents = table.having(Role.OPPONENT)
        groups: dict[object, list[list[Row]]] = {}
        dates: dict[int, str] = {}
        seen: dict[object, set[object]] = {}
        number = date = hand = ""
        for row in table.rows:
            if is_total(row) or is_summary(row):
                continue
            now, day = table.cell(row, Role.GAME), table.date_in(row)
            date = day or ("" if now not in ("", number) else date)
            number, hand = now or number, table.cell(row, Role.HAND) or hand
            self._hand_of[row.number] = hand
            met = keys_of(_players(row, self.names + opponents)) if opponents else None
            key = (number, date, met, hand if self.hands else "")
            entry = (self._who(row), hand)
            if key not in groups or entry in seen[key]:
                groups.setdefault(key, []).append([])
                seen[key], dates[row.number] = set(), date
            groups[key][-1].append(row)
            seen[key].add(entry)
        for games in groups.values():
            sizes = {len({self._who(row) for row in rows}) for rows in games}
            if len(sizes) > 1:
                self._unclear.update(rows[0].number for rows in games)
        every = sorted(rows for games in groups.values() for rows in games)
        for rows in every:
            if not (numbered or opponents) and self._is_several(rows):
                yield from (
                    (rows[at : at + 2], dates[rows[0].number]) for at in range(0, len(rows), 2)
                )
            else:
                yield rows, dates[rows[0].number]

    def _who(self, row: Row) -> object:
        return tuple([keys_of(players_in(column.of(row))) for column in self.names])

    def _is_several(self, rows: list[Row]) -> bool:
        """With no games' numbers, two tables on one evening look like one large one."""
        if len(rows) < 4 or len(rows) % 2 or self.team or self.table.having(Role.HAND):
            return False
        question = f"Are rows {rows[0].number} to {rows[-1].number} one game?"
        options = "Yes, one game", "No, each two rows are a game"
        return bool(self.reader.doubts.ask("several", question, *options))

    def game(self, rows: list[Row], date: str) -> Game:
        table = self.table
        game = Game(table.sheet, [row.number for row in rows], date, table.year_in(rows[0]))
        game.rules = table.cell(rows[0], Role.RULES)
        try:
            if rows[0].number in self._unclear:
                raise Unusable("someone has two scores. Give each game a number of its own")
            game.sides = self._partnered(self._sides(game, rows))
        except Unusable as error:
            game.fault = str(error)
        return game

    def _sides(self, game: Game, rows: list[Row]) -> list[Side]:
        score, by_hand = self.reader.numbers.score, bool(self.table.having(Role.HAND))
        order = list(dict.fromkeys(self._hand_of[row.number] for row in rows))
        order = sorted(order, key=int) if all(map(str.isdecimal, order)) else order
        sides: dict[object, Side] = {}
        for row in sorted(rows, key=lambda row: order.index(self._hand_of[row.number])):
            if (side := sides.get(who := self._who(row))) is None:
                side = sides[who] = Side(_players(row, self.names))
                side.hands = [None for _ in order if by_hand]
                side.label = self.team.of(row) if self.team else ""
            parts = [n * by for c, by in self.parts if (n := score(c.of(row))) is not None]
            if self.hands:
                side.hands = [score(column.of(row)) for column in self.hands]
            elif by_hand:
                side.hands[order.index(self._hand_of[row.number])] = sum(parts) if parts else None
            elif parts:
                side.total = sum(parts)
            if self.total and (stated := self.reader.total(self.total.of(row))) is not None:
                side.total = stated
            if (self.hands or not by_hand) and (said := self.table.cell(row, Role.WINNER)):
                side.said_to_win = said.casefold() in _YES
                game.winner = game.winner if side.said_to_win else said
        return list(sides.values())

    def _partnered(self, sides: list[Side]) -> list[Side]:
        """Partners have a team in common, or each has a row that names them both."""
        teams: dict[object, list[Side]] = {}
        for side in sides:
            teams.setdefault(side.label.casefold() or keys_of(side.players), []).append(side)
        return [
            self._joined(partners) if partners[1:] else partners[0] for partners in teams.values()
        ]

    def _joined(self, partners: list[Side]) -> Side:
        players = {keys_of((p,)): p for side in partners for p in side.players}
        scored = [side for side in partners if side.scores or side.total is not None] or partners
        joined = Side(tuple(players.values()), scored[0].hands, scored[0].total, partners[0].label)
        joined.said_to_win = any(side.said_to_win for side in partners)
        if not scored[1:]:
            return joined
        alike = all((side.hands, side.total) == (joined.hands, joined.total) for side in scored)
        if alike and (
            len(joined.players) == len(partners[0].players)
            or not self.reader.doubts.answers.get("team")
        ):
            return joined
        question = f"{quoted(joined.name)} are partners with a score each. What is their team’s?"
        options = "They should be the same", "Add them up"
        if not self.reader.doubts.ask("team", question, *options):
            raise Unusable(f"the partners {quoted(joined.name)} have different scores")
        joined.hands = [_sum(each) for each in zip(*(side.hands for side in scored), strict=True)]
        joined.total = _sum(tuple(side.total for side in scored))
        return joined


def _sum(scores: tuple[int | None, ...]) -> int | None:
    return None if None in scores else sum(filter(None, scores))
