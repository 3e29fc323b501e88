"""Plays a hand on to its end from between two turns, many times, for side 0's mean margin."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from engine.cards import BLACK_THREE, JOKER, NATURALS, RANK_OF, RED_THREE, TWO, Rank
from engine.deal import Deal
from engine.players.expert import weights
from engine.players.expert.memory import recall
from engine.players.expert.position import counted, worth

Playouts = Callable[[Deal, int, int], float]
"""Takes a deal, a seed and how many times to play. Two deals with one seed meet like draws."""

_SOURCE = Path(__file__).parents[2] / "training" / "playout.c"
_RANKS = (*NATURALS, TWO, JOKER, BLACK_THREE, RED_THREE)


def margin(deal: Deal) -> int:
    assert deal.table.outcome
    ours, theirs = deal.table.outcome.scores
    return ours.total - theirs.total


@contextmanager
def playouts_by(level: str) -> Iterator[Playouts]:
    """The trainer's copy of `expert` or `normal` plays, since it is far faster. It needs `cc`."""
    player = weights.__file__ if level == "expert" else level
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "playout"
        options = ["-O3", "-march=native", "-ffast-math", "-lm"]
        subprocess.run(["cc", _SOURCE, "-o", program, *options], check=True)
        pipe = subprocess.PIPE
        with subprocess.Popen([program, player], stdin=pipe, stdout=pipe, text=True) as c:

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
    memory = recall(deal.view(0))
    for player, held, known, told in zip(
        table.players, deal.held, memory.known, memory.tells, strict=True
    ):
        yield from (told.turns, told.foot_turn, told.wilds_laid)
        yield from (int(player.in_foot), int(player.played_from_foot))
        for counts in (counted(held), known, told.threw, told.passed, told.laid):
            yield from _by_rank(counts)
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
