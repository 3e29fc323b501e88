"""Positions to draw: some from real play, and some fuller than play ever gets."""

from dataclasses import replace
from functools import cache

from engine.cards import NATURALS
from engine.game import Game
from engine.melds import Meld
from engine.players import choose
from engine.rules import Rules
from engine.scoring import score_side
from engine.shuffle import shuffled_deck
from engine.views import Outcome, SeatStatus, Side, TableView
from renders.names import Name

FAMILY = ("Ann", "Glen", "Patsy", "Herb", "Ida", "Joe", "Kit", "Lou")
WIDE = tuple(f"{seat}" + "W" * 23 for seat in range(8))
SEATINGS = [(2, 2), (3, 3), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (6, 6), (7, 7), (8, 2), (8, 4)]

GAMES = {
    "standard": Rules.of(),
    "classic": Rules.of("classic", minimums=[50]),
    "kitchen": Rules.of("kitchen", minimums=[50]),
    "sevens": Rules.of(need_sevens=True, sevens_bonus=3000, minimums=[50]),
    "three partners": Rules.of(players=6, partner_in_foot=True, need_books=2, minimums=[50]),
    "taking wilds": Rules.of("classic", players=2, take_wilds=True, pile_take=0, minimums=[50]),
    **{
        f"{players} in {sides} sides": Rules.of(players=players, sides=sides, minimums=[50])
        for players, sides in SEATINGS
        if (players, sides) != (4, 2)
    },
}


def named(names: tuple[str, ...]) -> list[Name]:
    return [Name(name, "") for name in names]


@cache
def real_play(kind: str) -> list[Game]:
    """Every moment of one of `GAMES`, played by computers."""
    game, moments = Game(GAMES[kind]), []
    while not game.over:
        moments.append(game := game.deal(shuffled_deck(game.rules, f"pictures {len(game.logs)}")))
        while game.in_play:
            moments.append(game := game.play(choose("normal", game.view(game.table.to_act))))
    return moments


def meld(rank: str | None, naturals: int, wilds: int = 0) -> Meld:
    return Meld(rank, (f"{rank}S",) * naturals + ("2C",) * wilds, wilds)


def table_of(*melds: Meld, rules: Rules | None = None, **changes) -> TableView:
    """A table where the first side has these melds and the others have none."""
    rules = rules or Rules.of()
    table = TableView(
        rules,
        number=1,
        carried=(1250, *[-85] * (rules.sides - 1)),
        players=(SeatStatus(11),) * rules.players,
        sides=(Side(melds), *[Side()] * (rules.sides - 1)),
        stock=61,
        first_up="QS",
        pile=("4D", "QS"),
        turn=0,
    )
    return replace(table, **changes)


def crowded(players: int, sides: int, melds: int | None = None, **settings) -> TableView:
    rules = Rules.of("classic", players=players, sides=sides, **settings)
    book = 7 if rules.meld_limit else 14
    makes = [(book, 0), (book - book // 3, book // 3), (4, 2), (3, 0)]
    count = melds or max(players * 10 // sides, 12)
    laid = [meld(NATURALS[n % 11], *makes[n % 4]) for n in range(count - 2)]
    side = Side((*laid, meld(None, 0, book), meld(None, 0, 6)), red_threes=12)
    return table_of(
        rules=rules,
        carried=tuple(-12_345 if n % 2 else 98_765 for n in range(sides)),
        players=(SeatStatus(104, in_foot=True),) * players,
        sides=(side,) * sides,
        stock=388,
        pile=("TH",) * 120,
    )


def finished(table: TableView, went_out: int | None = 0, **changes) -> TableView:
    scores = tuple(
        score_side(table.rules, side.melds, side.red_threes, ("JK",) * 25, went_out=n == went_out)
        for n, side in enumerate(table.sides)
    )
    return replace(table, outcome=Outcome(went_out, scores), **changes)
