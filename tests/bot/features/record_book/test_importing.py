"""/record file, through SimCord."""

import csv
import io
import sqlite3
from contextlib import asynccontextmanager
from datetime import datetime
from math import inf

import pytest

from bot.features.record_book import queries
from bot.features.record_book.importing import limits
from bot.features.record_book.queries import BookView
from bot.model.result import Lineup, Player
from bot.model.rights import Viewer
from bot.storage import imports, record_book
from bot.storage.preferences import Preferences
from tests.bot.features.record_book.test_record_book import enter, exported, tab, told
from tests.kit.own_installs import installed
from tests.kit.sitting import assert_within_limits

SCORES = "Date,Ann & Bob,Cy & Di\n2024-03-20,5000,4000\n2024-03-20,5000,4000\n2024-04-01,10,20\n"
MANY = "Date,Ann,Bob\n" + "".join(f"2024-03-20,{n % 7}5,40\n" for n in range(50))


@pytest.fixture
def nana(world):
    return world.person("Nana", manage_guild=True)


async def send(person, file):
    data = file if isinstance(file, bytes) else file.encode()
    answer = await person.slash("record", file=("scores.csv", data))
    assert_within_limits(answer)
    return answer


async def bring_in(person, file):
    return await person.press(await send(person, file), "Import")


async def stored(world, table="results"):
    return await world.services.db.value(f"SELECT count(*) FROM {table}")


async def export_of(person):
    return (await person.press(await person.slash("record"), "Export")).file()


def elsewhere(world):
    guild = world.env.create_guild("Cousins")
    channel = guild.create_text_channel("cards")
    return world.person("Eve", guild=guild, channel=channel, manage_guild=True)


async def test_the_preview_changes_nothing_and_import_fills_the_book(world, nana):
    preview = await send(nana, SCORES + "2024-04-02,ten,20\n")
    assert "**3 games**" in preview.text
    assert "Played by Ann, Bob, Cy and Di." in preview.text
    assert "**Ann & Bob** 5,000, Cy & Di 4,000" in preview.text
    assert "Row 5: “ten” is not a score." in preview.text
    assert "Only people" not in preview.text
    assert world.messages() == []
    assert await stored(world) == 0

    assert "Imported **3 games**" in (await nana.press(preview, "Import")).text
    assert "Ann won 2 of 3" in told(await tab(nana, "Wins"))
    sheet = await nana.choose(await nana.slash("record"), "Open a score", "1. 5,000 to 4,000")
    assert len(sheet.pictures) == 1


async def test_a_file_again_a_longer_one_and_the_books_own_export_add_nothing_twice(world, nana):
    await bring_in(nana, SCORES)
    assert "Nothing new: 3 games already" in (await send(nana, SCORES)).text
    assert "Nothing new: 3 games already" in (await send(nana, await export_of(nana))).text
    longer = SCORES.replace("2024-03-20", "20 March 2024") + "20 March 2024,5000,4000\n"
    assert "Imported **1 game**" in (await bring_in(nana, longer)).text
    assert await stored(world) == 4


async def test_two_previews_of_one_file_import_it_once(world, nana):
    one, other = await send(nana, SCORES), await send(nana, SCORES)
    await nana.press(one, "Import")
    assert "Nothing new" in (await nana.press(other, "Import")).text
    assert await stored(world) == 3


async def test_a_long_import_ends_on_its_result(world, nana):
    done = await bring_in(nana, MANY + "2024-03-21,1,2\n" * 460)
    assert "Imported **510 games**" in done.text


async def test_a_question_is_asked_and_its_answer_can_be_changed(world, nana):
    asked = await send(nana, "Date,Ann,Bob\n03/04/2024,5,6\n05/06/2024,7,6\n")
    assert asked.labels == ["3 April", "March 4", "Cancel"]
    again = await nana.press(await nana.press(asked, "March 4"), "Change answers")
    await nana.press(await nana.press(again, "3 April"), "Import")
    ended = [next(v for k, v in row.items() if "Ended" in k) for row in await exported(nana)]
    assert ended[::2] == ["2024-04-03 12:00", "2024-06-05 12:00"]


async def test_a_file_without_dates_is_known_again_whatever_the_answer(world, nana):
    preview = await nana.choose(await send(nana, "Ann,Bob\n5,6\n"), "Choose", "Today")
    await nana.press(preview, "Import")
    again = await nana.choose(await send(nana, "Ann,Bob\n5,6\n"), "Choose", "1 January 2020")
    assert "Nothing new" in again.text


