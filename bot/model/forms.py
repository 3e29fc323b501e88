"""Pop-up forms, and what is answered in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.model.parts import Option
from bot.model.room import Person

MOST_FIELDS = 5
MOST_TICKS = 10
"""Options in a radio or checkbox group."""
MOST_OPTIONS = 25


@dataclass(frozen=True)
class Line:
    """A line to type in."""

    name: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = True
    longest: int = 100
    example: str = ""
    """Shown in the line while it is empty. Unlike a hint, it makes the form no taller."""


class Look(Enum):
    RADIO = auto()
    """One of 2 to 10."""
    CHECKBOXES = auto()
    """Any of 1 to 10."""
    MENU = auto()
    """One of up to 25."""
    MENU_OF_SEVERAL = auto()


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    options: tuple[Option, ...]
    look: Look = Look.RADIO
    hint: str = ""
    required: bool = True
    """If not, it may be left with nothing chosen."""


@dataclass(frozen=True)
class Members:
    """A menu that Discord fills with the server's members. It may be left empty."""

    name: str
    label: str
    most: int
    chosen: tuple[int, ...] = ()
    hint: str = ""


Field = Line | Choice | Members


@dataclass(frozen=True)
class Form:
    title: str
    id: str
    fields: tuple[Field, ...]

    def __post_init__(self) -> None:
        assert 1 <= len(self.fields) <= MOST_FIELDS, f"a form holds 1 to {MOST_FIELDS} fields"


@dataclass(frozen=True)
class Answers:
    """By the name of the field. One that was left empty, or was not on the form, has none."""

    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    people: Mapping[str, Person] = field(default_factory=dict)
    """Those chosen in any `Members`, by id. Bots are left out."""

    def text(self, name: str) -> str:
        """What was typed, or the one value chosen."""
        return next(iter(self.chosen(name)), "")

    def chosen(self, name: str) -> tuple[str, ...]:
        return self.values.get(name, ())

    def members(self, name: str) -> list[Person]:
        return [self.people[each] for each in self.chosen(name) if each in self.people]
