"""What reading a file may end in besides games: a question, or rows that are left out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.model.names import escaped
from renders.wording import clipped


class Question(NamedTuple):
    topic: str
    """One answer holds for the whole file."""
    text: str
    """Markdown."""
    options: tuple[str, ...]


class InDoubt(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Unusable(Exception):
    """A game cannot be taken. The text says why, in Markdown that follows its row's number."""


class LeftOut(NamedTuple):
    sheet: str
    rows: tuple[int, ...]
    """None of them if it is the whole sheet."""
    reason: str


@dataclass
class Doubts:
    answers: Mapping[str, int]
    """By topic, the number of the option chosen."""
    left_out: list[LeftOut] = field(default_factory=list)

    def ask(self, topic: str, text: str, *options: str) -> int:
        if topic not in self.answers:
            raise InDoubt(Question(topic, text, options))
        return self.answers[topic]

    def is_a_side(self, heading: str) -> bool:
        """Whether that column holds a player's or a team's scores."""
        question = f"Is {quoted(heading)} the name of a player or team?"
        return not self.ask(f"player {heading.casefold()}", question, "Yes", "No, leave it out")


def quoted(text: str) -> str:
    return f"“{escaped(clipped(text, 30))}”"
