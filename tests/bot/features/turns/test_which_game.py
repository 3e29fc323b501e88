"""Which game /hand and /rules mean, and what /solo stores."""

import pytest

from bot.model.rule_sets import RuleSet
from bot.storage import rule_sets
from engine.rules import Rules
from tests.bot.features.turns.test_getting_around import LAST_CARD, game_of
from tests.kit.positions import situation
from tests.kit.sitting import assert_within_limits, put_deal, tap
from tests.kit.situations import a_card
from tests.kit.tries import begin

pytestmark = pytest.mark.usefixtures("undrawn")


async def stored_games(world):
    return await world.services.db.value("SELECT count(*) FROM games")


async def room_of(world, panel):
    return await world.services.rooms.get(game_of(panel))


async def save_quick(world):
    quick = RuleSet("Quick", "kitchen", {"hand_size": 7})
    await rule_sets.save(world.services.db, world.guild.id, quick)


async def test_rules_with_no_game_are_the_servers_default(world):
    boss = world.person("Boss", manage_guild=True)
    await save_quick(world)
    await boss.choose(await boss.slash("settings"), "Default rules", "Quick")

    page = await boss.slash("rules")

    assert "You get 7 cards" in page.text
    page = await boss.choose(page, "Another topic", "Red and black")
    assert "This server’s default: **Quick**" in page.text
    assert "costs you 500" in page.text


async def test_rules_are_of_the_game_being_played_before_the_one_watched(world):
    ann, bob = world.people("Ann", "Bob")
    await bob.slash("play", preset="classic")
    theirs = f"The table in <#{world.channel.id}>: **Classic rules**"
    assert theirs in (await ann.slash("rules")).text

    await ann.slash("solo", preset="kitchen")
    solo = await ann.slash("rules")
    assert "Your solo game: **Kitchen rules**" in solo.text
    await begin(ann)
    assert "Kitchen rules" in (await ann.choose(solo, "Another topic", "Scoring")).text
    assert "The Daily Deal: **Standard rules**" in (await ann.slash("rules")).text
    await ann.press(ann.table, "Join")
    assert theirs in (await ann.slash("rules")).text
    await bob.press(bob.table, "Start")
    assert theirs in (await bob.at(world.thread()).slash("rules")).text


async def test_hand_opens_the_private_game_last_played(world):
    ann = world.person("Ann")
    panels = [
        await begin(ann),
        await ann.press(await ann.slash("daily", date="yesterday"), "Start practice"),
        await ann.slash("solo"),
        await ann.send_control(await ann.slash("rules"), "hf:lesson"),
    ]
    for panel in panels:
        drawn = await ann.press(panel, "Draw" if panel.button("Draw") else a_card(panel))
        await world.restart()
        assert (await ann.slash("hand")).labels == drawn.labels


async def test_hand_passes_over_a_lobby_and_a_seat_that_was_left(world):
    ann, bob = world.people("Ann", "Bob")
    solo = game_of(await ann.slash("solo"))
    await bob.slash("play")
    await ann.press(ann.table, "Join")
    assert game_of(await ann.slash("hand")) == solo

    await bob.press(bob.table, "Start")
    assert game_of(await ann.slash("hand")) == (await world.room()).id
    await ann.slash("leave")
    assert game_of(await ann.slash("hand")) == solo


async def test_hand_follows_a_private_game_beside_a_table_unless_people_are_waiting(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob)
    solo = game_of(await bob.slash("solo"))
    await ann.slash("solo")

    assert game_of(await bob.slash("hand")) == solo
    assert game_of(await ann.slash("hand")) == (await world.room()).id


async def test_asking_again_stores_no_game(world):
    ann = world.person("Ann")
    for _ in range(3):
        await ann.slash("solo")
        await ann.send_control(await ann.slash("rules"), "hf:lesson")
        await ann.send_control(await ann.slash("rules"), "hf:practice:9")

    assert await stored_games(world) == 3


async def test_start_anew_makes_the_game_that_was_asked_for_once(world):
    ann = world.person("Ann")
    await save_quick(world)
    await ann.slash("solo")
    offer = await ann.slash("solo", rules="quick", players=6, sides=3, level="easy")
    other = await ann.slash("solo")
    assert_within_limits(offer)
    await world.restart()

    room = await room_of(world, await ann.press(offer, "Start anew"))

    assert room.rules == Rules.of("kitchen", hand_size=7, players=6, sides=3)
    assert (room.level, room.rules_name) == ("easy", "Quick")
    assert game_of(await ann.press(offer, "Start anew")) == room.id
    assert "You have a game going" in (await ann.press(other, "Start anew")).text
    assert await stored_games(world) == 2


async def test_a_rematch_beside_a_saved_game_is_stored_only_once_chosen(world):
    ann = world.person("Ann")
    await put_deal(world, game_of(await ann.slash("solo")), situation("4", **LAST_CARD))
    await ann.slash("hand")
    over = await tap(ann, "Go out")
    await ann.slash("solo", preset="classic")

    offer = await ann.press(over, "Rematch")
    assert await stored_games(world) == 2

    assert (await room_of(world, await ann.press(offer, "Start anew"))).rules.minimums == (50,)


async def test_a_private_games_rules_are_its_players_alone(world):
    ann, bob = world.people("Ann", "Bob")
    control = f"hf:rules:{game_of(await ann.slash('solo', preset='classic'))}"
    assert "Classic" in (await ann.send_control(await ann.slash("rules"), control)).text
    assert "someone else’s" in (await bob.send_control(await bob.slash("rules"), control)).text


async def test_the_solo_button_answers_in_private(world):
    ann, bob = world.people("Ann", "Bob")
    await bob.slash("play")
    table = ann.table

    panel = await ann.send_control(table, "hf:solo")

    assert panel.private
    assert panel.starts_a_turn
    assert "You have a game going" in (await ann.send_control(table, "hf:solo")).text
    assert ann.table.text == table.text
