"""Shuffles that depend on the seed alone, on any machine and Python version."""

import hashlib
import struct
from collections.abc import Iterable

from engine.cards import ONE_DECK, Card
from engine.rules import Rules


def shuffled(cards: Iterable[Card], seed: bytes | str) -> tuple[Card, ...]:
    """Fisher-Yates, drawing 64 bits a swap from SHAKE-256 of the seed."""
    order = list(cards)
    stream = hashlib.shake_256(seed.encode() if isinstance(seed, str) else seed)
    draws = struct.unpack(f">{len(order)}Q", stream.digest(8 * len(order)))
    for last in range(len(order) - 1, 0, -1):
        other = draws[last] % (last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def shuffled_deck(rules: Rules, seed: bytes | str) -> tuple[Card, ...]:
    return shuffled(ONE_DECK * rules.decks, seed)
