"""How tall the panel is in the preview, over whole games of four and six with `normal`'s moves.

    python -m benchmarks.panel_heights [--every N] [--save FOLDER]

Needs the `screenshots` extra, and Chromium on PATH. Exits with 1 if a target is missed.

Each panel on which one person has to move is measured. The targets are that 95% fit at 390 wide,
and with four players 80% at 360. A hint, a notice or the lesson's guide adds to the height. On a
desktop the preview draws the picture 600 px wide. The preview has only a dark theme.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from engine.players import normal
from tests.kit.browser import open_tabs
from tests.kit.routes import follow, next_moves, route
from tests.kit.sitting import deal_at
from tests.kit.world import Person, World, running, seeded_decks

SCREENS = {"390 × 844": (390, 730), "360 × 780": (360, 666), "desktop, 1100 × 900": (1100, 786)}
"""The width, and the height left between Discord's bars."""
TARGETS = {(4, 390): 0.95, (6, 390): 0.95, (4, 360): 0.8}
"""The share of panels that should fit, by players and width."""


async def own_panels(world: World, ann: Person) -> AsyncIterator[None]:
    """Plays a game, and stops at each panel on which Ann has to move."""
    while await world.room():
        deal = await deal_at(world)
        if deal.table.outcome:
            await ann.press(ann.panel, "Next hand")
            continue
        for click in route(deal, next_moves(deal, normal.choose), drawn_for=True):
            yield
            await follow(ann, [click])


async def measure(players: int, every: int, folder: Path | None) -> dict[str, list[float]]:
    heights: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, seeded_decks(f"heights {players}"):
        async with running(Path(scratch) / "handfoot.db", frozen=True) as world:
            ann, number = world.person("Ann"), 0
            await world.start_table(ann, players=players)
            await ann.slash("hand")  # Its "Ann used /hand" makes the tallest heading.
            async with open_tabs(ann, [width for width, _ in SCREENS.values()]) as tabs:
                async for _ in own_panels(world, ann):
                    if (number := number + 1) % every:
                        continue
                    panels = await tabs.showing(ann.panel)
                    for name, (width, room) in SCREENS.items():
                        panel = panels[width]
                        heights[name].append(height := (await panel.bounding_box())["height"])
                        if folder and width == 390 and height > room:
                            await panel.screenshot(path=folder / f"{width}-{players}-{number}.png")
    return heights


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the panel's height.")
    parser.add_argument("--every", type=int, default=1, help="measure only every nth panel")
    parser.add_argument("--save", type=Path, help="a folder for pictures of those too tall at 390")
    options, met = parser.parse_args(), True
    for players in (4, 6):
        measured = asyncio.run(measure(players, max(options.every, 1), options.save))
        for name, (width, room) in SCREENS.items():
            heights = measured[name]
            share = sum(height <= room for height in heights) / len(heights)
            met = met and share >= TARGETS.get((players, width), 0)
            print(
                f"{players} players, {name}: {share:.0%} of {len(heights)} within {room} px, "
                f"median {median(heights):.0f}, tallest {max(heights):.0f}",
                flush=True,
            )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
