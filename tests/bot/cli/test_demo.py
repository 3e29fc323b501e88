from bot.cli.demo_server import demo_server
from engine import records
from tests.kit.challenges import play_out
from tests.kit.tries import rows
from tests.kit.world import Person, World


async def test_the_demo_opens_on_the_welcome_and_has_boards_that_computers_played_for(
    tmp_path, errors
):
    async with demo_server(tmp_path) as demo:
        world = World(demo.env, None, demo.channel.guild)
        ann = Person(world, demo.people[0], demo.channel)
        welcome, note = ann.sees()
        assert welcome.labels == ["Play", "Learn to play", "Today’s deal"]
        assert (await ann.press(welcome, "Today’s deal")).button("Start today’s deal")

        board = await ann.press(note, "Leaderboard")
        assert len(rows(board)) == 5
        assert all("(computer)" in line for line in rows(board))
        assert all(
            "in 3 days" in line
            for line in rows(await ann.choose(board, "Show another", "All time"))
        )
        for game_id, score in await world.services.db.rows(
            "SELECT game_id, score FROM daily_tries"
        ):
            game = (await world.services.rooms.get(game_id)).game
            assert records.loads(records.dumps(game)).scores[0][0] == score

        book = await ann.press(note, "Record book")
        assert len(book.options("Open")) == 4
        assert "Hand 2 of 2" in (await ann.choose(book, "Open", "1")).pictures[0]["description"]

        assert (await ann.press(await ann.press(note, "Help"), "Solo game")).starts_a_turn

        first = (await ann.draw()).menu("Discard")
        again = await ann.press(await ann.press_in_more(ann.panel, "History"), "Back")
        assert first["id"] != again.menu("Discard")["id"], "or the preview keeps its last choice"


async def test_its_viewers_can_play_a_challenge_and_open_another_table(tmp_path, errors):
    async with demo_server(tmp_path) as demo:
        world = World(demo.env, None, demo.channel.guild)
        ann, bob, cy, _ = (Person(world, each, demo.channel) for each in demo.people)
        welcome, note = ann.sees()
        card = await ann.press(await ann.press(note, "Help"), "Post a challenge")
        for person, level in ((ann, "normal"), (bob, "easy")):
            await person.press(card, "Play")
            await play_out(person, level)
        compared = await ann.choose(await ann.press(card, "Standings"), "Compare", "Bob")
        assert "You and Bob" in compared.text

        await ann.press(welcome, "Play")
        second = await bob.press(await bob.press(welcome, "Play"), "Another table")
        await cy.press(second, "Join")
        await bob.press(bob.table, "Start")
        assert "Table 2" in (await cy.slash("hand")).text
        assert (await ann.slash("table")).options("Show") == ["Table 1", "Table 2"]
