"""How one side stands. Its strip and its sentence are made again only when this changes."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from engine.rules import Rules
from engine.views import Side, TableView
from renders.kit.cache import STRIPS
from renders.wording import side_on_the_table

T = TypeVar("T")

_TABLES = 700
"""Each costs about 17 KB."""


class Standing(NamedTuple):
    side: Side
    rules: Rules
    names: tuple[str, ...]
    """Everyone's."""
    seats: range
    total: int
    minimum: int
    """Of its first meld."""
    final: int | None
    """What it made in this hand, once that is over."""

    @classmethod
    def of(cls, table: TableView, index: int, names: tuple[str, ...]) -> "Standing":
        return cls(
            table.sides[index],
            table.rules,
            names,
            table.rules.seats_of(index),
            table.totals[index],
            table.minimum(index),
            table.outcome.scores[index].total if table.outcome else None,
        )

    @property
    def over(self) -> bool:
        return self.final is not None

    @property
    def gain(self) -> int:
        """What it has made in this hand, as far as the table shows."""
        return side_on_the_table(self.rules, self.side) if self.final is None else self.final

    def kept(self, part: Hashable, make: Callable[[Any], T], *also: Hashable) -> T:
        """What `make` gives, which may depend only on this standing, `part` and `also`.

        It is called if they have changed, with what it gave last, or None.
        """
        # The melds are held as one string, which takes a tenth of the memory.
        melds = " ".join(["".join(meld.cards) for meld in self.side.melds])
        now = melds, self.side.red_threes, *self[1:], *also
        latest, place = _latest(self.names), (self.seats.start, part)
        then, made = latest.get(place, (None, None))
        if made is None or then != now:
            made = make(made)
            latest[place] = now, made
        return cast(T, made)


@STRIPS.keep(_TABLES)
def _latest(names: tuple[str, ...]) -> dict[Hashable, tuple[Hashable, Any]]:
    """A table is known by its names. Two that share them only cost each other time."""
    return {}
