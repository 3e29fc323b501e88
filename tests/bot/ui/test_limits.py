"""The fullest tables and hands fit Discord's limits with nothing cut off."""

import re
from dataclasses import replace

import pytest

from engine import events
from engine.cards import NATURALS
from tests.kit.positions import cards, situation
from tests.kit.sitting import assert_within_limits, discard, put_deal, tap, text_mode
from tests.kit.situations import control_for
from tests.kit.tries import begin

MELDS = [f"{rank}*{size}" for size in ("3", "4 2", "4 2 JK") for rank in NATURALS]
BOOKS = ["4*7", "5*7", "6*5 2 2", "8*5 2 2", "2*7"]
EVERY_RANK = " ".join(f"{rank}*7" for rank in NATURALS) + " 2*8 JK*4 3*3 R3*2"


def fullest(players, sides, **details):
    """More melds than ten decks could make, a hand of 94, and a long take in every past turn."""
    deal = situation(
        EVERY_RANK,
        preset="classic",
        players=players,
        sides=sides,
        red_threes="penalty",
        pile_take=0,
        melds=BOOKS + MELDS[: 100 // sides],
        pile="4 5 6 7 8 9 T J Q K A 2 JK 3 " * 7 + "K",
        in_foot=True,
        played_from_foot=range(players),
        carried=[-12_345] * sides,
        **details,
    )
    side = deal.table.sides[0]
    happened = [
        event
        for seat in [*range(players)] * 12
        for event in (
            events.TookPile(seat, cards("4 5 6 7 8 9 K")),
            *(events.Melded(seat, meld.cards, meld) for meld in side.melds[-12:]),
            events.Discarded(seat, "JK"),
        )
    ]
    return replace(deal, table=replace(deal.table, sides=(side,) * sides, events=tuple(happened)))


@pytest.mark.parametrize(
    ("players", "sides", "in_words"), [(8, 2, False), (8, 2, True), (8, 4, True), (7, 7, True)]
)
async def test_every_screen_of_the_fullest_game_fits(world, players, sides, in_words):
    ann, *others = world.people(*(f"{n}{'W_' * 15}W" for n in range(players)))
    if in_words:
        await world.deny("attach_files")
    await ann.slash("play", players=players, sides=sides)
    await ann.press_in_more(world.table(), "Allow hints")
    for other in others:
        await other.press(world.table(), "Join")
    await ann.press(world.table(), "Start")
    game_id = (await world.room()).id
    await put_deal(world, game_id, fullest(players, sides, phase="draw", stock="K K"))

    def fits(message, *words):
        assert_within_limits(message)
        assert all(each in message.text for each in words), message.text
        assert not re.search("(?<!W\\\\_)…", message.text.replace("Elsewhere…", ""))

    fits(await ann.slash("table"), *["took the pile", "discarded a joker"] * in_words)
    fits(await ann.slash("hand"), "Your turn")
    fits(await ann.press_in_more(ann.panel, "History"), "Pile takes")
    await ann.slash("hand")
    fits(await tap(ann, "Take it another way…"), "Taking the pile")
    fits(await tap(ann, "Elsewhere…"), "Where should")
    fits(await tap(ann, "Back", "Back", "Draw"), "You drew two kings")
    assert ann.panel.button("Meld")
    assert ann.panel.button("May I go out?" if players > sides else "Learn to play")
    fits(await tap(ann, "Hint"), "💡")
    fits(await tap(ann, "Joker"), "Picked")
    fits(await tap(ann, "Meld"), "Where should")
    panel = await tap(ann, "Back", "3")
    fits(await ann.send_control(panel, control_for(panel, "meld")), "⚠️")
    fits(await tap(ann, "Clear", "4", "K", "A", "2", "Meld"), "Where should")
    await tap(ann, "Back")
    fits(await discard(ann, "4"), "without melding?")
    fits(await tap(ann, "Discard a 4 anyway"), "the stock ran out")
    for message in (*world.messages(), others[0].panel):
        fits(message)


async def test_the_fullest_hand_leaves_room_for_a_hint_and_the_notices(world):
    ann = world.person("Ann")
    await world.start_table(ann, players=8)
    game_id = (await world.room()).id
    await put_deal(world, game_id, fullest(8, 2))
    assert (await ann.slash("hand")).button("Meld")

    await tap(ann, "Hint")
    await world.wait(14 * 60)
    wes = world.person("Wes")
    await wes.choose(await wes.press(wes.table, "Take a seat"), "Choose a seat", "Glen")
    await world.wait(20)
    panel = ann.panel
    assert_within_limits(panel)
    assert panel.button("Meld")
    assert all(map(panel.button, ("Red 3", "May I go out?", "Let them in", "Refresh")))
    assert (await ann.press(panel, "Refresh")).button("Play the hint")


async def open_private_game(ann, kind):
    if kind == "lesson":
        return await ann.press(await ann.press(await ann.slash("rules"), "Learn"), "Start")
    return await (begin(ann) if kind == "daily" else ann.slash("solo"))


@pytest.mark.parametrize("in_words", [False, True])
@pytest.mark.parametrize(
    ("kind", "players", "added"),
    [("solo", 4, "Learn to play"), ("daily", 4, "Daily Deal #"), ("lesson", 2, "things tried")],
)
async def test_so_it_does_with_what_each_kind_adds(world, undrawn, kind, players, added, in_words):
    ann = world.person("Ann")
    if in_words:
        await text_mode(ann)
    await open_private_game(ann, kind)
    game_id = await world.services.db.value("SELECT id FROM games")
    await put_deal(world, game_id, fullest(players, 2, phase="draw", stock="K K"))

    panel = await ann.slash("hand")
    for label in ("Draw", "Hint", "K", "Joker"):
        panel = await ann.press(panel, label) if panel.button(label) else panel
        assert_within_limits(panel)
        gave_way = kind == "solo" and (panel.button("Clear") or panel.button("May I go out?"))
        assert added in panel.text or panel.button(added) or gave_way
    assert ("Play the hint" in panel.labels) == (kind == "solo")