async def test_the_rows_left_out_come_as_a_file_when_they_are_many(world, nana):
    preview = await send(nana, SCORES + "2024-04-02,7,\n" * 9)
    assert "**9 rows left out**" in preview.text
    text = (await nana.press(preview, "All left out")).file().decode("utf-8-sig")
    assert text.splitlines()[-1] == "Row 13: only one side has a score."


async def fill_book(world):
    ann, shy = world.people("Ann", "Shy")
    await world.services.preferences.set(shy.id, Preferences(hidden=True))
    await enter(world, [ann, "Zoë", "=1+1", "May 5"], (100, -50), (1200, 2000), with_cards=True)
    await enter(world, [shy, Player(), Player("Ada", computer=True)], (5, 5, 1))
    await enter(world, ["a;=b", "Ann & Co"], (7, 8), rules_name="Nana’s")
    await enter(world, [ann, "Ann"], (7, 8))


async def test_an_export_imported_into_an_empty_server_exports_the_same(world, nana):
    await fill_book(world)
    await bring_in(nana, SCORES)
    await world.services.preferences.set(nana.id, Preferences(zone="Asia/Tokyo"))
    first, eve = await export_of(nana), elsewhere(world)
    assert "Nothing new: 7 games" in (await send(nana, first)).text

    await bring_in(eve, first)
    await world.services.preferences.set(eve.id, Preferences(zone="Asia/Tokyo"))
    assert (await export_of(eve)).decode() == first.decode()


async def test_so_does_one_that_a_spreadsheet_saved_with_semicolons_in_windows_1252(world, nana):
    await fill_book(world)
    first, eve = await export_of(nana), elsewhere(world)
    header, *rows = csv.reader(io.StringIO(first.decode("utf-8-sig")))
    for row in rows:
        row[1] = f"{datetime.fromisoformat(row[1]):%d %b %Y %H:%M}"
    csv.writer(saved := io.StringIO(), delimiter=";").writerows([header, *rows])

    await bring_in(eve, saved.getvalue().encode("cp1252"))
    assert (await export_of(eve)).decode() == first.decode()


async def test_it_takes_manage_server_and_ones_own_file(world, nana):
    ann, boss = world.person("Ann"), world.person("Boss", manage_guild=True)
    assert "Manage Server" in (await send(ann, SCORES)).text
    preview = await send(nana, SCORES)
    assert "Manage Server" in (await ann.press(preview, "Import")).text
    assert "someone else’s file" in (await boss.press(preview, "Import")).text
    assert await stored(world) == 0
    done = await nana.press(preview, "Import")
    assert "Manage Server" in (await ann.press(done, "Take back")).text


async def test_a_preview_that_a_restart_has_lost_says_so(world, nana):
    preview = await send(nana, SCORES)
    await world.restart()
    assert "Send the file again" in (await nana.press(preview, "Import")).text


