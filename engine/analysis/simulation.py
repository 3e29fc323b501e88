"""Plays whole hands, games and matches between computer players."""

from collections.abc import Callable, Iterator, Mapping, MutableSequence, Sequence
from dataclasses import dataclass

from engine.game import Game
from engine.moves import Move
from engine.players import Chooser
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import SeatView

HAND_LIMIT = 50
"""A game to a target score is given up after this many hands: scores can fall as well as rise."""


def play_hand(game: Game, choosers: Sequence[Chooser]) -> Game:
    """Play the hand under way to its end, with a chooser for each seat."""
    while game.in_play:
        seat = game.table.to_act
        game = game.play(choosers[seat](game.view(seat)))
    return game


def play_game(rules: Rules, choosers: Sequence[Chooser], seed: str) -> Game:
    """A game with a chooser for each seat. It is `over` unless it reached `HAND_LIMIT`."""
    game = Game(rules)
    while not game.over and len(game.logs) < HAND_LIMIT:
        game = play_hand(game.deal(shuffled_deck(rules, f"{seed}/{len(game.logs)}")), choosers)
    return game


@dataclass(frozen=True, slots=True)
class Played:
    """One game of a match."""

    game: Game
    decks: int
    """Which set of decks it was dealt from. Games that share one are not independent."""
    names: tuple[str, ...]
    """Who played each side."""


def seatings(names: Sequence[str]) -> list[tuple[str, ...]]:
    """Who plays each side in each game on one set of decks: everyone gets every side's cards."""
    turned = (tuple(names[by:]) + tuple(names[:by]) for by in range(len(names)))
    return list(dict.fromkeys(turned))


def play_match(
    rules: Rules, names: Sequence[str], choosers: Mapping[str, Chooser], games: int, seed: str
) -> Iterator[Played]:
    """`games` games between `names`, one for each side, going through their `seatings`."""
    orders = seatings(names)
    for number in range(games):
        decks, order = divmod(number, len(orders))
        seated = [choosers[orders[order][rules.side_of(seat)]] for seat in range(rules.players)]
        yield Played(play_game(rules, seated, f"{seed}/{decks}"), decks, orders[order])


def timed(chooser: Chooser, clock: Callable[[], float], times: MutableSequence[float]) -> Chooser:
    """`chooser`, adding the time each decision takes by `clock` to `times`."""

    def choose(view: SeatView) -> Move:
        start = clock()
        move = chooser(view)
        times.append(clock() - start)
        return move

    return choose
