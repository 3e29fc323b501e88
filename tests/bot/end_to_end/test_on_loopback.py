"""The real process, where Discord behaves as its documentation says and SimCord does not."""

import asyncio
import re

import pytest
import pytest_asyncio

from bot.ui.controls import Do, control
from tests.kit.loopback.evening import DEADLINE, Evening
from tests.kit.loopback.line import Fate
from tests.kit.loopback.payloads import ATTACH_FILES, CONNECT, INVITED_WITH
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import PATIENCE, SHORT_PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import is_answer, setting
from tests.kit.loopback.witness import Witness
from tests.kit.situations import starts_a_turn

pytestmark = pytest.mark.asyncio(loop_scope="module")

PRIVATE_COMMANDS = {"daily", "solo", "hand", "stats", "rules", "settings"}
WITHOUT_THE_BOT = [Kind.DM, Kind.GROUP_DM, Kind.SERVER_WITHOUT_BOT]
LOST_REPLIES = [Fate.REPLY_FAILS, Fate.REPLY_CUT_OFF, Fate.REPLY_HANGS]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    """One process for all these tests, each of which plays in a channel of its own."""
    folder = tmp_path_factory.mktemp("bot")
    async with (
        serving(deadline=DEADLINE) as discord,
        started(discord, folder, **SHORT_PATIENCE) as bot,
    ):
        await bot.connected()
        yield bot


@pytest_asyncio.fixture(loop_scope="module")
async def discord(bot):
    """In no test may it post twice, miss a deadline, notify without text or log an error."""
    witness, logged = Witness(bot.discord), len(bot.log)
    yield bot.discord
    bot.discord.line.waiting.clear()
    await bot.until(lambda: all(wait <= DEADLINE for wait in witness.waits))
    assert witness.posted_twice == []
    assert "" not in witness.notifications
    assert not re.search(" ERROR |Traceback", bot.log[logged:])


async def dealt(discord, **place):
    """Ann and Joe at a table, with both panels open."""
    table = Table(discord, people=2, **place)
    await table.play_until(lambda: all(person.panel for person in table.people))
    return table


async def about_to_discard(table):
    """Plays until a turn lacks only its discard. Gives that person and the other."""

    def ready():
        return [each for each in table.people if each.panel and each.panel.menu("Discard")]

    await table.play_until(ready)
    (mover,) = ready()
    return mover, next(each for each in table.people if each is not mover)


async def after_a_long_think(table, person):
    """Every token has expired, and only this person has opened their hand again."""
    table.expire_tokens()
    await person.ask("hand")
    table.channel.notifications.clear()


async def discard(table, person):
    options = person.panel.menu("Discard")["options"]
    natural = next(each for each in options if "Wild" not in each["description"])
    await person.choose(person.panel, "Discard", natural["label"])
    return await table.answer()


def shows_turn(table, person):
    return table.message and f"{person.name}’s turn" in table.message.text


def pinged(table, person):
    return [text for user_id, text in table.channel.notifications if user_id == person.id]


async def test_a_turn_ping_reaches_the_phone_with_its_text_and_opens_the_hand(bot, discord):
    table = await dealt(discord)
    mover, waiter = await about_to_discard(table)
    await after_a_long_think(table, mover)
    await discard(table, mover)
    await bot.until(lambda: table.channel.notifications)

    assert table.channel.notifications == [(waiter.id, f"<@{waiter.id}>, it’s your turn.")]
    await waiter.press(next(table.channel.newest_first(None)), "My hand")
    assert starts_a_turn(await table.answer())


@pytest.mark.parametrize(
    ("kind", "advice"), [(Kind.PRIVATE_THREAD, "mentions me"), (Kind.VOICE, "**Connect**")]
)
async def test_a_bot_kept_out_says_how_to_let_it_in_and_then_catches_up(bot, discord, kind, advice):
    table = await dealt(discord, kind=kind)
    mover, waiter = await about_to_discard(table)
    await after_a_long_think(table, mover)
    await discard(table, mover)
    await bot.until(lambda: advice in mover.panel.text)
    assert "View Channel" not in mover.panel.text
    assert not shows_turn(table, waiter)

    if kind is Kind.VOICE:
        discord.permit(table.channel, INVITED_WITH | CONNECT)
    else:
        discord.say(table.channel, mover.user, mentioning_bot=True)
    await bot.until(lambda: shows_turn(table, waiter) and pinged(table, waiter))
    await bot.until(lambda: advice not in mover.panel.text)
    assert table.message.files


