"""Plays the real bot on SimCord and photographs its preview: python -m tests.screenshots FOLDER.

Needs the `screenshots` extra, and Chromium on PATH. Name scenes after the folder to take only those.
"""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.async_api import BrowserType

from tests.bot.players import click_once, play_on
from tests.bot.world import running, seeded_decks

SIZES = {"phone": (390, 844), "desktop": (1100, 900)}


class Camera:
    def __init__(self, world, folder, sizes):
        self.world, self.folder, self.sizes = world, folder, sizes

    async def take(self, name, person, message):
        preview = self.world.env.preview(person.channel, viewers=[person.actor], layout="channel")
        async with preview:
            for size in self.sizes:
                await preview.screenshot(
                    self.folder / f"{name}-{size}.png",
                    target=message.id,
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
    await ann.press(ann.panel, "Draw")
    await camera.take("drawn", ann, ann.panel)
    sets = [label for label in ann.panel.labels if "×3" in label]
    await ann.press(ann.panel, sets[0])
    await camera.take("picked", ann, ann.panel)
    await ann.press(ann.panel, "Meld")
    await camera.take("waiting", ann, ann.panel)
    await ann.press(ann.panel, "Take back")

    game_id = (await world.room()).id
    while not ((await world.room()).game.table.turns_played >= 24 and ann.panel.menu("Quick")):
        await click_once(ann)
    await camera.take("turn", ann, ann.panel)
    await camera.take("table", ann, ann.table)
    await play_on([ann], until=lambda: ann.panel.button("Next hand"))
    await camera.take("scores", ann, ann.panel)
    assert game_id


async def crowded(world, camera):
    people = world.people("Ann", "Bob", "Grandma Josephine", "Di", "Ed", "Flo", "Gus", "Hal")
    await world.start_table(*people, preset="classic")
    while (await world.room()).game.table.stock > 90:
        for person in people:
            await click_once(person)
    await camera.take("crowded", people[0], people[0].table)


SCENES = {scene.__name__: scene for scene in (first_game, crowded)}


async def main(folder, scenes):
    launch = BrowserType.launch
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    BrowserType.launch = lambda self, **options: launch(self, executable_path=browser, **options)
    for scene in scenes or SCENES:
        with tempfile.TemporaryDirectory() as scratch, seeded_decks("photo"):
            async with running(Path(scratch) / "handfoot.db") as world:
                world.env.backend.bot_user.name = "handfoot"
                await SCENES[scene](world, Camera(world, folder, SIZES))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
