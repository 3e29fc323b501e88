"""Games that came from a file, as the rest of the book treats them."""

from bot.storage import record_book
from tests.bot.features.record_book.mending.test_games import form, put_right
from tests.bot.features.record_book.mending.test_names import join, undo
from tests.bot.features.record_book.test_importing import SCORES, bring_in, export_of, send
from tests.bot.features.record_book.test_record_book import enter, tab, told
from tests.kit.scorepads import book


async def test_a_file_adds_nothing_again_after_its_games_were_put_right(world):
    flo, rose = world.person("Flo", manage_guild=True), world.person("Rose")
    await bring_in(flo, SCORES)
    await join(flo, "Ann", rose)
    await form(flo, "Correct scores", {"Rose": "30"})
    await form(flo, "Change date", "1 May 2024")
    for file in (SCORES, await export_of(flo)):
        assert "Nothing new: 3 games" in (await send(flo, file)).text

    await bring_in(flo, "Date,ann,Joe\n2023-01-20,7,1\n")
    assert told(await tab(flo, "Wins"))[0] == "Rose won 4 of 4"
    await undo(rose, "Ann")
    assert told(await tab(flo, "Wins"))[0] == "Ann won 4 of 4"


async def test_the_total_of_a_whole_game_is_no_best_hand(world):
    flo = world.person("Flo", manage_guild=True)
    await bring_in(flo, SCORES)
    assert told(await tab(flo, "Best")) == ["Best game: 5,000", "Ann & Bob"]
    await enter(world, ["Joe", "Lou"], (-5, -9))
    assert told(await tab(flo, "Best"))[2:] == ["Best hand: −5", "Joe"]


async def test_an_import_that_is_half_written_is_on_no_page_and_in_no_series(world):
    flo, db = world.person("Flo", manage_guild=True), world.services.db
    await bring_in(flo, SCORES)
    assert (await put_right(flo)).button("Throw")
    await db.write("UPDATE imports SET shown = 0")
    await enter(world, ["Ann", "Cy", "Bob", "Di"], (1, 2))
    assert told(await flo.slash("record")) == ["Cy & Di beat Ann & Bob"]
    assert "Ann won 0 of 1" in told(await tab(flo, "Wins"))
    lineup = (await book(world))[0].lineup
    assert (await record_book.series(db, world.guild.id, lineup, 1e12, ()))[1] == 1


async def test_a_total_in_the_books_own_format_needs_no_question(world):
    flo = world.person("Flo", manage_guild=True)
    await bring_in(flo, "Date,Ann,Bob\n2024-03-20,10885,9000\n")

    assert "Corrected." in (await form(flo, "Correct scores", {"Ann": "11,885"})).text
    assert "two scores" in (await form(flo, "Correct scores", {"Ann": "600,380"})).text
    assert (await book(world))[0].totals == (11885, 9000)