@pytest.mark.parametrize("kind", WITHOUT_THE_BOT)
async def test_a_persons_own_install_gives_the_private_commands(discord, kind):
    table = Table(discord, people=1, kind=kind)
    (ann,) = table.people
    assert ann.commands == set()
    discord.install_for(ann.id)
    assert ann.commands > PRIVATE_COMMANDS
    assert ("checkup" in ann.commands) == (table.channel.guild_id is None)
    refused = discord.counts["HTTP 403"] + discord.counts["HTTP 400"]

    for name in sorted(ann.commands - {"play", "challenge", "solo"}):
        answer = await ann.ask(name)
        assert answer.viewer == ann.id
        assert "went wrong" not in answer.text
    await ann.ask("solo")
    await table.play_until(lambda: ann.panel and ann.panel.menu("Discard"))
    await discard(table, ann)
    await table.play_until(lambda: starts_a_turn(ann.panel))

    assert ann.panel.files
    assert discord.counts["HTTP 403"] + discord.counts["HTTP 400"] == refused


async def test_a_press_by_someone_who_installed_nothing_does_not_put_the_bot_in_a_server(discord):
    table = Table(discord, people=2, kind=Kind.SERVER_WITHOUT_BOT)
    ann, joe = table.people
    discord.install_for(ann.id)
    anothers = await ann.ask("rules")
    table.channel.managers.add(joe.id)
    table.send(joe.user, {"component_type": 2, "custom_id": control(Do.SETTINGS)}, anothers)
    for_joe = await table.answer()
    table.channel.managers.add(ann.id)

    assert for_joe.viewer == joe.id
    assert for_joe.control_ids == (await ann.ask("settings")).control_ids


async def told_it_was_not_posted(bot, table, person, before):
    """The person's one new message says so, and nobody else has any."""
    await bot.until(lambda: "nobody else saw it" in person.latest.text)
    assert set(table.channel.messages.values()) - before == {person.latest}


async def test_a_score_made_private_is_not_taken_as_posted(bot, discord):
    group = await Evening(discord).play_daily([])
    (ann,) = group.people
    result, before = ann.latest, set(group.channel.messages.values())
    with setting(group.channel, forces_private=True):
        await ann.press(result, "Post score")
        await told_it_was_not_posted(bot, group, ann, before)

    assert (await ann.use(result, "Post score")).viewer is None


async def test_a_scorepad_made_private_can_be_started_again(bot, discord):
    table = Table(discord, people=2)
    ann, _ = table.people
    page = await ann.fill_in(await ann.ask("scorepad"), "Players", table.people, "")
    with setting(table.channel, forces_private=True):
        await ann.press(page, "Start")
        await told_it_was_not_posted(bot, table, ann, {page})

    await ann.press(page, "Start")
    await bot.until(lambda: any(table.channel.newest_first(None)))


async def test_a_rule_card_made_private_is_not_taken_as_posted(bot, discord):
    table = Table(discord, people=1)
    (ann,) = table.people
    page = await ann.use(await ann.ask("play"), "House rules")
    before, table.channel.forces_private = set(table.channel.messages.values()), True
    await ann.press(page, "Post as a card")
    await told_it_was_not_posted(bot, table, ann, before)


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_table_made_private_is_posted_by_the_bot(bot, discord, deferred):
    table = Table(discord, people=1, forces_private=True)
    if deferred:
        discord.line.once(Fate.HANGS, is_answer)
    await table.people[0].slash("play")
    await bot.until(lambda: table.message)

    (told,) = table.channel.newest_first(table.people[0].id)
    assert "I will post it" in told.text


async def test_without_attach_files_only_the_table_is_in_words(bot, discord):
    table = await dealt(discord, permissions=INVITED_WITH & ~ATTACH_FILES)
    mover, waiter = await about_to_discard(table)
    await discard(table, mover)
    await bot.until(lambda: shows_turn(table, waiter) and starts_a_turn(waiter.panel))

    assert "Attach Files" in table.message.text
    assert waiter.panel.files


async def test_a_game_goes_on_in_words_when_the_servers_uploads_are_limited(bot, discord):
    table = await dealt(discord)
    mover, waiter = await about_to_discard(table)
    table.channel.uploads_limited = True
    await discard(table, mover)
    await bot.until(lambda: shows_turn(table, waiter) and starts_a_turn(waiter.panel))

    for message in (table.message, waiter.panel):
        assert "limiting uploads" in message.text
        assert "Attach Files" not in message.text
        assert not message.files


async def test_a_request_that_hangs_does_not_freeze_the_table(bot, discord):
    table = await dealt(discord)
    mover, waiter = await about_to_discard(table)
    shown = str(table.message.id)
    hang = discord.line.once(Fate.HANGS, lambda call: call.path.get("message") == shown)
    await discard(table, mover)
    await bot.until(hang.struck.is_set)

    assert f"{waiter.name}’s turn" in (await mover.ask("table")).text


@pytest.mark.parametrize("fate", Fate)
async def test_a_first_reply_that_meets_trouble_is_shown_once(bot, discord, fate):
    table = Table(discord, people=2)
    ann, joe = table.people
    discord.line.once(fate, is_answer)
    await ann.slash("play")
    await bot.until(lambda: table.message)
    await joe.press(table.message, "Join")
    await bot.until(lambda: joe.name in table.message.text)

    assert list(table.channel.newest_first(None)) == [table.message]
    assert not any("refused" in each.text for each in table.channel.messages.values())


