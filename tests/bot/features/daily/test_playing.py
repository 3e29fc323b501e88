"""Playing the Daily Deal through SimCord."""

import json
from datetime import datetime

from bot.features.daily.queries import deals
from tests.kit.players import play_turn
from tests.kit.tries import (
    DAY,
    HOUR,
    TODAY,
    another_server,
    begin,
    finish,
    fix_the_secret,
    go_to,
    play,
    rows,
    stored,
)
from tests.kit.world import running


async def game_of(world, person, number=TODAY):
    return (await world.services.rooms.get((await stored(world, person, number)).game_id)).game


async def test_the_try_begins_only_when_the_cards_are_shown(world):
    ann = world.person("Ann")
    await ann.slash("play")
    table = await world.room()

    offer = await ann.slash("daily")
    assert offer.private
    assert "Your first try counts" in offer.text
    assert f"<t:{int(datetime.fromisoformat('2026-01-02T00:00Z').timestamp())}:R>" in offer.text
    assert not offer.pictures
    assert await stored(world, ann) is None

    panel = await ann.press(offer, "Start today’s deal")
    assert "This try counts" in panel.text
    assert panel.starts_a_turn
    room = await world.services.rooms.get((await stored(world, ann)).game_id)
    assert [seat.computer for seat in room.seats[1:]] == ["Glen", "Patsy", "Herb"]
    assert (room.level, room.rules.differences()) == ("normal", {"minimums": (50,)})
    assert (await world.room()).id == table.id


async def test_the_same_moves_in_different_servers_give_the_same_game(world):
    ann, zed = world.person("Ann"), world.person("Zed", **another_server(world))

    await play(ann)
    result = await play(zed)

    assert await game_of(world, ann) == await game_of(world, zed)
    score = (await game_of(world, zed)).scores[0][0]
    par = await deals.par(world.services.db, TODAY)
    assert f"Your side scored {score:,}".replace("-", "−") in result.text
    assert "You are **joint 1st of 2** among everyone" in result.text
    assert "Ann" not in json.dumps(result.components)
    more = await zed.press(result, "More")
    assert f"Par is {par.score:,}" in more.text
    assert "streak: **1 day**" in more.text
    assert more.pictures


async def test_each_bot_and_each_day_has_its_own_deck(tmp_path, errors):
    decks = set()
    for name in ("one", "other"):
        async with running(tmp_path / name, frozen=True) as world:
            for number in (TODAY, TODAY - 1):
                deal = await world.daily.deals.get(number)
                decks.add(json.loads(deal)["hands"][0]["deck"])
    assert len(decks) == 4


async def test_every_route_resumes_an_open_try_even_after_a_restart(world):
    ann = world.person("Ann")
    offer = await ann.slash("daily")
    await ann.press(offer, "Start today’s deal")
    await play_turn(ann)
    game, buttons = await game_of(world, ann), ann.latest.buttons
    assert ann.latest.starts_a_turn
    await world.restart()

    elsewhere = world.person("Ann", user=ann.actor.user, **another_server(world))
    panels = [
        await ann.slash("daily"),
        await ann.slash("daily", date="today"),
        await ann.slash("daily", date=f"#{TODAY}"),
        await ann.slash("hand"),
        await elsewhere.slash("daily"),
        await ann.at(ann.actor.user.dm_channel).slash("daily"),
        await ann.send_control(await ann.slash("stats"), offer.button("Start")["custom_id"]),
        await ann.send_control(await ann.slash("stats"), f"hf:practice:{TODAY}"),
    ]
    assert [panel.buttons for panel in panels] == [buttons] * 8
    assert await game_of(world, ann) == game


async def test_two_starts_at_once_make_one_try(world):
    ann = world.person("Ann")
    offers = [await ann.slash("daily"), await ann.slash("daily")]

    for offer in offers:
        ann.fire(offer, offer.button("Start")["custom_id"])
    await world.env.settle()

    assert await world.services.db.value("SELECT count(*) FROM games") == 1


async def test_two_panels_play_one_try(world):
    ann = world.person("Ann")
    await begin(ann)
    await world.wait(HOUR)  # Too old now for the bot to remove.
    first, second = ann.latest, await ann.slash("daily")

    await ann.choose(second, "Discard", "4")
    game = await game_of(world, ann)
    answer = await ann.choose(first, "Discard", "5")

    assert "earlier move" in answer.text
    assert answer.starts_a_turn
    assert await game_of(world, ann) == game
    assert [move.verb for move in game.logs[0].moves if move.seat == 0] == ["draw", "discard"]


