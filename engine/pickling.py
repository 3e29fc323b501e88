"""Quick pickling for the values that go to worker processes with every picture."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, ClassVar


class Pickled:
    """For a slotted dataclass of two or more fields: it is unpickled by calling its class.

    The way that dataclasses have of their own looks the fields up again for each object.
    """

    __slots__: tuple[str, ...] = ()
    _field_values: ClassVar[Callable[[Any], tuple[Any, ...]]]

    def __init_subclass__(cls) -> None:
        if cls.__slots__:
            cls._field_values = attrgetter(*cls.__slots__)

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return type(self), type(self)._field_values(self)
