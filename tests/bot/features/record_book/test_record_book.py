"""/record, the series and the CSV, through SimCord."""

import asyncio
import csv
import io
import itertools
import re
from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import reduce
from zoneinfo import ZoneInfo

import pytest

from bot.features.record_book import spreadsheet
from bot.features.record_book.book import Book
from bot.features.record_book.queries import BookView
from bot.features.record_book.spreadsheet import as_text
from bot.model.place import Place, Venue
from bot.model.result import Hand, Player, Result
from bot.model.rights import Viewer
from bot.model.room import Status
from bot.play.computers import moves_from
from bot.storage import record_book
from bot.storage.preferences import Preferences
from engine.game import Game
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.scoring import SideScore
from engine.shuffle import shuffled_deck
from tests.bot.features.tables.test_moderation import remove
from tests.kit.scorepads import start_pad, totals
from tests.kit.sitting import assert_within_limits, finish, prefer

DAY = 24 * 60 * 60
_ids = itertools.count(1)


async def again(world, host, label, *, wins):
    await world.wait(60)
    await host.press(world.table(), label)
    await host.press(world.table(), "Start")
    return await finish(world, host, wins=wins)


async def enter(world, players, *hands, guild=None, ended=None, **details):
    """A game put straight into the book. A player is a person, or a typed name."""
    seated = tuple(
        Player(p) if isinstance(p, str) else p if isinstance(p, Player) else member(p)
        for p in players
    )
    rules = Rules.of(players=len(seated), sides=len(hands[0]), minimums=[50] * len(hands))
    number, guild_id = next(_ids), (guild or world.guild).id
    ended = ended or world.env.now().timestamp() - DAY + number / 1000
    result = Result(number, guild_id, ended, rules, seated, tuple(map(Hand, hands)), **details)
    async with world.services.db.transaction() as tx:
        record_book.save(tx, result)
    return result


def member(person):
    return Player(world_name(person), person.id)


def world_name(person):
    return person.world.env.backend.users[person.id].global_name


def told(message):
    """Its lines, less headings, small print and averages."""
    assert_within_limits(message)
    return [
        re.sub(r"\*\*|^\d+\\. | · average .*", "", line)
        for line in message.text.splitlines()
        if line[:1] not in "#-"
    ]


async def tab(person, label):
    return await person.choose(await person.slash("record"), "Wins, partners", label)


async def exported(person):
    data = (await person.press(await person.slash("record"), "Export")).file()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


async def test_games_with_changing_partners_give_the_tallies_worked_out_by_hand(world):
    ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    assert "No finished `/play` games here yet. Solo games" in (await ann.slash("record")).text
    await world.start_table(ann, bob, cy, di)

    first = await finish(world, ann, wins=True)
    assert first.labels == ["Rematch", "New partners", "More"]
    assert told(first) == []
    await again(world, ann, "New partners", wins=False)
    await again(world, ann, "New partners", wins=True)

    assert told(await di.slash("record")) == [
        "Ann & Di beat Cy & Bob",
        "Cy & Di beat Bob & Ann",
        "Ann & Cy beat Bob & Di",
    ]
    wins = await tab(di, "Wins")
    assert told(wins) == ["Ann won 2 of 3", "Cy won 2 of 3", "Di won 2 of 3", "Bob won 0 of 3"]
    assert told(await di.choose(wins, "Head to head", "Ann")) == [
        "2–0 against Bob",
        "1–1 against Cy",
        "1–1 against Di",
    ]
    assert sorted(told(await tab(di, "Partners"))) == [
        "Ann & Bob won 0 of 1",
        "Ann & Cy won 1 of 1",
        "Ann & Di won 1 of 1",
        "Bob & Cy won 0 of 1",
        "Bob & Di won 0 of 1",
        "Cy & Di won 1 of 1",
    ]
    assert told(await di.slash("record", member=bob.actor))[0] == "Won 0 of 3."
    assert "**3** finished, **2** won" in (await ann.slash("stats")).text

    keeper = ann.at(world.guild.create_text_channel("kitchen"))
    await start_pad(keeper, [bob, cy], "Gran")
    for _ in range(4):
        await totals(keeper, {"Ann": "900", "Bob": "1,000"})
    assert "4,000 to 3,600" in (await di.slash("record")).text
    assert (await di.slash("record")).text.count("with real cards") == 1
    assert told(await tab(di, "Wins")) == [
        "Di won 2 of 3",
        "Ann won 2 of 4",
        "Cy won 2 of 4",
        "Gran won 1 of 1",
        "Bob won 1 of 4",
    ]
    assert "Ann & Cy won 1 of 2" in told(await tab(di, "Partners"))

    assert told(await again(world, ann, "New partners", wins=True)) == ["Ann and Cy lead 2–0."]
    assert "Ann and Cy lead 2–0." in ann.panel.text
    assert told(await again(world, ann, "Rematch", wins=False)) == ["Ann and Cy lead 2–1."]
    assert told(await again(world, ann, "Rematch", wins=False)) == ["The series is level at 2–2."]
    await enter(world, [di, cy, bob, ann], (5, 5))
    last = await again(world, ann, "Rematch", wins=False)
    assert told(last) == ["Bob and Di lead 3–2, with 1 tie."]
    assert (await world.person("Ed").press(last, "More")).labels == ["Rules"]
    more = await ann.press(last, "More")
    assert set(more.labels) == {"Rules", "Export", "Record book", "Back"}
    assert "9 games" in (await ann.press(more, "Record book")).text

    await prefer(bob, "hidden", on=True)
    assert told(await again(world, ann, "Rematch", wins=True)) == []


