"""Two games that differ only in cards hidden from someone look the same to them, byte for byte."""

import json
import re
from unittest import mock

import pytest

from tests.kit.sitting import discard, sit_down, tap, text_mode
from tests.kit.world import running, seeded_decks

ONE = {
    "hand": "4 4 4 9 K K K A A A 2 7 7",
    "stock": "5 5 T T 6*9",
    "foot": "J*5",
    "hands": {1: "8 8 Q", 2: "6 6 J", 3: "Q Q 5"},
    "feet": {1: "4*5", 2: "5*5", 3: "6*5"},
}
OTHER_FOR_BOB = ONE | {
    "hand": "8 8 8 9 Q Q J A A A JK 6 3",
    "stock": "Q 2 T T 8*9",
    "foot": "R3 JK*4",
    "hands": {1: "8 8 Q", 2: "JK 2 A", 3: "9 9 9"},
    "feet": {1: "A*5", 2: "R3*5", 3: "2*5"},
}
OTHER_FOR_ANN = OTHER_FOR_BOB | {
    "hand": ONE["hand"],
    "stock": "5 5 T JK 8*9",
    "hands": OTHER_FOR_BOB["hands"] | {1: "9 9 A"},
}


def as_seen(message):
    """Every field of a message and every byte of its files. Discord's own ids aside."""
    files = [(each["filename"], each["description"]) for each in message.attachments]
    fields = re.sub(r"\d{16,}", "", json.dumps([message.components, files]))
    return fields, [message.file(number) for number in range(len(files))]


async def what_is_seen(database, cards, viewer, in_words):
    """Ann fidgets with her cards, melds her aces and discards; Bob draws and discards."""
    with seeded_decks(), mock.patch("secrets.randbelow", return_value=0):
        async with running(database, frozen=True) as world:
            ann, bob, *_ = people = world.people("Ann", "Bob", "Cy", "Di")
            watching = {"Ann": ann, "Bob": bob}[viewer]
            if in_words:
                await text_mode(watching)
            await sit_down(world, people, phase="draw", pile="7", **cards)
            seen = []

            async def look():
                await watching.slash("table")
                await watching.slash("hand")
                seen.append([as_seen(message) for message in watching.sees()])

            await look()
            await tap(ann, "Draw")
            await tap(ann, "4" if ann.panel.button("4") else "8", "Meld")
            assert "Waiting" in ann.panel.text
            await look()
            await tap(ann, "Take back", "A", "Meld")
            await discard(ann, "9")
            await look()
            await tap(bob, "Draw")
            await discard(bob, "10")
            await look()
            seen.append(as_seen(await watching.press_in_more(watching.panel, "History")))
            return seen


@pytest.mark.parametrize(
    ("viewer", "other", "in_words"),
    [("Bob", OTHER_FOR_BOB, False), ("Bob", OTHER_FOR_BOB, True), ("Ann", OTHER_FOR_ANN, False)],
    ids=["another's cards", "another's cards in text mode", "your own foot and the stock"],
)
async def test_hidden_cards_leave_no_trace(tmp_path, errors, viewer, other, in_words):
    one = await what_is_seen(tmp_path / "one.db", ONE, viewer, in_words)
    assert one == await what_is_seen(tmp_path / "other.db", other, viewer, in_words)


async def test_the_comparison_does_notice_a_persons_own_cards(tmp_path, errors):
    one = await what_is_seen(tmp_path / "one.db", ONE, "Bob", in_words=False)
    assert one != await what_is_seen(tmp_path / "other.db", OTHER_FOR_ANN, "Bob", in_words=False)
