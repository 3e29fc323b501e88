"""/rules is true of the rules in force."""

import re
from contextlib import suppress

import pytest

from bot.features.rulebook.screens import TOPICS
from bot.model.kinds import GameKind
from bot.model.room import Person
from bot.play import lobby
from engine.errors import RulesError
from engine.rules import Rules
from tests.bot.features.house_rules.test_editor import ALL_CHANGED

WIDE = Rules.of(**ALL_CHANGED)


def room_with(rules):
    room = lobby.private_room(GameKind(), Person(id=1, name="Ann", username="ann"), rules)
    room.sizes = [(rules.players, rules.sides)]
    return room


def one_change_each():
    """For each setting, two sets of rules that differ in it alone."""
    others = Rules.of().to_dict() | {"players": 3, "minimums": (1, 2, 3), "need_books": 9}
    for name, value in ALL_CHANGED.items():
        pair = Rules.of(), None
        with suppress(RulesError):
            pair = WIDE, Rules.of(**ALL_CHANGED | {name: others[name]})
        yield name, pair[0], pair[1] or Rules.of(**{name: value})


def page(rules, topic):
    return "\n".join(TOPICS[topic][1](rules))


def test_every_setting_changes_what_is_said():
    def book(rules):
        return [page(rules, topic) for topic in TOPICS]

    assert [name for name, one, other in one_change_each() if book(one) == book(other)] == []


@pytest.mark.parametrize(
    ("topic", "said", "unsaid"),
    [
        ("melds", "when the hand is dealt: 15, then 60 from -100, 100 from 2,500", "hand by hand"),
        ("melds", "finish a meld before you start another", "is closed"),
        ("pile", "You need no pair", "two naturals"),
        ("pile", "A wild can be taken", "A wild or a 3"),
        ("threes", "it costs nothing", "scores"),
        ("out", "a clean book of 7s", "melding or"),
        ("out", "fewer than 3 cards in the stock", "stock empty"),
        ("scoring", "Clean book: **700**\n- Dirty book: **250**\n- Wild book: **2,000**", "300"),
        ("scoring", "9 to king: **10**\n- 4 to 8: **5**\n- Black 3: **0**", "8 to king"),
        ("scoring", "Going out: **200**", "100"),
        ("tips", "Keep your 7s clean", "a pair"),
    ],
)
def test_under_house_rules(topic, said, unsaid):
    assert said in page(WIDE, topic)
    assert unsaid not in page(WIDE, topic)


@pytest.mark.parametrize("settings", [{}, ALL_CHANGED, {"red_threes": "penalty"}])
def test_a_game_without_partners_has_no_sides_and_no_minus_signs(settings):
    rules = Rules.of(**settings | {"players": 3, "sides": 3})
    book = " ".join(page(rules, topic) for topic in TOPICS)
    assert not re.search(r"\bsides?\b|partner|−", book, re.IGNORECASE)