async def test_pages_sheets_ties_bests_and_computers(world):
    ann, bob = world.people("Ann", "Bob")
    await enter(world, [ann, "Gran"], (900, 4000), (3500, -85), with_cards=True)
    for _ in range(4):
        await enter(world, [ann, bob], (1, 2))
    await enter(world, [ann, " GRAN"], (7, 7))
    await enter(world, [ann, Player("Glen", computer=True)], (9000, 1))
    other = await enter(world, [ann, bob], (99_999, 1), guild=world.env.create_guild("Other"))

    page = await bob.slash("record")
    assert told(page)[:2] == ["Ann beat Glen", "Ann and GRAN tied"]
    assert page.text.count("· with computers") == 1
    assert "7 games (1 with computers)" in page.text
    older = await bob.press(page, "Older")
    assert told(older) == ["Bob beat Ann", "Ann beat Gran"]
    assert re.search("4,400 to 3,915 · .* · with real cards", older.text)
    assert not older.button("Older")
    note = older.menu("Open")["options"][1]["description"]
    assert note == "Ann beat Gran"
    sheet = await bob.choose(older, "Open", "1. 4,400")
    assert "4,400" in sheet.pictures[0]["description"]
    sheet = await bob.press(sheet, "Hand 1")
    assert "4,000" in sheet.pictures[0]["description"]
    assert told(await bob.press(sheet, "Back")) == told(older)
    refused = await bob.send_control(page, f"hf:recordsheet:{other.id}:0:0:all")
    assert "not in this server" in refused.text

    wins = await tab(bob, "Wins")
    assert told(wins) == ["Bob won 4 of 4", "Ann won 1 of 6, tied 1", "GRAN won 0 of 2, tied 1"]
    assert told(await bob.slash("record", member=ann.actor))[0] == (
        "Won 1 of 6 without computers, tied 1."
    )
    assert "6 games. 1 more, with computers, is counted apart." in wins.text
    assert told(await bob.choose(wins, "Head", "GRAN")) == ["0–1 against Ann, with 1 tie"]
    assert told(await bob.press(wins, "With computers")) == ["Ann won 1 of 1"]
    best = await tab(bob, "Best")
    assert told(best) == ["Best game: 4,400", "Ann", "Best hand: 4,000", "Gran"]
    assert told(await bob.press(best, "With computers"))[0] == "Best game: 9,000"


async def test_wins_by_the_readers_year_with_the_average_beside_them(world, monkeypatch):
    ann, bob = world.people("Ann", "Bob")
    async with world.inside_the_bot():
        await world.services.preferences.set(ann.id, Preferences(zone="America/Chicago"))
    year, utc = 2024, ZoneInfo("UTC")
    now = datetime(year, 7, 1, tzinfo=utc)
    monkeypatch.setattr("bot.features.record_book.book.wall_time", lambda: now.timestamp())
    days = [(year - 2, 6, 1), (year - 1, 6, 1), (year, 1, 1), (year, 1, 1, 6)]
    for day, scores in zip(days, [(-90, 0), (3000, 10), (1001, 20), (5, 30)], strict=True):
        await enter(world, [ann, bob], scores, ended=datetime(*day, tzinfo=utc).timestamp())

    assert "**Ann** won 2 of 4 · average 979" in (await tab(ann, "Wins")).text
    last = await tab(ann, "Wins last year")
    assert f"Wins in {year - 1}\n-# 2 games\n**Ann** won 2 of 2 · average 2,000" in last.text
    assert told(await tab(ann, "Wins this year")) == ["Bob won 1 of 1", "Ann won 0 of 1"]
    assert "**Ann** won 1 of 2 · average 503" in (await tab(bob, "Wins this year")).text
    assert told(await tab(bob, "Wins last year")) == ["Ann won 1 of 1", "Bob won 0 of 1"]
    now = datetime(year + 1, 1, 1, 3, tzinfo=utc)
    assert "Wins in 2024" in (await tab(ann, "Wins this year")).text
    assert told(await tab(bob, "Wins this year")) == ["None."]


