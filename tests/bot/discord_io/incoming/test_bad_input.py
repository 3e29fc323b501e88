"""Bad input changes nothing, and gets a private answer that says what was wrong."""

from contextlib import asynccontextmanager

import pytest

from tests.kit.sitting import cards_held, discard, melds_down, sit_down, tap


@asynccontextmanager
async def nothing_changes(world):
    async def state():
        room = await world.room()
        seats = room and [(seat.person, seat.draft) for seat in room.seats]
        return room and (room.id, room.game, seats), [m.text for m in world.messages()]

    before = await state()
    yield
    assert await state() == before


def assert_told(answer, words):
    assert answer.private
    assert words in answer.text


@pytest.fixture
async def people(world, pressing_draw):
    """Ann, to draw; Bob, next; and Wes, who is watching."""
    people = world.people("Ann", "Bob", "Wes")
    await sit_down(world, people[:2], "4 9 K K K", phase="draw", melds=["Q*3"], players=2)
    return people


async def test_a_move_out_of_turn(world, people):
    ann, *_ = people
    drawn = await tap(ann, "Draw")
    await discard(ann, "4")
    async with nothing_changes(world):
        answer = await ann.choose(drawn, "Discard", "9")
        assert_told(answer, "It is Bob’s move")
        assert answer.button("Refresh")


async def test_someone_elses_button(world, people):
    ann, bob, wes = people
    draw = ann.panel.button("Draw")["custom_id"]
    async with nothing_changes(world):
        assert_told(await bob.send_control(bob.table, draw), "That button is for **Ann**")
        assert_told(await wes.send_control(wes.table, draw), "You are watching")
        assert_told(await wes.press(wes.table, "My hand"), "You are watching")


async def test_an_old_button_brings_the_current_panel(world, people):
    ann, *_ = people
    old = ann.panel
    await tap(ann, "Draw")
    async with nothing_changes(world):
        answer = await ann.press(old, "Draw")
        assert_told(answer, "from an earlier move")
        assert answer.menu("Discard")


async def test_a_double_click_moves_once(world, people):
    ann, *_ = people
    for label in ("Draw", "Meld"):
        panel = ann.panel
        clicks = [ann.fire(panel, panel.button(label)["custom_id"]) for _ in range(2)]
        await world.env.settle()
        assert all(click.acknowledged for click in clicks)
        assert_told(ann.panel, "did nothing")
    assert await cards_held(world) == "4 9 T T"
    assert await melds_down(world) == ["Q Q Q", "K K K"]


async def test_a_doubled_discard_does_not_spill_into_the_next_turn(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "4 4 9 K")
    panel = ann.panel
    for _ in range(2):
        ann.fire(panel, panel.menu("Discard")["custom_id"], "4")
    await world.env.settle()
    assert await cards_held(world) == "4 9 K"
    assert ann.panel.starts_a_turn


async def test_a_meld_button_that_a_later_tap_has_overtaken(world, people):
    ann, *_ = people
    promising = await tap(ann, "Draw", "K")
    await tap(ann, "Clear")
    async with nothing_changes(world):
        assert_told(await ann.press(promising, "Meld three kings"), "First tap the cards")


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (":discard:A", "You hold no aces"),
        (":discard:", "Choose a card"),
        (":play:0", "no longer on offer"),
        (":take", "already drawn"),
        (":yes", "Nobody has asked"),
        (":shuffle", "out of date"),
    ],
)
async def test_a_control_that_was_never_offered(world, people, ending, words):
    ann, *_ = people
    panel = await tap(ann, "Draw")
    stem = panel.menu("Discard")["custom_id"].removesuffix(":discard")
    async with nothing_changes(world):
        assert_told(await ann.send_control(panel, stem + ending), words)


async def test_play_in_a_busy_channel(world, people):
    async with nothing_changes(world):
        assert_told(await people[2].slash("play"), "already has a table")


async def test_commands_with_no_game(world):
    ann = world.person("Ann")
    async with nothing_changes(world):
        assert_told(await ann.slash("hand"), "You are not in a game")
        assert_told(await ann.slash("table"), "no table in this channel")
        assert_told(await ann.slash("leave"), "no seat at a table")


async def test_lobby_buttons_at_the_wrong_time(world):
    ann, bob = world.people("Ann", "Bob")
    lobby = await ann.slash("play")
    async with nothing_changes(world):
        assert_told(await ann.press(lobby, "Join"), "already have a seat")
        assert_told(await bob.press(lobby, "Switch side"), "Press **Join** first")
        assert_told(await bob.press(lobby, "Leave"), "no seat")
        assert_told(await ann.slash("hand"), "has not started")
    await ann.press(lobby, "Start")
    async with nothing_changes(world):
        assert_told(await ann.press(lobby, "Start"), "already started")
        assert_told(await ann.press(lobby, "Switch side"), "already started")
        assert_told(await bob.press(lobby, "Join"), "started without you")


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named(world, permission, name):
    ann = world.person("Ann")
    if "threads" in permission:
        ann = ann.at(world.thread())
    await world.deny(permission)
    assert_told(await ann.slash("play"), f"**{name}**")
    assert await world.room(ann.channel) is None


async def test_without_attach_files_the_table_is_in_words(world):
    ann = world.person("Ann")
    await world.deny("attach_files")
    assert_told(await ann.slash("play"), "**Attach Files**")
    await ann.press(ann.table, "Start")
    assert "Playing order: Ann, Glen, Patsy, Herb." in ann.table.text
    assert not ann.table.pictures