async def test_a_double_click_on_the_last_move_records_one_result(world):
    ann, bob = world.people("Ann", "Bob")
    await play(ann)
    moves = len((await game_of(world, ann)).logs[0].moves)
    fire = bob.fire
    await begin(bob)

    def twice(message, control_id, value=None):
        fire(message, control_id, value)
        return fire(message, control_id, value)

    bob.fire = twice
    result, _ = await finish(bob)

    assert len((await game_of(world, bob)).logs[0].moves) == moves
    assert (await stored(world, bob)).score == (await stored(world, ann)).score
    assert "joint 1st of 2" in result.text
    assert "**1** finished" in (await bob.slash("stats")).text


async def test_practice_is_labelled_and_never_changes_a_score(world):
    ann = world.person("Ann")
    result = await play(ann)
    counted, board = await stored(world, ann), (await ann.slash("leaderboard")).text

    panel = await ann.press(await ann.slash("daily"), "Practice")
    assert "Practice, does not count" in panel.text
    await ann.choose(ann.latest, "Discard", ann.latest.options("Discard")[3])
    practised, _ = await finish(ann)

    assert "Your counted score is still" in practised.text
    assert practised.text.count("scored") == result.text.count("scored")
    assert not practised.button("Post score")
    assert await stored(world, ann) == counted
    assert (await ann.slash("leaderboard")).text == board


async def test_a_past_day_is_practice(world):
    ann = world.person("Ann")

    offer = await ann.slash("daily", date="24 Dec")
    assert "Wednesday 24 December 2025" in offer.text
    assert "**Practice.**" in offer.text
    await ann.press(offer, "Start practice")
    result, _ = await finish(ann)

    assert "This was practice" in result.text
    assert "No Daily Deals yet" in (await ann.slash("stats")).text
    assert "Only a counted try" in (await ann.send_control(result, "hf:postscore:358")).text
    assert "in the future" in (await ann.slash("daily", date="tomorrow")).text
    assert "in the future" in (await ann.send_control(result, "hf:practice:367")).text
    assert await deals.record(world.services.db, TODAY + 1) is None


async def test_a_try_begun_at_23_59_counts_for_that_day(world):
    ann, bob = world.people("Ann", "Bob")
    await go_to(world, "2026-01-01T23:59Z")
    await begin(ann)
    late_offer = await bob.slash("daily")
    await go_to(world, "2026-01-02T00:01Z")

    offer = await ann.slash("daily")
    assert f"#{TODAY + 1}" in offer.text
    await ann.press(offer, "Finish it")
    result, _ = await finish(ann)
    assert result.button("Post score")
    assert (await stored(world, ann)).score is not None
    assert await stored(world, ann, TODAY + 1) is None

    assert f"#{TODAY + 1}" in (await bob.press(late_offer, "Start")).text
    assert await stored(world, bob) is None


async def test_a_try_finished_after_the_grace_hours_stands_last(world):
    ann, bob = world.people("Ann", "Bob")
    await begin(ann)
    await begin(bob)
    await go_to(world, "2026-01-02T02:59Z")
    await finish(ann)
    await go_to(world, "2026-01-02T03:01Z")

    assert "too late to count" in (await bob.slash("daily", date="yesterday")).text
    result, _ = await finish(bob)

    assert "too late to count" in result.text
    assert not result.button("Post score")
    board = await bob.choose(await bob.slash("leaderboard"), "Show another", "Yesterday")
    assert rows(board)[1] == "2nd · Bob (you) · unfinished"


async def test_the_day_the_clocks_go_forward_is_23_hours(tmp_path, errors):
    async with running(tmp_path / "db", frozen=True, daily_timezone="America/New_York") as world:
        await fix_the_secret(world)
        ann = world.person("Ann")
        start = datetime.fromisoformat("2026-03-08T00:00:30-05:00").timestamp()
        await world.restart(downtime=start - world.env.now().timestamp())

        offer = await ann.slash("daily")
        assert "Sunday 8 March" in offer.text
        assert f"<t:{int(start) - 30 + 23 * HOUR}:R>" in offer.text
        await world.wait(23 * HOUR - 60)
        assert "Sunday 8 March" in (await ann.slash("daily")).text
        await world.wait(60)
        assert "Monday 9 March" in (await ann.slash("daily")).text


async def test_a_score_is_posted_once_a_channel_and_gives_nothing_away(world):
    ann, bob = world.people("@everyone *Ann*", "Bob")
    result = await play(ann)
    done = await stored(world, ann)

    for _ in range(2):
        ann.fire(result, result.button("Post score")["custom_id"])
    await world.env.settle()
    await world.restart()
    assert "already posted" in (await ann.press(result, "Post score")).text

    (card,) = world.messages()
    assert not card.text
    assert not card.notified
    alt = card.pictures[0]["description"]
    assert alt.startswith("@everyone *Ann*’s score")
    assert f"#{TODAY}: {done.score:,}" in alt
    assert f"Skill {done.skill} out of 100 · 1st of 1" in alt
    assert (await bob.press(card, "Play today’s deal")).button("Start today’s deal")

    other = ann.at(world.guild.create_text_channel("general"))
    await other.press(await other.slash("daily"), "Post score")
    assert len(world.messages(other.channel)) == 1


