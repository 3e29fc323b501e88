"""One page of a long list."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.parts import Button


class Page(NamedTuple):
    number: int
    last: int
    start: int
    """The position of its first item."""

    @classmethod
    def within(cls, wanted: int, items: int, size: int) -> "Page":
        last = max(items - 1, 0) // size
        return cls(min(wanted, last), last, min(wanted, last) * size)

    def turning(
        self, to: Callable[[int], str], back: str = "Previous", on: str = "Next"
    ) -> list[Button]:
        """The buttons that turn it. Each id ends in its own word, as a tab may lead there too."""
        steps = ((back, self.number - 1), (on, self.number + 1)) if self.last else ()
        return [
            Button(label, f"{to(max(page, 0))}:{label[:4]}", disabled=not 0 <= page <= self.last)
            for label, page in steps
        ]