@pytest.mark.parametrize("fate", LOST_REPLIES)
async def test_a_ping_whose_reply_is_lost_is_posted_once_and_taken_down(bot, discord, fate):
    table = await dealt(discord)
    mover, waiter = await about_to_discard(table)
    await after_a_long_think(table, mover)
    posts = discord.counts["post"]
    lost = discord.line.once(fate, lambda call: str(waiter.id) in call.body.get("content", ""))
    await discard(table, mover)
    await bot.until(lambda: pinged(table, waiter))
    assert lost.struck.is_set()
    async with asyncio.timeout(PATIENCE):
        while discord.counts["post"] < posts + 2:
            await mover.ask("hand")  # Any click brings the retry forward.
            await asyncio.sleep(0.3)
    await waiter.ask("hand")
    await table.click()

    await bot.until(lambda: list(table.channel.newest_first(None)) == [table.message])
    assert len(pinged(table, waiter)) == 1


@pytest.mark.parametrize("fate", LOST_REPLIES)
async def test_a_fresh_panel_whose_reply_is_lost_is_not_sent_again(bot, discord, fate):
    table = await dealt(discord)
    mover, waiter = await about_to_discard(table)
    for _ in range(6):
        discord.say(table.channel, mover.user)
    lost = discord.line.once(fate, lambda call: call.route == "follow-up")
    await discard(table, mover)
    await bot.until(lost.struck.is_set)
    await asyncio.sleep(1.2 if fate is Fate.REPLY_FAILS else 0.1)  # Time for discord.py's retry.

    assert sum(starts_a_turn(each) for each in table.channel.newest_first(waiter.id)) == 1
    await waiter.press(waiter.panel, "More")
    assert (await table.answer()).button("History")


async def test_an_old_table_is_posted_anew_without_sleeping_on_30046(bot, discord):
    with setting(discord, backdated_by=3601):
        table = await dealt(discord)
    old = table.message
    old.late_edits = 3
    mover, waiter = await about_to_discard(table)
    await after_a_long_think(table, mover)
    await discard(table, mover)

    began = discord.clock.now()
    await bot.until(lambda: shows_turn(table, waiter) and old.id not in table.channel.messages)
    assert discord.clock.now() - began < 4  # Discord asks for 5 s.


async def test_play_goes_on_if_a_token_cannot_reach_the_clicked_message_by_id(bot, discord):
    with setting(discord, reaches_clicked_by_id=False):
        table = await dealt(discord)
        mover, waiter = await about_to_discard(table)
        await discard(table, mover)
        await bot.until(lambda: shows_turn(table, waiter))
        await about_to_discard(table)
        await discard(table, waiter)
        await bot.until(lambda: shows_turn(table, mover))
        await bot.until(lambda: starts_a_turn(mover.panel) or pinged(table, mover))
        assert starts_a_turn(await mover.ask("hand"))


async def checked_up(bot, table, *, click=False):
    """The report's faults. Nothing else of the checkup may be left in the channel."""
    (ann,) = table.people
    table.channel.managers.add(ann.id)
    report = await ann.ask("checkup")
    await bot.until(lambda: report.button("Check again"))
    if click:
        await ann.press(report, "Check again")
        await table.answer()
        await bot.until(lambda: report.button("Check again"))
    assert list(table.channel.messages.values()) == [report]
    return [
        fault.partition("\n✅")[0].partition("\n⬜")[0] for fault in report.text.split("❌")[1:]
    ]


async def test_checkup_is_for_managers_and_finds_nothing_wrong_with_a_sound_channel(bot, discord):
    table = Table(discord, people=1)
    assert "checkup" not in table.people[0].commands
    assert await checked_up(bot, table, click=True) == []
    assert "⬜" not in table.people[0].latest.text


@pytest.mark.parametrize(
    ("switches", "place", "faults"),
    [
        ({"keeps_attachments": False}, {}, ["stays through an edit"]),
        ({"reaches_clicked_by_id": False}, {}, ["clicked message"]),
        ({"edits_replies_by_channel": False}, {}, ["edited as a post"]),
        ({"adds_pictures": False}, {}, ["added by an edit"]),
        ({}, {"kind": Kind.PRIVATE_THREAD}, ["mentions me"]),
        ({}, {"kind": Kind.VOICE}, ["**Connect**"]),
        ({}, {"permissions": INVITED_WITH & ~ATTACH_FILES}, ["**Attach Files**"]),
        ({}, {"uploads_limited": True}, ["limiting uploads"] * 2),
    ],
)
async def test_checkup_names_what_is_wrong_and_nothing_else(bot, discord, switches, place, faults):
    with setting(discord, **switches):
        found = await checked_up(bot, Table(discord, people=1, **place), click=True)

    assert len(found) == len(faults), found
    assert all(fault in each for fault, each in zip(faults, found, strict=True)), found