async def everything(reader):
    wins = await tab(reader, "Wins")
    pages = [await reader.slash("record"), wins, await reader.choose(wins, "Head", "Ann")]
    pages += [await tab(reader, label) for label in ("Partners", "Best")]
    pages.append(await reader.choose(await reader.slash("record"), "Open", "1"))
    return str([each.components for each in pages]) + str(await exported(reader))


@pytest.mark.parametrize("how", ["Hidden player", "A former player"])
async def test_hiding_and_erasing_take_a_name_off_every_page(world, how):
    ann, zed = world.people("Ann", "Zed")
    await enter(world, [ann, zed, "Gran", "Gramps"], (10, 500))
    await enter(world, [zed, Player("Glen", computer=True)], (10, 5))
    assert "Zed" in await everything(ann)

    if how == "Hidden player":
        await prefer(zed, "hidden", on=True)
        assert "Zed won 1 of 1" in told(await tab(zed, "Wins"))
        assert "Zed" not in str(await exported(zed))
    else:
        await zed.press(await zed.press(await zed.slash("settings"), "Erase"), "Erase everything")
        rows = [await world.services.db.rows(f"SELECT * FROM result{t}") for t in ("s", "_seats")]
        assert len(rows[0]) == 1
        assert not re.search(f"Zed|{zed.id}", str(rows))

    assert not re.search(f"Zed|{zed.id}", await everything(ann))
    assert f"{how} & Gramps beat Ann & Gran" in told(await ann.slash("record"))
    assert told(await tab(ann, "Partners")) == ["Ann & Gran won 0 of 1"]
    assert "private" in (await ann.slash("record", member=zed.actor)).text


async def test_a_server_that_is_forgotten_takes_its_book_along(world):
    await enter(world, ["Gran", "Gramps"], (1, 2))
    kept = await enter(world, ["Gran", "Gramps"], (1, 2), guild=world.env.create_guild("Other"))
    async with world.services.db.transaction() as tx:
        for feature in world.services.features:
            feature.forget_server(tx, world.guild.id)
    assert await world.services.db.rows("SELECT DISTINCT result_id FROM result_seats") == [
        (kept.id,)
    ]


async def test_the_csv_keeps_names_as_text_and_scores_as_numbers(world):
    ann = world.person('Zoë, "Z"')
    await enter(world, [ann, "=1+1", "007", "@everyone"], (-85, 20), (5, 1), rules_name="+Ours")
    await enter(world, [ann, "May"], (3, 3))

    lost, won, tied, _ = await exported(ann)

    assert [lost["Player 1"], lost["Player 2"], lost["Rules"]] == ['Zoë, "Z"', "'007", "'+Ours"]
    assert [won["Player 1"], won["Player 2"], won["Result"]] == ["'=1+1", "'@everyone", "won"]
    assert [lost["Total"], lost["Hand 1"], lost["Result"]] == ["-80", "-85", "lost"]
    assert [tied["Game"], tied["Result"], tied["Hand 2"]] == ["2", "tied", ""]
    assert "@everyone" not in (await ann.slash("record")).text
    assert [as_text(each)[0] for each in ("-5", "\t=A1", "May 5", "TRUE", "1-2")] == ["'"] * 5
    assert as_text("May") == "May"


def played_out():
    game = Game(Rules.of(minimums=[50]))
    game = game.deal(shuffled_deck(game.rules, "book"))
    moves = moves_from(game.logs[0].deal, dict.fromkeys(range(4), CHOOSERS["normal"]), False)
    return reduce(Game.play, moves, game)


async def stored_table(world, people, prepare=lambda room: None):
    await world.start_table(*people)
    async with world.inside_the_bot(), world.services.rooms.edit((await world.room()).id) as room:
        room.game, room.status = played_out(), Status.OVER
        prepare(room)
    return room