async def test_a_post_that_discord_refuses_can_be_tried_again(world):
    ann = world.person("Ann")
    result = await play(ann)

    async def refuse_files(call):
        return call.refuse(400, 50035) if call.files else await call.send()

    with world.intercepting(refuse_files):
        await ann.press(result, "Post score")
    assert not world.messages()
    await ann.press(result, "Post score")
    assert len(world.messages()) == 1


async def test_erasing_removes_a_person_but_buys_no_second_try(world):
    ann, bob = world.people("Annabelle", "Bob")
    await world.start_table(ann, bob)
    await ann.slash("leave")
    await bob.press(await bob.press_in_more(bob.table, "End game"), "End the game")
    await world.start_table(ann)
    await ann.slash("leave")
    await ann.slash("solo")
    await ann.press(await play(ann), "Post score")
    settings = await ann.choose(await ann.slash("settings"), "Turn one", "Turn pings")

    question = await ann.press(settings, "Erase my data")
    assert await stored(world, ann)
    assert "erased" in (await ann.press(question, "Erase everything")).text

    db = world.services.db
    tables = [
        name for (name,) in await db.rows("SELECT name FROM sqlite_master WHERE type='table'")
    ]
    everything = repr([await db.rows(f"SELECT * FROM {table}") for table in tables])
    assert str(bob.id) in everything
    assert str(ann.id) not in everything
    files = list(db.path.parent.glob("handfoot.db*"))
    assert files
    assert not any(b"Annabelle" in file.read_bytes() for file in files)

    await world.restart()
    offer = await ann.slash("daily")
    assert "before erasing" in offer.text
    assert not (await ann.send_control(offer, "hf:dailystart")).starts_a_turn
    assert "Practice" in (await ann.press(offer, "Start practice")).text
    assert await stored(world, ann) is None
    await world.wait(DAY + 4 * HOUR)
    assert (await ann.slash("daily")).button("Start today’s deal")
    assert not await world.services.db.rows("SELECT * FROM daily_spent")


async def test_erasing_is_no_way_to_see_a_second_seat(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob)
    settings = await ann.slash("settings")
    assert "still have a seat" in (await ann.send_control(settings, "hf:erasenow")).text
    await ann.slash("leave")
    await ann.send_control(await ann.slash("settings"), "hf:erasenow")

    offer = await ann.press(ann.table, "Take a seat")

    assert len(offer.options("Choose a seat")) == 1
    assert offer.menu("Choose a seat")["options"][0]["value"] == "0"


async def test_a_deleted_card_can_be_posted_again(world):
    ann = world.person("Ann")
    result = await play(ann)
    await ann.press(result, "Post score")
    with world.unheard():
        await world.delete(*world.messages())
    await world.restart()

    await ann.press(result, "Post score")
    assert "already posted" in (await ann.press(result, "Post score")).text
    assert len(world.messages()) == 1


async def test_where_the_bot_cannot_see_the_card_it_takes_their_word_once(world):
    ann = world.person("Ann")
    ann.own_install = True
    result = await play(ann)
    await ann.press(result, "Post score")
    asked = await ann.press(result, "Post score")
    assert len(world.messages()) == 1

    for _ in range(2):
        ann.fire(asked, asked.button("Post it again")["custom_id"])
    await world.env.settle()
    assert len(world.messages()) == 2


async def test_a_finished_practice_can_be_reopened(world, undrawn):
    ann = world.person("Ann")
    await play(ann)
    await ann.press(ann.latest, "Practice")
    await finish(ann)
    await world.restart()

    await world.wait(DAY)
    later = await ann.press(await ann.slash("daily", date="yesterday"), "Last practice")
    assert "Practice, does not count" in later.text
    assert "Your side scored" in later.text


async def test_a_group_dm_has_its_own_cards_and_boards(world, undrawn):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await play(cy)
    group = ann.actor.user.dm_channel
    ann, bob = ann.at(group), bob.at(group)
    ann.own_install = bob.own_install = True
    await play(ann)
    result = await play(bob)

    assert "**joint 1st of 2** in this group" in result.text
    assert not (await bob.press(result, "Post score")).private
    names = [line.split(" · ")[1] for line in rows(await ann.slash("leaderboard"))]
    assert names == ["Ann (you)", "Bob"]
    assert len(rows(await cy.slash("leaderboard"))) == 1
