"""Which moves a hint gave away.

A hint is noted by how many plays its hand had had. Asking "May I go out?" and answering are no
plays, since they can come before a draw that the panel has already shown.
"""

from collections.abc import Collection
from itertools import islice

from engine.deal import Deal
from engine.game import Log
from engine.moves import TALK, Move, Verb


def plays_in(log: Log) -> int:
    return sum(move.verb not in TALK for move in log.moves)


def given_away(log: Log, hints: Collection[int]) -> set[int]:
    """The positions of the moves from each hint until a draw, a foot or the end of the turn.

    The expert plans that far at once, and its reason speaks of the whole plan.
    """
    if not hints:
        return set()
    found, plays, hinted = set[int](), 0, False
    for at, (before, move, after) in enumerate(log.replayed()):
        if hinted := hinted or plays in hints:
            found.add(at)
        plays += move.verb not in TALK
        hinted = hinted and not _brings_news(before, move, after)
    return found


def plays_until_news(log: Log, start: int) -> tuple[Move, ...]:
    """From the move at that position, as far as a hint there would have reached."""
    found = []
    for before, move, after in islice(log.replayed(), start, None):
        found += [] if move.verb in TALK else [move]
        if _brings_news(before, move, after):
            break
    return tuple(found)


def _brings_news(before: Deal, move: Move, after: Deal) -> bool:
    took_foot = after.feet[move.seat] != before.feet[move.seat]
    return took_foot or move.verb in (Verb.DRAW, Verb.DISCARD)
