"""The expert at a table, and Hint, Review and Export, through SimCord."""

import os
import re
import signal

from click.testing import CliRunner

from bot.cli import main
from bot.features.coaching.coach import own_decisions
from bot.runtime import workers
from engine.analysis.rating import rate_hand
from engine.moves import TALK
from engine.players import choose
from engine.review import review, review_and_tally
from tests.bot.features.house_rules.test_editor import change, open_editor
from tests.kit.players import play_on, play_turn
from tests.kit.situations import a_card
from tests.kit.tries import begin, finish, fix_the_secret, go_to, play, stored


async def throw_wilds_away(person, until):
    """A poor player, who melds nothing and discards the best card."""
    while not until():
        panel = person.panel
        if panel.button("Draw") or panel.button("Discard a"):
            await person.press(panel, "Draw" if panel.button("Draw") else "Discard a")
        else:
            await person.choose(panel, "Discard", panel.options("Discard")[-1])


async def test_experts_at_a_table_play_the_experts_moves(world):
    ann = world.person("Ann")
    await world.start_table(ann, level="expert")
    for _ in range(3):
        await play_turn(ann)

    room = await world.room()
    log, game = room.game.logs[0], type(room.game)(room.rules)
    game = game.deal(log.deck)
    assert len(log.moves) >= 24
    for move in log.moves:
        assert move.seat == 0 or move == choose("expert", game.view(move.seat))
        game = game.play(move)


async def test_thinking_is_done_in_another_process_that_is_replaced_if_killed():
    pool = workers.Workers(1, niceness=0)
    first = await pool.run(os.getpid)
    os.kill(first, signal.SIGKILL)

    assert len({os.getpid(), first, await pool.run(os.getpid)}) == 3


async def test_several_people_get_hints_only_if_the_lobby_allows_them(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob)
    room = await world.room()
    assert not ann.panel.button("Hint")
    answer = await ann.send_control(ann.panel, f"hf:hint:{room.id}:{room.game.step}")
    assert "Hints are off at this table" in answer.text

    ann, bob = (person.at(channel) for channel in [world.thread()] for person in (ann, bob))
    await ann.slash("play")
    await bob.press(bob.table, "Join")
    assert not (await bob.press(bob.table, "More")).button("Allow hints")
    allow = (await ann.press(ann.table, "More")).button("Allow hints")
    assert "Only **Ann**" in (await bob.send_control(bob.table, allow["custom_id"])).text
    assert (await ann.press_in_more(ann.table, "Allow hints")).button("No hints")
    assert "Hints are allowed" in ann.table.text
    await ann.press(ann.table, "Start")
    assert "💡" in (await ann.press(ann.panel, "Hint")).text
    assert not bob.panel.button("Hint")


async def test_a_review_shows_the_costliest_decisions_in_private(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann)
    room = await world.room()
    assert "once it is over" in (await ann.send_control(ann.panel, f"hf:review:{room.id}:0")).text
    await throw_wilds_away(ann, until=lambda: ann.panel.button("Next hand"))
    found = review(own_decisions(await world.room(), 0, 0))
    every = review(decisions := own_decisions(await world.room(), 0, 0), 999)
    _, tally = review_and_tally(decisions)
    assert tally.decisions == rate_hand((await world.room()).game.logs[0], 0).decisions
    (sheet,) = (message for message in world.messages() if message.button("Review"))
    await ann.press(ann.panel, "Next hand")

    await ann.press(sheet, "Review")
    page = ann.latest

    assert len(found) == 3
    for number, difference in enumerate(found, 1):
        assert f"Decision {number} of 3" in page.text
        assert f"The 3 costliest of {len(every)} mistakes" in page.text
        page = await ann.press(page, "Show the answer")
        assert page.private
        assert len(page.pictures) == 1
        assert difference.reason in page.text
        assert f"about {round(difference.cost, -1):,} points" in page.text
        assert "**In the game:** " in page.text
        if number < 3:
            page = await ann.press(page, "Next decision")
    assert not page.button("Next decision")
    assert "end of this review" in page.text
    await ann.press(page, "Back to the game")
    assert ann.latest.button("More")
    assert "watching" in (await bob.press(sheet, "Review")).text


