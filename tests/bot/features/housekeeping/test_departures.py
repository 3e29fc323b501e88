"""A server's data goes 90 days after the bot was removed from it."""

from unittest import mock

import pytest
from simcord.backend import serializers

from bot.features.daily.queries import boards
from bot.features.housekeeping import departures
from bot.model.rule_sets import RuleSet
from bot.storage import backups, rule_sets
from tests.bot.storage.test_stored_formats import look, restored
from tests.kit.scorepads import play_out, start_pad
from tests.kit.sitting import finish
from tests.kit.tries import DAY, HOUR, begin

pytestmark = pytest.mark.usefixtures("undrawn")

EVERYTHING = {"daily_members", "games", "installs", "players", "rule_sets", "servers"}


@pytest.fixture(autouse=True)
def _skipping_days(monkeypatch):
    monkeypatch.setattr(departures, "wall_time", departures.wall_time)
    monkeypatch.setattr(backups, "daily", lambda path: None)


async def use(world, guild):
    ann = world.person("Ann", guild=guild, channel=guild.create_text_channel("den"))
    await world.start_table(ann)
    db = world.services.db
    await boards.enrol(db, guild.id, ann.id, "Ann")
    await rule_sets.save(db, guild.id, RuleSet("Ours", "standard", {}, ann.id))
    await rule_sets.set_default(db, guild.id, "ours")
    return ann


async def mentions(world, guild_id):
    """The tables of the database in which a server's id appears."""
    db = world.services.db
    tables = await db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {t for (t,) in tables if str(guild_id) in repr(await db.rows(f"SELECT * FROM {t}"))}


async def days_pass(world, days):
    """Only for the count of days: the bot's other hourly work would run thousands of times."""
    earlier = departures.wall_time
    departures.wall_time = lambda: earlier() + days * DAY - HOUR
    await world.wait(HOUR)


async def add_bot(world):
    backend = world.env.backend
    guild = backend.get_guild(world.guild.id)
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
    await world.env.settle()


async def restart_without_the_server(world, downtime=0):
    with mock.patch.dict(world.env.backend.guilds):
        del world.env.backend.guilds[world.guild.id]
        await world.restart(downtime)


async def test_it_goes_after_90_days_and_peoples_own_data_and_other_servers_stay(world):
    other = world.env.create_guild("Neighbours")
    ann, _ = await use(world, world.guild), await use(world, other)
    await begin(ann)
    await ann.slash("solo")
    await world.remove_bot()

    await days_pass(world, 89)
    assert await mentions(world, world.guild.id) >= EVERYTHING
    await days_pass(world, 1.1)

    db = world.services.db
    assert await db.rows("SELECT kind FROM games ORDER BY 1") == [("daily",), ("solo",), ("table",)]
    assert await mentions(world, world.guild.id) <= {"games", "players"}
    assert await db.rows("SELECT guild_id FROM players WHERE kind = 'table'") == [(other.id,)]
    assert await mentions(world, other.id) >= EVERYTHING
    assert await db.rows("SELECT user_id FROM daily_tries") == [(ann.id,)]


@pytest.mark.parametrize("damage", ["DELETE FROM players", "UPDATE games SET room = '{'"])
async def test_so_does_a_table_with_nobody_at_it_or_one_that_cannot_be_read(world, damage):
    await use(world, world.guild)
    await world.remove_bot()
    await world.services.db.write(damage)
    await days_pass(world, 91)
    assert not await mentions(world, world.guild.id)


async def test_a_removal_while_the_bot_was_down_counts_from_its_return(world):
    ann = await use(world, world.guild)
    await restart_without_the_server(world, downtime=30 * DAY)
    assert await world.room(ann.channel) is None

    await restart_without_the_server(world, downtime=89 * DAY)
    await world.wait(HOUR)
    assert await mentions(world, world.guild.id) >= EVERYTHING
    await days_pass(world, 1.1)
    assert not await mentions(world, world.guild.id)


async def test_adding_the_bot_again_starts_the_count_afresh(world):
    await use(world, world.guild)
    await world.remove_bot()
    await days_pass(world, 60)
    await add_bot(world)
    await world.remove_bot()
    await days_pass(world, 60)
    assert await mentions(world, world.guild.id) >= EVERYTHING


async def test_adding_it_again_while_it_was_down_keeps_the_data(world):
    await use(world, world.guild)
    await world.remove_bot()
    await world.restart(downtime=100 * DAY)
    await world.wait(HOUR)
    assert await mentions(world, world.guild.id) >= EVERYTHING


async def test_nothing_goes_while_the_bot_cannot_hear_that_it_was_added_again(world):
    await use(world, world.guild)
    await world.remove_bot()
    await world.env.bot.on_shard_disconnect(0)
    await days_pass(world, 91)
    assert await mentions(world, world.guild.id) >= EVERYTHING

    await world.env.bot.on_shard_resumed(0)
    await days_pass(world, 1)
    assert not await mentions(world, world.guild.id)


async def test_an_outage_is_not_a_removal_and_nor_is_never_having_had_the_bot(world):
    ann, elsewhere = await use(world, world.guild), 987654321987654321
    await boards.enrol(world.services.db, elsewhere, ann.id, "Ann")
    await world.restart()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})

    for _ in range(2):
        await days_pass(world, 91)

    assert await mentions(world, world.guild.id) >= EVERYTHING
    assert await mentions(world, elsewhere) == {"daily_members"}


async def test_a_server_that_left_under_schema_1_is_noticed_too(world, tmp_path):
    path = restored(tmp_path)
    ((guild_id,),) = look(path, "SELECT guild_id FROM servers")
    world.config = world.config.model_copy(update={"database_path": path})
    await restart_without_the_server(world)
    assert await mentions(world, guild_id) >= EVERYTHING
    await days_pass(world, 91)
    assert not await mentions(world, guild_id)


async def test_what_is_played_there_since_without_the_bot_stays_and_stays_in_its_channel(world):
    ann, bob = world.people("Ann", "Bob")
    await start_pad(ann, [bob])
    await play_out(ann)
    await world.start_table(ann)
    await finish(world, ann, wins=True)
    await world.remove_bot()
    await world.wait(HOUR)
    ann, db = ann.at(world.guild.create_text_channel("den")), world.services.db
    await start_pad(ann, [bob])
    await play_out(ann)
    await world.start_table(ann)
    await finish(world, ann, wins=True)
    await world.start_table(ann)

    await days_pass(world, 91)

    for table, count in {"games": 2, "results": 2, "scorepads": 1}.items():
        assert await db.column(f"SELECT channel_id FROM {table}") == [ann.channel.id] * count
    assert "2 games" in (await ann.slash("record")).text
    assert "No finished" in (await world.person("Cy").slash("record")).text
