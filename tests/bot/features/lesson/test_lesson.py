"""Learn to play, and text mode, using only what is on screen."""

import random
import re

import pytest

from tests.kit.players import click_once, play_on, play_turn
from tests.kit.positions import situation
from tests.kit.sitting import put_deal
from tests.kit.situations import a_card


async def start_lesson(person):
    intro = await person.press(await person.slash("rules"), "Learn to play")
    return await person.press(intro, "Start the lesson")


async def do_as_told(person):
    """Follow the line with the pointing hand, knowing nothing else."""
    panel = person.latest
    told = panel.text.partition("👉")[2].splitlines()[0]
    bold = re.findall(r"\*\*(.+?)\*\*", told)
    if told.startswith(" Open"):
        await person.choose(panel, *bold)
    elif told.startswith(" Tap"):
        rank = re.compile(rf"{bold[0]}\b")
        await person.press(panel, next(filter(rank.match, panel.labels)))
    elif told.startswith(" Choose"):
        places = panel.options("Choose a place")
        named = [place for place in places if bold and bold[0] in place]
        await person.choose(panel, "Choose a place", (named or places)[0])
    else:
        await person.press(panel, bold[0])
    return panel.text


def is_over(person):
    return "👉" not in person.latest.text


async def test_the_lesson_from_start_to_finish(world):
    ann = world.person("Ann")
    await start_lesson(ann)
    read, clicks = "", world.clicks
    while not is_over(ann):
        read += await do_as_told(ann)
        if world.clicks - clicks == 9:
            await world.restart()

    assert list(dict.fromkeys(re.findall(r"New: (.+?)\.", read))) == [
        *("drawing", "the first meld", "books", "wild cards"),
        *("the pile", "your foot", "going out"),
    ]
    assert "You went out" in ann.latest.text
    assert "7 of 7" in ann.latest.text
    assert "⚠️" not in read
    assert world.clicks - clicks <= 35

    assert "`/" not in ann.latest.text, "friends in a group DM have no commands"
    choices = await ann.press(ann.latest, "Choose a game")
    assert choices.text == (await ann.slash("help")).text


@pytest.mark.parametrize("seed", range(4))
async def test_a_learner_who_strays_is_still_led_to_the_end(world, seed):
    ann, rng = world.person("Ann"), random.Random(seed)
    await start_lesson(ann)
    for _ in range(12 + 6 * seed):
        panel = ann.latest
        choices = [(b["custom_id"], None) for b in panel.buttons if ":turn:" in b["custom_id"]]
        choices += [(m["custom_id"], rng.choice(m["options"])["value"]) for m in panel.menus] * 3
        await ann.send_control(panel, *rng.choice(choices))

    for _ in range(200):
        if is_over(ann):
            break
        await do_as_told(ann)
    assert "You went out" in ann.latest.text


async def test_a_stock_that_runs_out_before_the_foot_does_not_finish_the_lesson(world, undrawn):
    ann = world.person("Ann")
    await start_lesson(ann)
    game_id = await world.services.db.value("SELECT id FROM games")
    await put_deal(world, game_id, situation("3 9", players=2, stock="", minimums=[50]))
    await ann.slash("hand")
    await do_as_told(ann)

    assert "not finished" in ann.latest.text
    assert "before you played from your foot" in ann.latest.text
    assert not ann.latest.button("Choose a game")
    assert "0 of 7" in (await ann.press(ann.latest, "Start over")).text


async def test_the_lesson_is_offered_on_a_first_game_only_and_leaves_that_game_alone(world):
    ann = world.person("Ann")
    assert (await ann.slash("daily")).button("Learn to play")
    panel = await ann.slash("solo")

    intro = await ann.press(panel, "Learn to play")
    lesson = await ann.press(intro, "Start the lesson")
    assert lesson.id != panel.id
    assert "Picked" in (await ann.press(panel, a_card(panel))).text

    await world.start_table(ann)
    assert not ann.panel.button("Learn to play")
    assert not (await ann.slash("daily")).button("Learn to play")


async def test_a_lesson_can_be_continued_or_started_over(world):
    ann = world.person("Ann")
    await start_lesson(ann)
    await play_turn(ann)

    intro = await ann.press(await ann.slash("rules"), "Learn to play")
    panel = await ann.press(intro, "Continue")
    assert "2 of 7" in panel.text
    assert "0 of 7" in (await ann.press_in_more(panel, "Start over")).text


async def test_a_whole_game_in_text_mode(world):
    ann = world.person("Ann")
    await ann.choose(await ann.slash("settings"), "Turn one", "Text mode: turn on")
    await ann.slash("solo", players=2)
    read = set()

    async def look():
        panel = ann.latest
        assert not panel.attachments
        if panel.starts_a_turn:
            assert all(words in panel.text for words in ("Stock:", "Pile:", "Glen"))
            assert re.search(r"Your \d+ card", panel.text) or a_card(panel)
        read.update(re.findall(r"Clean books|Melds|in foot|cards melded|total", panel.text))

    await play_on([ann], until=lambda: ann.latest.button("Rematch"), between=look)

    assert read == {"Clean books", "Melds", "in foot", "cards melded", "total"}
    assert not await click_once(ann)


async def test_a_learner_called_glen_is_told_his_real_opponent(world):
    glen = world.person("Glen")
    intro = await glen.press(await glen.slash("rules"), "Learn to play")
    assert "against Herb" in intro.text
    assert "Herb" in (await glen.press(intro, "Start the lesson")).pictures[0]["description"]
