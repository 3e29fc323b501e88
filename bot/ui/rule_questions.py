"""Every setting as a question in a player's words, with the usual answers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.rules import NUMBERS
from renders.wording import counted


@dataclass(frozen=True)
class Setting:
    topic: str
    question: str
    usual: Iterable[Any]
    say: Callable[[Any], str]
    """A value as a phrase that stands on its own."""
    typed: bool = False
    """Whether any other number may be typed in."""


TOPICS = {
    "deal": "The deal",
    "game": "Table and length",
    "melds": "Melds and wilds",
    "pile": "The pile",
    "threes": "Red 3s and bonuses",
    "books": "Books to go out",
    "out": "Going out",
}


def _either(topic: str, question: str, answers: Mapping[Any, str]) -> Setting:
    return Setting(topic, question, tuple(answers), answers.__getitem__)


def _minimums(minimums: Iterable[int]) -> str:
    return f"First melds of {' / '.join(f'{minimum:,}' for minimum in minimums)}"


def _needed(kind: str) -> Setting:
    return Setting(
        "books",
        f"How many of those must be {kind}?",
        range(6),
        lambda n: f"{counted(n, f'{kind} book')} to go out" if n else f"No {kind} book needed",
        typed=True,
    )


SETTINGS: dict[str, Setting] = {
    "hand_size": Setting(
        "deal", "How many cards in the hand?", NUMBERS["hand_size"], "{} in the hand".format
    ),
    "foot_size": Setting(
        "deal", "How many cards in the foot?", NUMBERS["foot_size"], "{} in the foot".format
    ),
    "draw": Setting(
        "deal", "How many do you draw?", NUMBERS["draw"], lambda n: f"Draw {counted(n, 'card')}"
    ),
    "decks": Setting("deal", "How many decks?", NUMBERS["decks"], lambda n: counted(n, "deck")),
    "foot_after_discard": _either(
        "deal",
        "After discarding your hand’s last card, when do you pick up your foot?",
        {
            "at_once": "Pick up the foot straight after discarding",
            "next_turn": "Pick up the foot on your next turn",
        },
    ),
    "players": Setting("game", "How many seats?", NUMBERS["players"], "{} players".format),
    "sides": Setting("game", "How many sides?", NUMBERS["sides"], "{} sides".format),
    "minimums": Setting(
        "game",
        "What must the first meld be worth? Each number is one hand.",
        [(50, 90, 120, 150), (60, 90, 120, 150), (50, 90, 120), (50, 90), (50,)],
        _minimums,
        typed=True,
    ),
    "target_score": Setting(
        "game",
        "When does the game end?",
        (0, 5_000, 8_500, 10_000, 15_000, 20_000),
        lambda n: f"Play to {n:,} points" if n else "Play a set number of hands",
        typed=True,
    ),
    "wilds": _either(
        "melds",
        "How many wilds may a meld hold?",
        {
            "half": "Up to as many wilds as naturals",
            "fewer": "Fewer wilds than naturals",
            "third": "One wild for every two naturals",
        },
    ),
    "max_wilds": Setting(
        "melds",
        "Is there also a cap?",
        range(5),
        lambda n: f"At most {counted(n, 'wild')} in a meld" if n else "No cap on wilds",
        typed=True,
    ),
    "wild_melds": _either(
        "melds",
        "May wilds make a meld of their own?",
        {False: "No melds of only wilds", True: "Melds of only wilds are allowed"},
    ),
    "meld_limit": _either(
        "melds",
        "Can you add to a book?",
        {7: "Books close at seven cards", 0: "Books keep growing"},
    ),
    "pile_take": Setting(
        "pile",
        "How much of the pile do you take?",
        (0, 1, 3, 5, 6, 7, 8, 10),
        lambda n: f"Take {counted(n, 'card')} from the pile" if n else "Take the whole pile",
        typed=True,
    ),
    "open_before_taking": _either(
        "pile",
        "Can you take it before your side has melded?",
        {
            False: "Taking the pile can be the first meld",
            True: "No taking the pile before the first meld",
        },
    ),
    "red_threes": _either(
        "threes",
        "What do red 3s do?",
        {
            "once_melded": "Red 3s score once your side has melded",
            "always": "Red 3s always score for you",
            "penalty": "Red 3s cost you if you hold them",
        },
    ),
    "red_three_points": Setting(
        "threes",
        "How much is each one?",
        (0, 100, 200, 300, 500),
        "{:,} points a red 3".format,
        typed=True,
    ),
    "sevens_bonus": Setting(
        "threes",
        "Is a clean book of 7s special?",
        (0, 1_000, 1_500, 2_000, 3_000, 5_000),
        lambda n: f"{n:,} for a clean book of 7s" if n else "7s are like any other book",
        typed=True,
    ),
    "need_books": Setting(
        "books",
        "How many books does a side need to go out?",
        range(9),
        lambda n: f"{counted(n, 'book')} in all to go out" if n else "No books needed to go out",
        typed=True,
    ),
    "need_clean": _needed("clean"),
    "need_dirty": _needed("dirty"),
    "need_wild": _needed("wild"),
    "partner_in_foot": _either(
        "out",
        "Must your partner be in their foot?",
        {
            False: "Go out whether or not partner is in their foot",
            True: "Partner must have played from their foot",
        },
    ),
    "ask_partner": _either(
        "out",
        "Must you ask your partner first?",
        {False: "Go out without asking", True: "Ask “May I go out?” first"},
    ),
    "final_discard": _either(
        "out",
        "Must you end with a discard?",
        {False: "Go out by melding or discarding", True: "Go out only with a discard"},
    ),
}