async def test_someone_who_sat_in_for_a_few_turns_gets_no_result(world):
    ann, bob = world.people("Ann", "Bob")

    def bob_came_late(room):
        room.seats[0].own_steps = [(0, room.game.step)]
        room.seats[1].own_steps = [(room.game.step - 25, room.game.step)]

    await stored_table(world, [ann, bob], bob_came_late)

    assert "Bob" not in (await ann.slash("record")).text
    assert "no finished game" in (await bob.slash("record", member=bob.actor)).text
    assert "Table games: **1** finished" in (await ann.slash("stats")).text
    assert "Table games: **1** finished" not in (await bob.slash("stats")).text


async def test_games_from_before_the_book_enter_it_with_their_dates_unless_damaged(world):
    ann, bob = world.people("Ann", "Bob")
    db, damaged = world.services.db, await stored_table(world, [bob])
    await stored_table(world, [ann, bob])
    before = (await ann.slash("record", member=ann.actor)).text
    await db.write("UPDATE records SET record = x'00' WHERE game_id = ?", (damaged.id,))
    await db.write("DELETE FROM results")
    await db.write("DELETE FROM meta WHERE key LIKE 'record book%'")

    await world.restart(downtime=3 * DAY)

    assert (await ann.slash("record", member=ann.actor)).text == before
    assert "1 game" in (await ann.slash("record")).text


async def test_a_tie_at_a_table_is_nobodys_win(world):
    ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(ann, bob, cy, di)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.scoring.score_counts", lambda *_, **__: SideScore.only(500))
        await finish(world, ann, wins=True)

    assert "share the win" in world.table().text
    assert told(await tab(ann, "Wins"))[0] == "Ann won 0 of 1, tied 1"
    assert "Bob & Di won 0 of 1, tied 1" in told(await tab(ann, "Partners"))
    assert "Table games: **1** finished, **0** won" in (await ann.slash("stats")).text
    assert [row["Result"] for row in await exported(ann)] == ["tied", "tied"]


async def test_an_export_gives_the_event_loop_back_every_few_games(world, monkeypatch):
    ann, bob = world.people("Ann", "Bob")
    for _ in range(6):
        await enter(world, [ann, bob], (1, 2))
    turns, seen, rows_of = itertools.count(), [], spreadsheet.rows_of
    monkeypatch.setattr("bot.features.record_book.book._READ_AT_ONCE", 2)
    monkeypatch.setattr(spreadsheet, "rows_of", lambda *game: seen.append(now) or rows_of(*game))
    view, place = BookView(world.guild.id, Viewer(ann.id)), Place(Venue.SERVER, 0, world.guild.id)
    book = Book(world.services.db, view, ZoneInfo("UTC"), place)
    export = asyncio.ensure_future(book.as_csv())
    while not export.done():
        now = next(turns)
        await asyncio.sleep(0)
    assert list(Counter(seen).values()) == [2, 2, 2]


async def test_someone_removed_is_kept_out_of_rematches_even_after_erasing_their_data(world):
    ann, bob, pest = world.people("Ann", "Bob", "Pest")
    await world.start_table(ann, bob, pest)
    await remove(ann, "Pest")
    for label in ("Rematch", "New partners"):
        await ann.press(await finish(world, ann, wins=True), label)
        assert "You were removed" in (await pest.press(world.table(), "Join")).text
        await ann.press(world.table(), "Start")
    await finish(world, ann, wins=True)

    await pest.send_control(await pest.slash("settings"), "hf:erasenow")
    assert str(pest.id) not in str(await world.services.db.rows("SELECT room FROM games"))
    await ann.press(world.table(), "Rematch")
    assert "You were removed" in (await pest.press(world.table(), "Join")).text


async def test_no_name_is_a_formula_where_semicolons_split_the_cells(world):
    ann = world.person("Ann")
    await enter(world, [ann, "Al;=1+1;", 'Bo;"@x', "Cy; -2"], (1, 2))
    text = (await ann.press(await ann.slash("record"), "Export")).file().decode("utf-8-sig")
    assert '"Al;\'=1+1;"' in text
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]


async def test_the_export_dates_a_game_by_its_readers_clock(world):
    ann, bob = world.people("Ann", "Bob")
    evening = datetime(2026, 7, 4, 21, 30, tzinfo=ZoneInfo("America/Chicago")).timestamp()
    result = replace(await enter(world, [ann, bob], (1, 2)), ended=evening)
    async with world.services.db.transaction() as tx:
        record_book.save(tx, result)
    async with world.inside_the_bot():
        await world.services.preferences.set(ann.id, Preferences(zone="America/Chicago"))
    assert (await exported(ann))[0]["Ended (America/Chicago)"] == "2026-07-04 21:30"
    assert (await exported(bob))[0]["Ended (UTC)"] == "2026-07-05 02:30"