async def test_a_review_tells_the_hinted_end_of_a_turn_and_does_not_charge_it(world):
    ann = world.person("Ann")
    await world.start_table(ann)
    await play_on([ann], until=lambda: ann.panel.button("Next hand"))
    async with world.inside_the_bot(), world.services.rooms.edit((await world.room()).id) as room:
        plays = [move for move in room.game.logs[0].moves if move.verb not in TALK]
        discards = [at for at, move in enumerate(plays) if move.card and move.seat == 0]
        room.seats[0].hints_seen = {0: discards}
    await ann.press(ann.panel, "Review")

    told = [(page := await ann.press(ann.latest, "Show the answer")).text]
    while page.button("Next decision"):
        page = await ann.press(await ann.press(page, "Next decision"), "Show the answer")
        told.append(page.text)
    whole_turn = r"In the game:\*\* meld .*, then discard .* not counting the discard.\n💡"
    assert any(re.search(whole_turn, each) for each in told), told


async def test_a_review_leaves_out_turns_that_a_computer_played(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob, players=2, pace="timed")
    await play_turn(ann)
    await play_turn(bob)
    await world.wait(181)
    await play_turn(bob)
    await play_turn(ann)

    decisions = own_decisions(await world.room(), 0, 0)

    assert sorted({view.table.turns_played for view, _ in decisions}) == [0, 4]


async def test_an_exported_game_replays(world, tmp_path):
    ann = world.person("Ann")
    await open_editor(ann)
    await change(ann, "Table and length", typed={"What must": "50"})
    await ann.press(ann.table, "Start")
    room = await world.room()
    assert "once it is over" in (await ann.send_control(ann.panel, f"hf:export:{room.id}")).text
    await play_on([ann], until=lambda: world.table().button("Rematch"))

    answer = await ann.press_in_more(world.table(), "Export")

    assert answer.private
    (tmp_path / "game.jsonl").write_bytes(answer.file())
    replayed = CliRunner().invoke(main, ["replay", "--json", str(tmp_path / "game.jsonl")])
    scores = (await world.services.rooms.get(room.id)).game.scores
    assert replayed.output == f'{{"ok": true, "scores": {scores}}}\n'


async def test_a_daily_deal_gives_nothing_away_until_it_is_over_for_everyone(world):
    await fix_the_secret(world)
    ann, bob = world.people("Ann", "Bob")
    await play(bob)
    panel = await begin(ann)
    game_id = (await stored(world, ann)).game_id
    assert not panel.button("Hint")
    assert "Hints are off" in (await ann.send_control(panel, f"hf:hint:{game_id}:1")).text
    await throw_wilds_away(ann, until=lambda: ann.latest.button("Post score"))
    result = ann.latest
    await go_to(world, "2026-01-02T02:59Z")

    assert not (await ann.press(result, "More")).button("Export")
    for control in (f"review:{game_id}:0", f"export:{game_id}"):
        assert "may still be playing" in (await ann.send_control(result, f"hf:{control}")).text
    practice = await bob.press(await bob.slash("daily", date="yesterday"), "Start practice")
    assert not practice.button("Hint")

    await go_to(world, "2026-01-02T03:01Z")
    await ann.press(await ann.slash("daily"), "Review")
    assert ann.latest.button("Show the answer")
    offer = await ann.slash("daily", date="yesterday")
    assert (await ann.press_in_more(await ann.press(offer, "Your result"), "Export")).attachments
    assert "💡" in (await bob.press(await bob.press(practice, a_card(practice)), "Hint")).text
    assert (await bob.press_in_more((await finish(bob))[0], "Export")).attachments


async def test_a_table_plays_on_when_the_expert_is_stuck(world, undrawn, monkeypatch):
    async def stuck(*_):
        raise workers.Stuck("Stuck.")

    ann = world.person("Ann")
    await world.start_table(ann, level="expert")
    monkeypatch.setattr(workers.TURNS, "run", stuck)

    await play_turn(ann)

    assert (await world.room()).game.table.turns_played == 4
