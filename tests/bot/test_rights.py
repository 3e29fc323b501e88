"""Screens, lists, exports and old buttons, against the table in docs/privacy.md."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.model.room import Status
from tests.bot.features.record_book.test_record_book import exported, tab
from tests.bot.features.tables.test_moderation import remove
from tests.kit.databases import back_to_schema
from tests.kit.privacy import erase, private_channel, traces_of
from tests.kit.scorepads import start_pad, totals
from tests.kit.sitting import finish, prefer
from tests.kit.situations import ask_to_end
from tests.kit.soundness import play_out

pytestmark = pytest.mark.usefixtures("undrawn")
SECRETS = "Zed|Yolanda|Auntie"


async def finished_pad(keeper, members=(), names="Auntie"):
    await start_pad(keeper, members, names)
    await keeper.press(keeper.table, "Totals only")
    await totals(keeper, dict(zip(keeper.form, ("2,775", "100"), strict=False)))
    await keeper.press_in_more(keeper.table, "Finish")
    return keeper.table


async def played_in(world, channel, zed, yolanda):
    zed, yolanda = zed.at(channel), yolanda.at(channel)
    await world.start_table(zed, yolanda)
    return await finish(world, zed, wins=True), await finished_pad(zed)


async def all_they_can_find(reader, member):
    """Every page of the book, its export, and the pages that set up a pad."""
    pages = [await reader.slash("record"), await reader.slash("scorepad", preset="standard")]
    await reader.press(pages[-1], "Players")
    found = [reader.form, (await reader.slash("record", member=member.actor)).components]
    if pages[0].menu("Wins, partners"):
        for label in ("Wins", "Partners", "Best"):
            pages.append(page := await tab(reader, label))
            pages += [await reader.press(page, "With")] if page.button("With") else []
        found.append(await exported(reader))
    return str([found, [page.components for page in pages]])


def controls_of(*messages):
    return [part["custom_id"] for each in messages for part in each.parts if "custom_id" in part]


@pytest.fixture
async def club(world):
    zed, yolanda, insider, ann = world.people("Zed", "Yolanda", "Insider", "Ann")
    await finished_pad(ann, names="Gran")
    return zed, yolanda, insider, world.person("Mod", manage_messages=True, manage_guild=True)


@pytest.mark.parametrize("place", ["channel", "its thread", "private thread"])
@pytest.mark.parametrize("since", ["nothing", "a restart", "it was deleted"])
async def test_what_is_played_in_private_stays_there(world, club, place, since):
    zed, yolanda, insider, mod = club
    channel = private_channel(world, zed, yolanda, insider)
    if place == "its thread":
        channel = world.thread(parent=channel)
    if place == "private thread":
        channel = world.thread(private_to=[zed, yolanda, insider])
        await world.let_bot_into(channel)
    await played_in(world, channel, zed, yolanda)
    assert "Auntie" in await all_they_can_find(insider.at(channel), zed)
    if since == "it was deleted":
        await world.delete_channel(channel)
    if since != "nothing":
        await world.restart()

    found = await all_they_can_find(mod, zed)
    assert "Gran" in found
    assert not re.search(SECRETS, found)
    assert "**0** finished" in (await mod.slash("stats", member=zed.actor)).text
    assert "**1** finished" in (await yolanda.slash("stats", member=zed.actor)).text
    assert "3 games" in (await zed.slash("record")).text
    assert "3 games" in (await world.person("Boss", administrator=True).slash("record")).text
    if since != "it was deleted" and place != "private thread":
        assert "3 games" in (await insider.slash("record")).text


async def test_a_public_game_stays_in_the_book_when_its_thread_is_deleted(world, club):
    zed, yolanda, _, mod = club
    await played_in(world, thread := world.thread(), zed, yolanda)
    await world.delete_channel(thread)
    await world.restart()
    assert "3 games" in (await mod.slash("record")).text


async def test_a_private_channels_buttons_do_nothing_for_an_outsider(world, club):
    zed, yolanda, _, mod = club
    channel = private_channel(world, zed, yolanda)
    winner, pad = await played_in(world, channel, zed, yolanda)
    inside = zed.at(channel)
    more = await inside.press(pad, "More")
    pages = [more, await inside.press(pad, "Correct"), await inside.press(more, "Throw")]
    await inside.slash("play")
    controls = controls_of(winner, pad, inside.table, *pages)
    pad_id = pad.button("More")["custom_id"].split(":")[2]
    before = [each.components for each in (*world.messages(channel), *world.messages())]

    for control, value in [
        *((each, None) for each in controls),
        ("hf:padfind", pad_id),
        ("hf:recordgame:0:all", pad_id),
    ]:
        answer = await mod.send_control(await mod.slash("rules"), control, value)
        assert not re.search(SECRETS, str(answer and answer.components)), control
    assert [each.components for each in (*world.messages(channel), *world.messages())] == before


async def test_its_own_player_cannot_post_a_private_pad_in_public_by_mistake(world, club):
    zed, yolanda, *_ = club
    await played_in(world, channel := private_channel(world, zed, yolanda), zed, yolanda)
    page = await zed.slash("scorepad")
    assert "Auntie" not in page.text
    assert f"is in <#{channel.id}>" in (await zed.choose(page, "An earlier", "Zed")).text
    assert "Auntie" in world.table(channel).text
    assert "Auntie" not in world.table().text


async def test_a_pad_is_not_taken_from_its_readers_or_moved_by_a_moderator(world, club):
    zed, *_, mod = club
    pad, other = await finished_pad(zed), world.guild.create_text_channel("other")
    for mover in (zed.at(private_channel(world, zed)), mod.at(other)):
        assert (
            "stays there"
            in (await mover.choose(await mover.slash("scorepad"), "An earlier", "Zed")).text
        )
    assert world.table().id == pad.id
    await zed.at(other).choose(await zed.at(other).slash("scorepad"), "An earlier", "Zed")
    assert "Auntie" in world.table(other).text


async def test_a_pad_rescued_from_a_deleted_private_channel_keeps_its_game_private(world, club):
    zed, *_, mod = club
    await finished_pad(zed.at(channel := private_channel(world, zed)))
    await world.delete_channel(channel)
    await zed.choose(await zed.slash("scorepad"), "An earlier", "Zed")
    assert "Auntie" in world.table().text
    assert "Auntie" not in (await mod.slash("record")).text


async def test_a_public_series_counts_no_private_game(world, club):
    zed, yolanda, *_ = club
    channel = private_channel(world, zed, yolanda)
    await played_in(world, channel, zed, yolanda)
    assert not any("lead" in m.text for m in await played_in(world, world.channel, zed, yolanda))
    assert all("3–0" in m.text for m in await played_in(world, channel, zed, yolanda))


async def test_the_upgrade_finds_the_channel_of_each_older_result(world, club):
    zed, yolanda, insider, mod = club
    inside = zed.at(private_channel(world, zed, yolanda, insider))
    await world.start_table(inside, yolanda.at(inside.channel), hands=1)
    game_id = (await world.room(inside.channel)).id
    async with world.inside_the_bot(), world.services.rooms.edit(game_id) as room:
        await play_out(room)  # A prepared position would not replay after the restart.
    await finished_pad(inside)
    with closing(sqlite3.connect(world.config.database_path)) as db:
        lineups = db.execute("SELECT id, lineup FROM results").fetchall()
        back_to_schema(db, 3)
        db.executescript(
            "DELETE FROM ratings; UPDATE results SET lineup = NULL WHERE with_computers"
        )
    await world.restart()
    assert not re.search(SECRETS, await all_they_can_find(mod, zed))
    assert "3 games" in (await insider.slash("record")).text
    assert sorted(await world.services.db.rows("SELECT id, lineup FROM results")) == sorted(lineups)


async def test_someone_hidden_is_on_no_list_of_pads_and_is_not_posted_elsewhere(world, club):
    zed, yolanda, _, mod = club
    await finished_pad(yolanda, [zed], names="")
    await prefer(zed, "hidden", on=True)
    for reader in (mod, yolanda):
        assert "Zed" not in await all_they_can_find(reader, zed)
    elsewhere = yolanda.at(world.guild.create_text_channel("other"))
    page = await elsewhere.slash("scorepad")
    assert "stays there" in (await elsewhere.choose(page, "An earlier", "Yolanda")).text
    assert not world.messages(elsewhere.channel)


@pytest.mark.parametrize("game_is", ["going on", "over", "ended"])
@pytest.mark.parametrize("zed_was", ["succeeded", "removed", "a moderator", "asking", "a leaver"])
async def test_erasing_leaves_no_id_or_name_anywhere_in_the_database(world, zed_was, game_is):
    zed = world.person("Zed", manage_messages=True)
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    mod = world.person("Mod", manage_messages=True)
    await finished_pad(zed.at(world.guild.create_text_channel("kitchen")), [ann], names="")
    await world.start_table(*[zed] * (zed_was not in ("a moderator", "asking")), ann, bob)
    if zed_was in ("succeeded", "a leaver"):
        await zed.slash("leave")
    if zed_was in ("succeeded", "asking"):
        asker = zed if zed_was == "asking" else cy
        seats = await asker.press(world.table(), "Take a seat")
        await asker.choose(seats, "Choose a seat", "")
    if zed_was == "succeeded":
        await ann.press(world.table(), "Let them in")
    if zed_was == "removed":
        await remove(mod, "Zed")
    if zed_was == "a moderator":
        await remove(zed, "Bob")
    if game_is == "over":
        await finish(world, ann, wins=True)
    if game_is == "ended":
        ender = zed if zed_was == "a moderator" else mod
        await ender.press(await ask_to_end(ender), "End the game")
    assert traces_of(world.config.database_path, zed.id)

    await erase(zed)

    assert not traces_of(world.config.database_path, zed.id, "Zed", zed.actor.user.name + '"')


@pytest.mark.parametrize("place", ["a public channel", "another server"])
async def test_a_rematch_takes_nobodys_name_out_of_a_private_channel(world, club, place):
    zed, yolanda, *_ = club
    channel = private_channel(world, zed, yolanda)
    await world.start_table(zed.at(channel), yolanda.at(channel))
    game_id = (await world.room(channel)).id
    if place == "another server":
        guild = world.env.create_guild("Work")
        lounge = guild.create_text_channel("lounge")
        outside = world.person("Yolanda", guild=guild, channel=lounge, user=yolanda.actor.user)
    else:
        outside = yolanda
    await outside.send_control(await outside.slash("rules"), f"hf:hand:{game_id}")
    await finish(world, zed.at(channel), wins=True)

    answer = await outside.press(outside.panel, "Rematch")

    assert "Zed" not in str(world.messages(outside.channel))
    assert f"**Rematch** in <#{channel.id}>" in answer.text


async def test_a_removal_holds_for_older_games_when_its_table_moves(world):
    ann, pest, cy = world.people("Ann", "Pest", "Cy")
    await world.start_table(ann, pest, cy)
    winner = await finish(world, ann, wins=True)
    await ann.press(winner, "Rematch")
    await ann.press(ann.table, "Start")
    await remove(ann, "Pest")
    game_id = (await world.room()).id
    await world.wait(49 * 3600)
    moved = ann.at(world.guild.create_text_channel("other"))
    await moved.send_control(await moved.slash("rules"), f"hf:resume:{game_id}")
    assert (await world.room(moved.channel)).id == game_id

    assert "You were removed" in (await pest.press(winner, "Rematch")).text


@pytest.mark.parametrize("shelved", [False, True])
async def test_a_table_kept_only_for_its_removal_ends_when_its_last_player_erases(world, shelved):
    ann, pest = world.people("Ann", "Pest")
    await world.start_table(ann, pest)
    game_id = (await world.room()).id
    await remove(ann, "Pest")
    await ann.slash("leave")
    if shelved:
        await world.wait(49 * 3600)
        await pest.slash("play")

    await erase(ann)

    room = await world.services.rooms.get(game_id)
    assert room.status is Status.ENDED
    assert room.is_barred(pest.id)
