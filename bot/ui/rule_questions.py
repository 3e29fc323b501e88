"""Every setting as a question in a player's words, with the usual answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.rules import NUMBERS
from renders.wording import counted


@dataclass(frozen=True)
class Setting:
    topic: str
    question: str
    say: Callable[[Any], str]
    """A value as a phrase that stands on its own."""
    usual: Iterable[Any] = ()
    """What a menu offers."""
    typed: bool = False
    """Whether a form has a line to type it in."""
    hint: str = ""


TOPICS = {
    "deal": "The deal",
    "game": "Table and length",
    "melds": "Melds and wilds",
    "pile": "The pile",
    "threes": "3s and card values",
    "bonuses": "Bonuses",
    "books": "Books to go out",
    "out": "Foot and going out",
}

FIRST_ASKED = (
    "black_three_points",
    "red_threes",
    "pile_needs",
    "tens_from",
    "clean_bonus",
    "minimum_steps",
)
"""Those on which families differ most. The editor opens with them."""


def _either(topic: str, question: str, answers: Mapping[Any, str]) -> Setting:
    return Setting(topic, question, answers.__getitem__, tuple(answers))


def _tick(topic: str, off: str, on: str) -> Setting:
    return _either(topic, "Tick any that you play", {False: off, True: on})


def _minimums(minimums: Iterable[int]) -> str:
    return f"First melds of {' / '.join(f'{minimum:,}' for minimum in minimums)}"


def _steps(steps: Sequence[int]) -> str:
    scores = " / ".join(f"{step:,}" for step in steps)
    return f"By score: {scores}" if steps else "The minimum goes by the hand"


def _needed(kind: str) -> Setting:
    return Setting(
        "books",
        f"How many of those must be {kind}?",
        lambda n: f"{counted(n, f'{kind} book')} to go out" if n else f"No {kind} book needed",
        range(13),
    )


def _bonus(what: str, usual: Iterable[int] = ()) -> Setting:
    question = f"What is {what} worth?"
    return Setting("bonuses", question, lambda n: f"{n:,} for {what}", usual, typed=True)


SETTINGS: dict[str, Setting] = {
    "hand_size": Setting(
        "deal", "How many cards in the hand?", "{} in the hand".format, NUMBERS["hand_size"]
    ),
    "foot_size": Setting(
        "deal", "How many cards in the foot?", "{} in the foot".format, NUMBERS["foot_size"]
    ),
    "draw": Setting(
        "deal", "How many do you draw?", lambda n: f"Draw {counted(n, 'card')}", NUMBERS["draw"]
    ),
    "decks": Setting("deal", "How many decks?", lambda n: counted(n, "deck"), NUMBERS["decks"]),
    "short_stock": _either(
        "deal",
        "What if the stock is short of a full draw?",
        {"play": "Play the stock to its last card", "ends": "A short stock ends the hand"},
    ),
    "minimums": Setting(
        "game",
        "What must the first meld be worth?",
        _minimums,
        typed=True,
        hint="Each number adds a hand to the game",
    ),
    "minimum_steps": Setting(
        "game",
        "When does the first meld go up?",
        _steps,
        typed=True,
        hint="Empty: each hand. Or the scores where it does, one fewer than the minimums",
    ),
    "target_score": Setting(
        "game",
        "What score ends the game?",
        lambda n: f"Play to {n:,} points" if n else "Play a set number of hands",
        typed=True,
        hint="0 plays a set number of hands",
    ),
    "players": Setting("game", "How many seats?", "{} players".format, NUMBERS["players"]),
    "sides": Setting("game", "How many sides?", "{} sides".format, NUMBERS["sides"]),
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
        lambda n: f"At most {counted(n, 'wild')} in a meld" if n else "No cap on wilds",
        range(8),
    ),
    "meld_limit": _either(
        "melds",
        "Can you add to a book?",
        {7: "Books close at seven cards", 0: "Books keep growing"},
    ),
    "wild_melds": _tick("melds", "No melds of only wilds", "Melds of only wilds are allowed"),
    "one_open_meld": _tick(
        "melds", "Several unfinished melds of a rank", "One unfinished meld of a rank at a time"
    ),
    "pile_needs": _either(
        "pile",
        "What does taking the pile need?",
        {"pair": "A matching pair takes the pile", "meld": "No pair needed for the pile"},
    ),
    "pile_take": Setting(
        "pile",
        "How many of its cards do you take?",
        lambda n: f"Take {counted(n, 'card')} from the pile" if n else "Take the whole pile",
        typed=True,
        hint="0 takes the whole pile",
    ),
    "open_before_taking": _tick(
        "pile", "Taking the pile can be the first meld", "No taking the pile before the first meld"
    ),
    "take_wilds": _tick(
        "pile", "A wild blocks the pile", "A wild on the pile can be taken with two like it"
    ),
    "red_threes": _either(
        "threes",
        "What do red 3s do?",
        {
            "once_melded": "Red 3s score once you meld",
            "always": "Red 3s always score for you",
            "penalty": "Red 3s cost you if held",
        },
    ),
    "red_three_points": Setting(
        "threes", "How much is each red 3?", "{:,} points a red 3".format, typed=True
    ),
    "black_three_points": Setting(
        "threes",
        "What does a black 3 cost?",
        lambda n: f"Black 3s cost {n:,}" if n else "Black 3s cost nothing",
        (0, 5, 50, 100, 300),
        typed=True,
    ),
    "tens_from": _either(
        "threes",
        "What are 8s and 9s worth?",
        {8: "8s and 9s are worth 10", 9: "8s are worth 5, 9s 10", 10: "8s and 9s are worth 5"},
    ),
    "clean_bonus": _bonus("a clean book", (300, 500, 700, 1_000)),
    "dirty_bonus": _bonus("a dirty book"),
    "wild_bonus": _bonus("a wild book"),
    "sevens_bonus": Setting(
        "bonuses",
        "What is a clean book of 7s worth?",
        lambda n: f"{n:,} for a clean book of 7s" if n else "7s score like any other book",
        typed=True,
        hint="0 scores it like any clean book",
    ),
    "going_out_bonus": _bonus("going out"),
    "need_books": Setting(
        "books",
        "How many books do you need to go out?",
        lambda n: f"{counted(n, 'book')} in all to go out" if n else "No books needed to go out",
        range(21),
    ),
    "need_clean": _needed("clean"),
    "need_dirty": _needed("dirty"),
    "need_wild": _needed("wild"),
    "need_sevens": _tick("books", "No book of 7s needed", "A clean book of 7s to go out"),
    "foot_after_discard": _either(
        "out",
        "What if you discard your hand’s last card?",
        {
            "at_once": "Pick up the foot straight after discarding",
            "next_turn": "Pick up the foot on your next turn",
        },
    ),
    "partner_in_foot": _tick(
        "out",
        "Go out whether or not partner is in their foot",
        "Partner must have played from their foot",
    ),
    "ask_partner": _tick("out", "Go out without asking", "Ask “May I go out?” first"),
    "final_discard": _tick("out", "Go out by melding or discarding", "Go out only with a discard"),
}


def under(topic: str) -> list[str]:
    return [name for name, setting in SETTINGS.items() if setting.topic == topic]
