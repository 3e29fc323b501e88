"""A game's scores as plain text."""

from collections.abc import Iterable, Iterator

from engine.game import Game
from engine.rules import Rules
from engine.scoring import items_under
from engine.views import Outcome

_HEADING_WIDTH = 14


def score_sheet(game: Game) -> Iterator[str]:
    """Each finished hand itemised, then how the game stands."""
    rules = game.rules
    names = [_side_name(rules, side) for side in range(rules.sides)]
    width = max(9, *map(len, names)) + 2

    def row(heading: str, cells: Iterable[str]) -> str:
        return f"  {heading:{_HEADING_WIDTH}}" + "".join(cell.rjust(width) for cell in cells)

    def points(heading: str, values: Iterable[int]) -> str:
        return row(heading, (f"{value:,}" for value in values))

    for log in game.logs:
        table = log.deal.table
        if outcome := table.outcome:
            yield f"Hand {table.number + 1}: {_ending(outcome)}"
            yield row("", names)
            for item in items_under(rules):
                yield points(item, (score[item] for score in outcome.scores))
            yield points("This hand", (score.total for score in outcome.scores))
            yield points("Total", table.totals)

    if game.over:
        first, *others = game.table.winners
        tied = " and ".join(names[side].lower() for side in (first, *others))
        result = f"A tie between {tied}" if others else f"Won by {tied}"
        yield f"{result}, with {game.table.totals[first]:,} points."
    elif game.in_play:
        yield f"Hand {len(game.logs)} is unfinished: seat {game.table.to_act} is to act."
    else:
        yield f"Hand {len(game.logs) + 1} has not been dealt."


def _side_name(rules: Rules, side: int) -> str:
    seats = rules.seats_of(side)
    return f"Seat{'s' * (len(seats) > 1)} {'+'.join(map(str, seats))}"


def _ending(outcome: Outcome) -> str:
    return "the stock ran out" if outcome.went_out is None else f"seat {outcome.went_out} went out"
