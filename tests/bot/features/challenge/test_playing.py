"""Tries: the same cards for all, one each, and no look at them beforehand."""

import json
import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.features.challenge.challenge import margin
from bot.model.room import Status
from bot.model.rule_sets import RuleSet
from bot.storage import rule_sets
from tests.bot.test_surface import CONTROLS
from tests.kit.challenges import card_of, id_on, play, play_out, rows, try_of
from tests.kit.players import click_once, play_turn
from tests.kit.privacy import erase, private_channel, traces_of
from tests.kit.situations import shows_cards
from tests.kit.slow_games import in_dms
from tests.kit.tries import DAY, HOUR


async def test_three_people_play_two_hands_across_a_restart_and_replay_agrees(world):
    people = ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await ann.slash("challenge", hands=2)
    await bob.press(card_of(bob), "Play")
    await play_turn(bob)
    await play(ann)
    assert "Still playing: Bob" in card_of(ann).text
    await world.restart(downtime=DAY)
    await bob.slash("hand")
    while not bob.latest.button("Standings"):
        assert await click_once(bob), bob.latest
    await world.wait(DAY)
    await play(cy, "easy")

    decks, margins = [], {}
    for person in people:
        result = await person.press(card_of(person), "Play")
        record = (await person.press_in_more(result, "Export")).file()
        decks.append([hand["deck"] for hand in json.loads(record)["hands"]])
        printed = CliRunner().invoke(main, ["replay", "-", "--json"], input=record).stdout
        ours, theirs = map(sum, zip(*json.loads(printed)["scores"], strict=True))
        margins[person.actor.user.global_name] = ours - theirs
    assert decks[0] == decks[1] == decks[2]
    assert len(set(decks[0])) == 2
    assert len(set(margins.values())) == 3
    shown = [re.match(r". (\w+) · (\S+) · Skill \d+$", row).groups() for row in rows(card_of(ann))]
    assert [(name, int(n.replace(",", "").replace("−", "-"))) for name, n in shown] == sorted(
        margins.items(), key=lambda each: -each[1]
    )
    assert len(world.messages()) == 1
    assert await world.services.db.value("SELECT count(*) FROM daily_tries") == 0
    stats = (await ann.slash("stats")).text
    assert "No Daily Deals yet" in stats
    assert "last 2 hands" in stats


async def test_no_control_shows_the_cards_to_someone_who_has_not_tried(world, errors):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    eve = world.person("Eve", administrator=True)
    card = await eve.slash("challenge", hands=2)
    result = await play(ann)
    await ann.press(result, "Review")
    await play(cy, "easy")
    await ann.choose(await ann.press(card, "Standings"), "Compare", "Cy")
    await bob.press(card, "Play")
    await play_out(bob, hands=1)
    await bob.press(await bob.press(card, "Play"), "Next hand")
    before = [await try_of(each) for each in (ann, bob)]
    parts = (part for each in (ann, bob) for message in each.sees() for part in message.parts)
    old = {part["custom_id"] for part in parts if "custom_id" in part}
    forged = {
        "hf:" + re.sub(r"^(\w+):1\b", rf"\1:{target}", control).replace(":1.", f":{target}.")
        for control in CONTROLS.split()
        for target in (before[0].id, before[1].id, id_on(card))
        if re.match(r"\w+:(bad_pile:)?1\b", control)
    }
    forged |= {f"hf:chcompare:{id_on(card)}:{number}" for number in range(4)}
    forged.add(f"hf:anew:1:2:g{before[0].id}:normal:4:2:1")
    page = await eve.slash("rules")

    for control in sorted(old | forged, key=lambda each: ("closenow" in each, each)):
        if control != f"hf:chplay:{id_on(card)}":
            await eve.send_control(page, control, "1" if control.endswith(":") else None)
    await eve.send_control(page, f"hf:chcompare:{id_on(card)}:1")  # It has closed by now.
    await eve.slash("hand")
    await eve.slash("stats", member=ann.actor)

    def tells_of_cards(message):
        told = re.search("How it ended|This hand so far|## Review|Skill \\d+\\*", message.text)
        return bool(told or message.attachments or shows_cards(message))

    assert any(map(tells_of_cards, ann.private))
    assert [message for message in eve.sees() if tells_of_cards(message)] == []
    assert await world.services.db.value("SELECT count(*) FROM games") == 3
    assert [await try_of(each) for each in (ann, bob)] == before