async def test_a_file_over_the_limit_is_not_downloaded(world, nana, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    assert "I take up to 10 MB" in (await send(nana, bytes(limits.MOST_BYTES + 1))).text


async def test_an_import_is_found_later_and_taken_back_whole(world, nana):
    await enter(world, ["Ann", "Bob"], (1, 2))
    await bring_in(nana, MANY)
    await world.restart()
    boss = world.person("Boss", manage_guild=True)
    asked = await boss.choose(await boss.slash("record", imports="list"), "Take one", "scores.csv")
    assert "Took 50 games out" in (await boss.press(asked, "Take them back")).text
    assert [await stored(world, t) for t in ("results", "imports", "imported_games")] == [1, 0, 0]


async def test_a_write_that_fails_half_way_leaves_nothing(world, nana, monkeypatch, errors):
    preview, save, saved = await send(nana, MANY), record_book.save, []

    def until_full(tx, result):
        saved.append(result)
        if len(saved) == 45:
            raise sqlite3.OperationalError("database or disk is full")
        save(tx, result)

    monkeypatch.setattr(record_book, "save", until_full)
    assert "nothing has changed" in (await nana.press(preview, "Import")).text
    errors.clear()
    assert await stored(world) == 0
    assert "Imported **50 games**" in (await nana.press(preview, "Import")).text


async def test_what_a_crash_left_unfinished_is_gone_at_the_next_start(world, nana):
    await bring_in(nana, MANY)
    await world.services.db.write("UPDATE imports SET shown = 0")
    await world.restart()
    assert [await stored(world, t) for t in ("results", "imports", "imported_games")] == [0, 0, 0]


async def test_games_imported_in_a_private_thread_are_for_its_members(world, nana):
    there = nana.at(world.thread(private_to=[nana]))
    preview = await send(there, SCORES)
    assert "Only people who can see this channel" in preview.text
    await there.press(preview, "Import")
    boss = world.person("Boss", manage_guild=True)
    assert "3 games" in (await there.slash("record")).text
    assert "3 games" not in (await boss.slash("record")).text
    assert "no import here" in (await boss.slash("record", imports="list")).text


async def test_anyone_in_a_group_dm_imports_and_takes_back_only_their_own(world):
    ann, bob = world.people("Ann", "Bob")
    ann, bob = installed(ann.actor.user.dm_channel, ann, bob)
    done = await bring_in(ann, SCORES)
    assert "3 games" in (await bob.slash("record")).text
    assert "not yours" in (await bob.press(done, "Take back")).text
    await ann.press(await ann.press(done, "Take back"), "Take them back")
    assert await stored(world) == 0


async def test_erasing_and_forgetting_cover_imports(world, nana):
    await bring_in(nana, SCORES)
    db, features = world.services.db, world.services.features
    async with db.transaction() as tx:
        for feature in features:
            feature.erase_person(tx, nana.id)
    (kept,) = await imports.of_book(db, world.guild.id)
    assert (kept.maker, kept.filename, kept.games) == (None, "", 3)
    async with db.transaction() as tx:
        for feature in features:
            feature.forget_server(tx, world.guild.id)
    assert [await stored(world, t) for t in ("results", "imports", "imported_games")] == [0, 0, 0]


async def test_no_reader_sees_a_part_of_an_import(world, nana, monkeypatch):
    db, seen, write = world.services.db, set(), world.services.db.transaction
    view = BookView(world.guild.id, Viewer(nana.id))
    lineup = Lineup(((Player("Ann"),), (Player("Bob"),)))

    @asynccontextmanager
    async def write_and_read():
        async with write() as tx:
            yield tx
        wins = await queries.wins(db, view, computers=False, teams=False)
        _, met = await record_book.series(db, world.guild.id, lineup, inf, ())
        games, _ = await queries.count(db, view)
        seen.add((await stored(world), games, met, max((w.played for w in wins), default=0)))

    monkeypatch.setattr(db, "transaction", write_and_read)
    done = await bring_in(nana, MANY)
    await nana.press(await nana.press(done, "Take back"), "Take them back")
    assert any(0 < written < 50 for written, *_ in seen)
    assert {tuple(read) for _, *read in seen} == {(0, 0, 0), (50, 50, 50)}


async def test_a_game_with_only_totals_has_no_hand(world, nana):
    await bring_in(nana, SCORES)
    assert "Best hand" not in (await tab(nana, "Best scores")).text
    await bring_in(nana, "Date,Round,Ann,Bob\n2024-05-01,1,700,5\n")
    assert "Best hand: 700" in (await tab(nana, "Best scores")).text
    await world.services.preferences.set(nana.id, Preferences(text_mode=True))
    sheet = await nana.choose(await nana.slash("record"), "Open a score", "1. 5,000 to 4,000")
    assert "Ann & Bob**: total 5,000." in sheet.text
    assert "hand" not in sheet.text


async def test_an_export_does_not_make_a_person_of_the_hidden_or_say_how_hands_ended(world, nana):
    await fill_book(world)
    eve = elsewhere(world)
    await bring_in(eve, await export_of(nana))
    assert "Hidden" not in (await eve.press(await tab(eve, "Wins"), "With computers")).text
    await world.services.preferences.set(eve.id, Preferences(text_mode=True))
    sheet = await eve.choose(await eve.slash("record"), "Open a score", "2. 5 to 5")
    assert "stock" not in sheet.text


async def test_a_file_sent_again_with_a_score_put_right_asks_before_doubling_the_game(world, nana):
    await bring_in(nana, SCORES)
    asked = await send(nana, SCORES.replace("10,20", "100,20"))
    assert "the players of row 4" in asked.text

    same = await nana.press(asked, "Yes, leave it out")
    assert "Nothing new: 2 games" in same.text
    assert "Row 4: the book has it with other scores" in same.text
    other = await nana.press(await nana.press(same, "Change answers"), "No, add it")
    assert "Imported **1 game**" in (await nana.press(other, "Import")).text
