"""The pieces a screen is made of."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Rank
from renders.picture import Picture

ROW_SIZE = 5
MOST_COMPONENTS = 40
MOST_BUTTONS = 6
"""On one screen, besides the cards in hand. It is our limit, not Discord's."""
LABEL_FITS = 34
"""The longest button label that a phone shows whole."""


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    disabled: bool = False
    face: Rank = ""
    """Where card faces can be shown, this rank's and `by_face` stand in for the label."""
    by_face: str = ""


@dataclass(frozen=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class Link:
    """A button, in a row of its own, that opens a web page."""

    label: str
    url: str


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    note: str = ""
    chosen: bool = False
    face: Rank = ""
    """Shown before the label, where card faces can be."""


@dataclass(frozen=True)
class Menu:
    placeholder: str
    id: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class ChannelMenu:
    """Discord fills it with the server's text channels."""

    placeholder: str
    id: str


@dataclass(frozen=True)
class Beside:
    """Text with a button at its side."""

    text: str
    button: Button


@dataclass(frozen=True)
class Image:
    """A picture that is drawn only if it has to be uploaded."""

    filename: str
    """The same name always means the same picture."""
    draw: Callable[[], Picture]
    words: Callable[[], str]
    """All that the picture tells, for text mode."""

    @classmethod
    def of(
        cls, name: str, identity: object, draw: Callable[[], Picture], words: Callable[[], str]
    ) -> "Image":
        digest = hashlib.blake2b(repr(identity).encode(), digest_size=8).hexdigest()
        return cls(f"{name}-{digest}.png", draw, words)


@dataclass(frozen=True)
class Cards:
    """A line of card faces under the text before it, or `words` where faces cannot be shown."""

    counts: tuple[tuple[Rank, int], ...]
    words: str


@dataclass(frozen=True)
class Download:
    filename: str
    data: bytes


Part = str | Row | Link | Menu | ChannelMenu | Beside | Image | Cards | Download
Screen = list[Part]
"""A whole message, top to bottom. A `str` is Markdown; an empty one is left out."""


@dataclass(frozen=True)
class Notification:
    """A message that makes one person's phone ring. Its text follows their name."""

    user_id: int
    text: str
    button: Button


@dataclass(frozen=True)
class DirectMessage:
    """A message to one person's DMs, whose text their phone shows."""

    text: str
    buttons: tuple[Button, ...]


def in_words(screen: Screen) -> Screen:
    return [part.words() if isinstance(part, Image) else part for part in screen]


def fingerprint(screen: Screen) -> int:
    """Equal for screens that look the same and do the same."""
    return hash(tuple(part.filename if isinstance(part, Image) else part for part in screen))


def rows(buttons: Iterable[Button], size: int = ROW_SIZE) -> list[Row]:
    every = tuple(buttons)
    return [Row(every[at : at + size]) for at in range(0, len(every), size)]


def row(*buttons: Button | None) -> list[Row]:
    """The buttons that are not None, in as few rows as hold them."""
    return rows(button for button in buttons if button)


def components(screen: Screen) -> int:
    """How many of a message's components it takes. Neighbouring texts make one."""
    count, after_text = 0, False
    for part in filter(None, screen):
        if isinstance(part, Row):
            count += 1 + len(part.buttons)
        elif isinstance(part, Link | Menu | ChannelMenu | Beside):
            count += 3 if isinstance(part, Beside) else 2
        elif not (after_text and isinstance(part, str | Cards)):
            count += 1
        after_text = isinstance(part, str | Cards)
    return count


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
