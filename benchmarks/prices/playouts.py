"""Plays a hand on to its end from between two turns, many times, for side 0's mean margin."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engine.cards import BLACK_THREE, JOKER, NATURALS, RANK_OF, RED_THREE, TWO, Rank
from engine.deal import Deal
from engine.players import normal
from engine.players.expert import weights
from engine.players.expert.memory import recall
from engine.players.expert.position import counted, worth
from engine.shuffle import shuffled

Playouts = Callable[[Deal, int, int], float]
"""Takes a deal, a seed and how many times to play. Two deals with one seed meet like draws."""

_SOURCE = Path(__file__).parents[2] / "training" / "playout.c"
_RANKS = (*NATURALS, TWO, JOKER, BLACK_THREE, RED_THREE)
_TURNS = 100
"""The trainer counts memories back from a seat's number of turns. Any large one will do."""


def margin(deal: Deal) -> int:
    assert deal.table.outcome
    ours, theirs = deal.table.outcome.scores
    return ours.total - theirs.total


def by_normal(start: Deal, seed: int, times: int) -> float:
    total = 0
    for time in range(times):
        order = shuffled(map(str, range(54 * start.table.rules.decks)), f"{seed}/{time}")
        # Counted from the bottom, a card keeps its place however many have been drawn.
        stock, size = start.stock[::-1], len(start.stock)
        deal = replace(start, stock=tuple(stock[at] for at in map(int, order) if at < size))
        while not deal.table.outcome:
            deal = deal.play(normal.choose(deal.view(deal.table.to_act)))
        total += margin(deal)
    return total / times


@contextmanager
def by_experts() -> Iterator[Playouts]:
    """The trainer's copy of the expert plays, since it is far faster. It needs `cc`."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "playout"
        options = ["-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math", "-lm"]
        subprocess.run(["cc", _SOURCE, "-o", program, *options], check=True)
        pipe = subprocess.PIPE
        with subprocess.Popen([program, weights.__file__], stdin=pipe, stdout=pipe, text=True) as c:

            def play(deal: Deal, seed: int, times: int) -> float:
                assert c.stdin
                assert c.stdout
                print(seed, times, deal.table.turn, *_numbers(deal), file=c.stdin, flush=True)
                return float(c.stdout.readline())

            yield play


def _numbers(deal: Deal) -> Iterator[int]:
    """The deal as `read_table` in the trainer's playout.c takes it."""
    table, rules = deal.table, deal.table.rules
    yield table.minimum(0)
    for seat, player in enumerate(table.players):
        memory = recall(deal.view((seat - 1) % rules.players))
        yield from (_TURNS, int(player.in_foot), int(player.played_from_foot))
        for counts in (counted(deal.held[seat]), memory.known[seat]):
            yield from _by_rank(counts)
        for ages in (memory.threw, memory.passed, memory.laid):
            yield from _by_rank({rank: _TURNS - age for rank, age in ages.items()})
    for side in table.sides:
        unfinished = [meld for meld in side.melds if not meld.is_book]
        yield from (worth(rules, side.melds), side.red_threes, *side.books, len(unfinished))
        for meld in unfinished:
            yield from (_RANKS.index(meld.rank or TWO), meld.naturals, meld.wilds)
    shown = counted(card for side in table.sides for meld in side.melds for card in meld.cards)
    shown[RED_THREE] += sum(side.red_threes for side in table.sides)
    yield from (*_by_rank(shown), *_by_rank(counted(sum(deal.feet, deal.stock))), len(table.pile))
    yield from (_RANKS.index(RANK_OF[card]) for card in table.pile)


def _by_rank(counts: Mapping[Rank, int]) -> list[int]:
    return [counts.get(rank, 0) for rank in _RANKS]