async def test_no_control_gives_a_player_a_hint_a_stand_in_or_the_next_hand(world):
    ann, bob = world.people("Ann", "Bob")
    card = await ann.slash("challenge", hands=2)
    await play(bob)
    panel = await ann.press(card, "Play")
    room = await try_of(ann)
    assert not panel.button("Hint")

    async def forge(control):
        return await ann.send_control(panel, f"hf:{control}")

    for step in (room.game.step, room.game.step + 1):
        assert "no hints" in (await forge(f"hint:{room.id}:{step}")).text
        assert "no hints" in (await forge(f"playhint:{room.id}:{step}:0")).text
        await forge(f"cover:{room.id}:{step}")
    controls = "allowhints:{}:1 setpace:{}:timed leave:{} sit:{}:1 unpause:{} comeback:{}"
    for control in controls.split():
        await forge(control.format(room.id))
    await world.wait(HOUR)
    later = await try_of(ann)
    assert (later.game, later.seats[0].hint, later.seats[0].here) == (room.game, (0, ""), True)

    await play_out(ann, hands=1)
    assert "hand 1" in (await forge(f"review:{room.id}:0")).text
    assert "once it is over" in (await forge(f"review:{room.id}:1")).text
    assert "once it is over" in (await forge(f"export:{room.id}")).text
    assert "Press **Play**" in (await forge(f"chcompare:{id_on(card)}:1")).text
    assert not (await ann.press(card, "Standings")).menus


async def test_a_double_press_makes_one_try(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge")
    for _ in range(2):
        ann.fire(card, card.button("Play")["custom_id"])
    await world.env.settle()
    assert await world.services.db.value("SELECT count(*) FROM games") == 1
    assert ann.panel.starts_a_turn


async def test_hands_replace_a_target_score_and_the_margin_is_over_the_best_other_side(world):
    ann = world.person("Ann")
    settings = {"target_score": 100, "players": 3, "sides": 3}
    await rule_sets.save(world.services.db, world.guild.id, RuleSet("*Ours*", "kitchen", settings))
    card = await ann.slash("challenge", rules="*ours*", hands=2)
    assert r"2 hands · \*Ours\*" in card.text
    result = await play(ann)
    game = (await try_of(ann)).game
    own, *others = game.table.totals
    assert (len(game.logs), len(others)) == (2, 2)
    assert f"margin is {own - max(others):+,}".replace("-", "−") in result.text
    assert margin([5, 1, 9]) == -4


@pytest.mark.parametrize(
    ("options", "said"),
    [({"rules": "nope"}, "Pick from the list"), ({"rules": "a", "preset": "classic"}, "not both")],
)
async def test_bad_options_say_what_to_do(world, options, said):
    assert said in (await world.person("Ann").slash("challenge", **options)).text
    assert not world.messages()


async def test_in_the_bots_own_dm_it_says_where_to_go(world):
    assert "group DM" in (await in_dms(world.person("Ann")).slash("challenge")).text


async def test_erasing_takes_the_name_off_and_gives_no_second_try(world):
    ann, bob = world.people("Annabel", "Bob")
    card = await ann.slash("challenge")
    await play(ann)
    await erase(ann)
    assert "Annabel" not in card_of(bob).text
    assert not traces_of(world.config.database_path, ann.id, "Annabel")
    assert "before erasing" in (await ann.press(card, "Play")).text
    assert not (await ann.press(card, "Standings")).button("Close")
    await play(bob)
    await world.wait(3 * DAY + 5)
    assert "Bob wins" in card_of(bob).text
    assert await world.services.db.value("SELECT count(*) FROM challenge_tries") == 1


async def test_a_try_outlives_the_forgetting_of_its_server(world):
    ann = world.person("Ann")
    card = await ann.slash("challenge", hands=2)
    await ann.press(card, "Play")
    async with world.services.db.transaction() as tx:
        for feature in world.services.features:
            feature.forget_server(tx, world.guild.id)
    found = traces_of(world.config.database_path, world.guild.id, ann.id)
    assert not found & {"challenges", "challenge_tries"}
    assert "`/challenge`" in (await ann.press(card, "Play")).text
    assert "Practice now" in (await ann.slash("hand")).text
    assert (await play_out(ann)).status is Status.OVER


async def test_a_challenge_in_a_private_channel_is_shut_to_outsiders(world):
    ann, bob, eve = world.people("Ann", "Bob", "Eve")
    card = await ann.at(private_channel(world, ann, bob)).slash("challenge")

    async def from_outside(person, word):
        page = await person.slash("rules")
        return (await person.send_control(page, f"hf:{word}:{id_on(card)}")).text

    for word in ("chplay", "chstandings", "chanother", "chclose", "chclosenow"):
        assert "cannot see" in await from_outside(eve, word)
    assert "No results yet" in await from_outside(bob, "chstandings")
    assert "on the challenge’s card" in await from_outside(bob, "chanother")
    assert not world.messages()


async def test_the_same_moves_give_the_same_game_whoever_makes_them(world):
    ann, namesake = world.people("Ann", "Patsy")
    await ann.slash("challenge", hands=2)
    await play(ann)
    result = await play(namesake)
    assert (await try_of(ann)).game == (await try_of(namesake)).game
    skill = rows(card_of(ann))[1].split()[-1]
    assert f"**joint 1st** of 2 so far. Over all hands your Skill is {skill}." in result.text
    page = await namesake.choose(await namesake.press(result, "Standings"), "Compare", "Ann")
    assert "the same way" in page.text
