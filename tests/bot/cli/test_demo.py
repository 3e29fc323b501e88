from bot.cli.demo_server import demo_server
from engine import records
from tests.kit.challenges import play_out
from tests.kit.tries import rows
from tests.kit.world import Person, World


async def test_the_demo_has_a_table_ready_and_boards_that_computers_played_for(tmp_path, errors):
    async with demo_server(tmp_path) as demo:
        world = World(demo.env, None)
        ann = Person(world, demo.people[0], demo.channel)
        assert ann.table.button("Start")
        assert (await ann.slash("daily")).button("Start today’s deal")

        board = await ann.slash("leaderboard")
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

        book = await ann.slash("record")
        assert len(book.options("Open")) == 4
        assert "Hand 2 of 2" in (await ann.choose(book, "Open", "1")).pictures[0]["description"]

        welcome = ann.sees()[0]
        answers = [await ann.press(welcome, label) for label in welcome.labels]
        assert all(answer.private and "do not know" not in answer.text for answer in answers)
        assert answers[0].starts_a_turn

        first = (await ann.draw()).menu("Discard")
        again = await ann.press(await ann.press_in_more(ann.panel, "History"), "Back")
        assert first["id"] != again.menu("Discard")["id"], "or the preview keeps its last choice"


async def test_its_viewers_can_play_a_challenge_and_open_another_table(tmp_path, errors):
    async with demo_server(tmp_path) as demo:
        world = World(demo.env, None)
        ann, bob, cy, _ = (Person(world, each, demo.channel) for each in demo.people)
        _, card, _ = ann.sees()
        for person, level in ((ann, "normal"), (bob, "easy")):
            await person.press(card, "Play")
            await play_out(person, level)
        compared = await ann.choose(await ann.press(card, "Standings"), "Compare", "Bob")
        assert "You and Bob" in compared.text

        second = await bob.press(await bob.slash("play"), "Another table")
        await cy.press(second, "Join")
        await bob.press(bob.table, "Start")
        assert "Table 2" in (await cy.slash("hand")).text
        assert (await ann.slash("table")).options("Show") == ["Table 1", "Table 2"]
