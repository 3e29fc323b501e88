"""Plays the real bot on SimCord and photographs its preview: python -m tests.screenshots FOLDER.

Needs the `screenshots` extra, and Chromium on PATH. Scenes may be named after the folder.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from bot.features.daily.days import number_of
from tests.bot.features.house_rules.test_editor import change, open_editor, open_form
from tests.bot.features.lesson.test_lesson import do_as_told, is_over, start_lesson
from tests.bot.features.record_book import test_record_book as book
from tests.kit import challenges
from tests.kit.browser import previewing
from tests.kit.players import click_once, play_on, play_turn
from tests.kit.scorepads import score, totals
from tests.kit.sitting import sit_down, tap
from tests.kit.situations import end_turn
from tests.kit.slow_games import dm_pings, in_dms, open_page, type_place, use_dms
from tests.kit.tries import DAY, choose_recap_channel, fix_the_secret, given, play
from tests.kit.world import running, seeded_decks

SIZES = {"phone": (390, 844), "desktop": (1100, 900)}


class Camera:
    def __init__(self, world, folder, sizes):
        self.world, self.folder, self.sizes = world, folder, sizes

    async def take_form(self, name, person):
        """The one that their last click opened."""
        await self._take(name, person, self.world.last_result[person.id])

    async def take(self, name, person, message):
        await self._take(name, person, message.id)

    async def _take(self, name, person, target):
        async with previewing(person) as preview:
            for size in self.sizes:
                await preview.screenshot(
                    self.folder / f"{name}-{size}.png",
                    target=target,
                    mode="viewport",
                    viewport=SIZES[size],
                    allow_incomplete=True,
                )


async def first_game(world, camera):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press(bob.table, "Join")
    await camera.take("lobby", ann, ann.table)
    await bob.press(bob.table, "Leave")
    await ann.press(ann.table, "Start")
    await camera.take("first-turn", ann, ann.panel)
    await ann.draw()
    sets = [label for label in ann.panel.labels if "×3" in label]
    await ann.press(ann.panel, sets[0])
    await camera.take("picked", ann, ann.panel)
    await ann.press(ann.panel, "Meld")
    await camera.take("waiting", ann, ann.panel)
    await ann.press(ann.panel, "Take back")

    while not ((await world.room()).game.table.turns_played >= 24 and ann.panel.button("Meld")):
        await click_once(ann)
    await camera.take("turn", ann, ann.panel)
    await camera.take("table", ann, ann.table)
    await play_on([ann], until=lambda: "your foot" in ann.panel.text)
    await camera.take("foot", ann, ann.panel)
    await play_on([ann], until=lambda: ann.panel.button("Next hand"))
    await camera.take("scores", ann, ann.panel)
    await camera.take("sheet", ann, world.messages()[-2])


async def full_hand(world, camera):
    ann = world.person("Ann")
    hand = "3 4 4 5 6 6 7 8 8 9 T T J Q Q K K K A 2 JK"
    melds = ["K*4", "Q*3 2", "8*3"]
    await sit_down(world, [ann], hand, melds=melds, phase="draw", pile="3 4 J A 7 9 8")
    await camera.take("pile", ann, ann.panel)
    await camera.take("full-hand", ann, await tap(ann, "Take pile"))
    await camera.take("question", ann, await tap(ann, "Joker", "Meld"))


async def crowded(world, camera):
    people = world.people("Ann", "Bob", "Grandma Josephine", "Di", "Ed", "Flo", "Gus", "Hal")
    await world.start_table(*people, preset="classic")
    while (await world.room()).game.table.stock > 90:
        for person in people:
            await click_once(person)
    waiting = next(person for person in people if not person.panel.pictures)
    await camera.take("crowded", waiting, await waiting.slash("hand"))
    await camera.take("more", waiting, await waiting.press(waiting.panel, "More"))


async def fullest(world, camera):
    ann = world.person("Ann")
    melds = [f"{rank}*{cards}" for rank in "456789TJQ" for cards in ("7", "5 2 2", "3")]
    await sit_down(world, [ann], "3 4 K A", melds=melds, their_melds=melds, players=6)
    await camera.take("fullest", ann, ann.panel)


async def daily(world, camera):
    await fix_the_secret(world)
    ann, *others = world.people("Ann", "Bob", "Grandma Josephine", "Di", "Ed")
    boss, news = world.person("Flo", manage_guild=True), world.guild.create_text_channel("daily")
    await world.wait(2 * DAY)
    await choose_recap_channel(boss, news)
    for scores in ((2100, 2655, 3010, 990), (3890, 1215, 2950, 2950)):
        await world.wait(DAY)
        await world.daily.deals.get(number_of(world.env.now().date()))
        skills = dict(zip(others, (58, 71, 83, 66), strict=True))
        await given(world, dict(zip(others, scores, strict=True)), skills=skills)
        await camera.take("daily-start", ann, await ann.slash("daily"))
        result = await play(ann)
    await camera.take("daily-result", ann, result)
    await camera.take("daily-more", ann, await ann.press(result, "More"))
    result = await ann.press(ann.latest, "Back")
    await camera.take("daily-card", ann, await ann.press(result, "Post score"))
    board = await ann.slash("leaderboard")
    await camera.take("leaderboard", ann, board)
    await camera.take("leaderboard-skill", ann, await ann.press(board, "By Skill"))
    await camera.take("daily-post", ann.at(news), world.messages(news)[-1])
    manage = await boss.press(await boss.slash("settings"), "Manage")
    await camera.take("manage", boss, await boss.choose(manage, "Choose a member", "Bob"))
    await camera.take("leaderboard-week", ann, await ann.choose(board, "Show another", "This week"))
    await camera.take("stats", ann, await ann.slash("stats"))
    await world.wait(2 * DAY)
    await ann.press(await ann.slash("daily", date="2 days ago"), "Review")
    await camera.take("review", ann, ann.latest)
    while ann.latest.button("Show the answer"):
        await camera.take("review-answer", ann, await ann.press(ann.latest, "Show the answer"))
        if ann.latest.button("Next decision"):
            await ann.press(ann.latest, "Next decision")


async def house_rules(world, camera):
    ann = world.person("Ann", manage_guild=True)
    page = await open_editor(ann)
    page = await ann.choose(page, "What does a black 3", "Black 3s cost 100")
    page = await ann.choose(page, "When does the first meld", "By score: 2,000")
    await camera.take("house-topic", ann, page)
    await camera.take("house-lobby", ann, ann.table)
    await camera.take("house-load", ann, await ann.press(page, "Load"))
    for topic in ("Table and length", "Melds", "3s", "Books"):
        await open_form(ann, topic)
        await camera.take_form(f"house-form-{topic.split()[0].lower()}", ann)
    page = await change(ann, "The pile", "A wild on the pile can be taken with two like it")
    await camera.take("house-rules", ann, page)
    await camera.take("house-card", ann, await ann.press(page, "Post"))
    await camera.take("settings", ann, await ann.slash("settings"))


async def scorepad(world, camera):
    ann, bob = world.people("Ann", "Bob")
    page = await ann.slash("scorepad", preset="classic")
    await ann.press(page, "Players")
    await camera.take_form("pad-players", ann)
    page = await ann.fill_in({"Players on": [ann, bob], "Anyone": "Grandma Josephine, Joe"})
    await camera.take("pad-setup", ann, page)
    await ann.press(page, "Partners")
    await camera.take_form("pad-partners", ann)
    await ann.press(page, "Start")
    await camera.take("pad-empty", ann, ann.table)
    await ann.choose(ann.table, "Who went out", "Ann")
    await ann.press(ann.table, "Score Ann")
    await camera.take_form("pad-form", ann)
    typed = {"Books": "2 2 1", "Red 3s": "3", "Points melded": "1.250", "Points left": "50,20"}
    await camera.take("pad-unreadable", ann, await ann.fill_in(typed | {"Other": "100"}))
    await ann.press(ann.latest, "Fix it")
    await ann.fill_in({"Points melded": "1,250", "Points left": "50+20"})
    await totals(bob, {"Bob": "1,485"})
    await score(
        bob, "Bob", {"Books": "1 clean 3 dirty", "Points melded": "640", "Points left": "0"}
    )
    await camera.take("pad", ann, ann.table)
    await camera.take("pad-correct", ann, await ann.press(ann.table, "Correct"))
    await ann.press_in_more(ann.table, "Finish")
    await camera.take("pad-won", ann, ann.table)


async def learning(world, camera):
    ann = world.person("Ann")
    await camera.take("help", ann, await ann.slash("help"))
    await start_lesson(ann)
    await do_as_told(ann)
    await camera.take("lesson", ann, ann.latest)
    while not is_over(ann):
        await do_as_told(ann)
    await camera.take("lesson-end", ann, ann.latest)
    await ann.slash("solo")
    for _ in range(3):
        await play_turn(ann)
    await ann.draw()
    await camera.take("hint", ann, await ann.press(ann.panel, "Hint"))


async def slow_game(world, camera):
    ann, bob, pest = world.people("Ann", "Bob", "Pest")
    await camera.take("zones", ann, await ann.press(await open_page(ann), "Set hours"))
    await type_place(ann, "Chicago")
    await camera.take("quiet-hours", ann, await use_dms(ann))
    await ann.slash("play", pace="relaxed", hands=1)
    for person in (bob, pest):
        await person.press(person.table, "Join")
    await camera.take("lobby-more", ann, await ann.press(ann.table, "More"))
    await camera.take("start-time", ann, await ann.press(ann.latest, "Set time"))
    await ann.press(ann.latest, "Set this time")
    await camera.take("lobby-later", bob, bob.table)
    await ann.press(ann.table, "Start")
    await camera.take("relaxed-turn", ann, ann.panel)
    await camera.take("opener-more", ann, await ann.press(ann.panel, "More"))
    await camera.take("pace", ann, await ann.press(ann.latest, "Pace and players"))
    people = await ann.press(
        await ann.press_in_more(ann.table, "Pace and players"), "Remove a player"
    )
    await camera.take("remove", ann, await ann.choose(people, "Choose a player", "Pest"))
    await ann.press(ann.latest, "Remove them")
    await camera.take("relaxed-table", bob, bob.table)
    while not dm_pings(ann):
        await world.wait(DAY / 24)
    await camera.take("dm-ping", in_dms(ann), dm_pings(ann)[0])
    await in_dms(ann).press(dm_pings(ann)[0], "My hand")
    await camera.take("dm-off-turn", in_dms(ann), await end_turn(in_dms(ann)))


async def record(world, camera):
    people = ann, bob, jo, di = world.people("Ann", "Bob", "Grandma Josephine", "Di")
    for hands in (((2100, 2655), (3010, 990)), ((3890, 1215), (-85, 2950)), ((1500, 1720),)):
        await book.enter(world, people, *hands)
        await book.enter(world, [ann, jo, bob, "Uncle Lou"], *hands, with_cards=True)
    await world.start_table(*people)
    await camera.take("record-winner", ann, await book.finish(world, ann, wins=True))
    await camera.take("record", ann, games := await ann.slash("record"))
    await camera.take("record-sheet", ann, await ann.choose(games, "Open", "4"))
    for label in ("Wins", "Partners", "Best"):
        await camera.take(f"record-{label.lower()}", ann, await book.tab(ann, label))
    await camera.take("record-member", ann, theirs := await ann.slash("record", member=di.actor))
    await camera.take("record-rivals", ann, await ann.press(theirs, "Head to head"))


async def challenge(world, camera):
    ann, bob, jo, di = world.people("Ann", "Bob", "Grandma Josephine", "Di")
    await camera.take("challenge-new", ann, await ann.slash("challenge", hands=2))
    await camera.take("challenge-turn", di, await di.press(di.table, "Play"))
    await challenges.play(bob, "easy")
    await challenges.play(jo, "easy")
    await camera.take("challenge-result", ann, result := await challenges.play(ann))
    await camera.take("challenge-card", ann, ann.table)
    await camera.take("challenge-standings", ann, page := await ann.press(result, "Standings"))
    await camera.take("challenge-compare", ann, await ann.choose(page, "Compare", "Bob"))
    await world.wait(4 * DAY)
    await camera.take("challenge-closed", ann, ann.table)


SCENES = {
    scene.__name__: scene
    for scene in (
        first_game,
        full_hand,
        crowded,
        fullest,
        daily,
        house_rules,
        learning,
        slow_game,
        record,
        scorepad,
        challenge,
    )
}


async def main(folder, scenes):
    for scene in scenes or SCENES:
        with tempfile.TemporaryDirectory() as scratch, seeded_decks("photo"):
            async with running(Path(scratch) / "handfoot.db", frozen=True) as world:
                world.env.backend.bot_user.name = "handfoot"
                await SCENES[scene](world, Camera(world, folder, SIZES))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
