"""A small neural network that says how many points a side will yet gain on the others this hand.

Every natural rank goes through the same first layer, and the results are added up. Two more layers
join that sum with the rank just discarded and the features of the whole table.

It works in whole numbers, so every machine agrees. A row of weights is packed into one long
integer, 32 bits a unit, which lets a single Python addition or multiplication serve a whole layer.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import getitem, mul
from struct import Struct

from engine.cards import Rank
from engine.players.expert.features import EveryRankOwn, RankOwn, TableOwn
from engine.players.expert.sight import EveryRank, RankSeen, Sight, TableSeen
from engine.players.expert.weights import ROWS

_BITS = 32
_FRACTION = 10
"""Weights and units are in 1,024ths."""
_LEAN = 3
"""A negative unit counts for an eighth, so an activated unit has three more bits of fraction."""
_POINTS = 1000
"""What an output of 1 stands for."""


def _packed(units: Iterable[int]) -> int:
    return sum(unit << (_BITS * at) for at, unit in enumerate(units))


def _rows(name: str) -> list[list[int]]:
    return [[int(word) for word in line.split()] for line in ROWS[name].strip().splitlines()]


class _Levels(dict[int, int]):
    """A feature's row for each level. The last one serves for any level beyond it."""

    def __init__(self, name: str, shift: int = 0) -> None:
        super().__init__(enumerate(_packed(row) << shift for row in _rows(name)))

    def __missing__(self, level: int) -> int:
        return self[len(self) - 1]


class _Layer:
    """Works on so many units at once, packed as a row is."""

    def __init__(self, width: int, shift: int = 0) -> None:
        self._shift = shift
        self._signs = _packed([1 << (_BITS - 1)] * width)
        self._kept_bits = _packed([(1 << (_BITS - shift)) - 1] * width)
        self._format = Struct(f"<{width}i")

    def activated(self, units: int) -> int:
        """Each unit with `shift` bits dropped, then multiplied by 8 unless it is negative."""
        raised = units + self._signs
        units = (raised >> self._shift & self._kept_bits) - (self._signs >> self._shift)
        positive = raised & self._signs
        return units + 7 * ((units + self._signs) & (positive - (positive >> (_BITS - 1))))

    def unpacked(self, units: int) -> Sequence[int]:
        twos_complement = (units + self._signs) ^ self._signs
        return self._format.unpack(twos_complement.to_bytes(self._format.size, "little"))


_RANK_SEEN = [_Levels(name) for name in RankSeen._fields]
_EVERY_RANK = [_Levels(name) for name in EveryRank._fields]
_RANK_OWN = [_Levels(name) for name in RankOwn._fields]
_EVERY_RANK_OWN = [_Levels(name) for name in EveryRankOwn._fields]
_TABLE_SEEN = [_Levels(name, _FRACTION + _LEAN) for name in TableSeen._fields]
_TABLE_OWN = [_Levels(name, _FRACTION + _LEAN) for name in TableOwn._fields]
_POOLED = [_packed(row) for row in _rows("pooled")]
_THROWN = [_packed(row) for row in _rows("thrown")]
*_LAST, _LAST_BIAS = (_packed(row) for row in _rows("last"))
(_OUTPUT,) = _rows("output")
_RANK_LAYER = _Layer(len(_POOLED))
_TABLE_LAYER = _Layer(len(_LAST), _FRACTION + _LEAN)
_LAST_LAYER = _Layer(len(_OUTPUT), _FRACTION + _LEAN)


class Network:
    """The network with one turn's `Sight` already summed."""

    def __init__(self, sight: Sight) -> None:
        alike = _sum(_EVERY_RANK, sight.every_rank)
        self._ranks = {rank: alike + _sum(_RANK_SEEN, seen) for rank, seen in sight.ranks.items()}
        self._table = _sum(_TABLE_SEEN, sight.table)

    def rank_sums(self, rank: Rank, own: RankOwn) -> int:
        return self._ranks[rank] + _rank_own(own)

    def gain(
        self, sums: Mapping[Rank, int], thrown: Rank | None, every: EveryRankOwn, own: TableOwn
    ) -> int:
        """In points. `sums` has every natural's `rank_sums`."""
        alike, activated = _sum(_EVERY_RANK_OWN, every), _RANK_LAYER.activated
        pooled = sum([activated(each + alike) for each in sums.values()])
        table = _weighed(_POOLED, _RANK_LAYER, pooled) + self._table + _table_own(own)
        if thrown and thrown in sums:
            table += _weighed(_THROWN, _RANK_LAYER, activated(sums[thrown] + alike))
        last = _weighed(_LAST, _TABLE_LAYER, _TABLE_LAYER.activated(table))
        last += _LAST_BIAS << (_FRACTION + _LEAN)
        output = _weighed(_OUTPUT, _LAST_LAYER, _LAST_LAYER.activated(last))
        return output * _POINTS >> (2 * _FRACTION + _LEAN)


@lru_cache(maxsize=256)
def _rank_own(own: RankOwn) -> int:
    return _sum(_RANK_OWN, own)


@lru_cache(maxsize=64)
def _table_own(own: TableOwn) -> int:
    return _sum(_TABLE_OWN, own)


def _weighed(rows: Sequence[int], layer: _Layer, units: int) -> int:
    total: int = sum(map(mul, rows, layer.unpacked(units)))
    return total


def _sum(features: Sequence[_Levels], levels: Sequence[int]) -> int:
    total: int = sum(map(getitem, features, levels))
    return total
