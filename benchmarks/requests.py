"""What play costs in Discord requests and uploaded bytes, counted on SimCord.

    python -m benchmarks.requests [--hands N]

People make `normal`'s moves by the shortest route, and the clock moves on before each of their
turns. Everything from the first turn to the last score sheet is counted, and a turn is a person's
turn. Interaction endpoints (callbacks and token edits) are exempt from Discord's global rate
limit. Bytes are JSON bodies and files. Exits with 1 if a target is missed.

The last row is the worst case, and is not held to the target: every turn waits long enough for a
ping, which takes one request to post and one to delete.

The targets are one request a solo click, and two a table turn outside the interaction endpoints.

    Game                                     A click  Outside, a turn  KB a turn
    Solo                                     1.00     0                50
    A table of one person                    1.58     1.00             73
    A table of four people                   2.12     0.93             70
    The same, with two chat messages a turn  2.68     1.34             70
    The same at 150 s a turn, all pinged     3.65     3.34             71
"""

import argparse
import asyncio
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bot.play.deadlines import PING_AFTER
from engine.players import CHOOSERS
from tests.kit.routes import follow, next_moves, route
from tests.kit.world import Call, Person, World, running, seeded_decks

SOLO_TARGET = 0.95
"""The share of solo clicks that must cost exactly one request."""
OUTSIDE_TARGET = 2


@dataclass(frozen=True)
class Scene:
    name: str
    people: int = 4
    solo: bool = False
    seconds: int = 20
    """Before each turn."""
    chat: int = 0
    """Messages before each turn."""

    @property
    def pinged(self) -> bool:
        return self.seconds >= PING_AFTER


SCENES = (
    Scene("solo", people=1, solo=True),
    Scene("table, 1 person", people=1),
    Scene("table, 4 people"),
    Scene("  with chat", chat=2),
    Scene("  and all pinged", chat=2, seconds=150),
)


@dataclass
class Tally:
    turns: int = 0
    clicks: int = 0
    single: int = 0
    """Clicks that cost exactly one request."""
    requests: int = 0
    outside: int = 0
    uploaded: int = 0

    async def count(self, call: Call) -> object:
        self.requests += 1
        self.outside += call.token is None
        self.uploaded += call.size
        return await call.send()  # type: ignore[operator]

    def clicked(self, requests_before: int) -> None:
        self.clicks += 1
        self.single += self.requests == requests_before + 1


async def play(world: World, people: list[Person], scene: Scene, hands: int, tally: Tally) -> None:
    game_id = await world.services.db.value("SELECT id FROM games")
    while len((room := await world.services.rooms.get(game_id)).game.finished) < hands:
        person, deal = people[room.awaited[0]], room.game.logs[-1].deal
        if not room.game.in_play:
            before = tally.requests
            await person.press(person.panel if scene.solo else person.table, "Next hand")
            tally.clicked(before)
            continue
        await person.say(times=scene.chat)
        await world.wait(scene.seconds)
        if not any(each["custom_id"].startswith("hf:turn") for each in person.panel.buttons):
            before = tally.requests
            await person.press(person.table, "My hand")
            tally.clicked(before)
        for click in route(deal, next_moves(deal, CHOOSERS["normal"]), drawn_for=True):
            before = tally.requests
            await follow(person, [click])
            tally.clicked(before)
        tally.turns += 1
        world.forget()


async def measure(scene: Scene, hands: int) -> Tally:
    tally = Tally()
    with tempfile.TemporaryDirectory() as scratch, seeded_decks("requests"):
        async with running(Path(scratch) / "handfoot.db", frozen=True) as world:
            people = world.people(*("Ann", "Bob", "Cy", "Di")[: scene.people])
            await (people[0].slash("solo") if scene.solo else world.start_table(*people))
            with world.intercepting(tally.count):
                await play(world, people, scene, hands, tally)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Count Discord requests.")
    parser.add_argument("--hands", type=int, choices=range(1, 5), default=4)
    hands = parser.parse_args().hands
    print("                                 requests  clicks costing  ------- a turn: -------")
    print("                   turns  clicks  a click     one request  requests  outside     KB")
    met = True
    for scene in SCENES:
        tally = asyncio.run(measure(scene, hands))
        single, outside = tally.single / tally.clicks, tally.outside / tally.turns
        print(
            f"{scene.name:18}{tally.turns:6}{tally.clicks:8}{tally.requests / tally.clicks:9.2f}"
            f"{single:16.0%}{tally.requests / tally.turns:10.2f}{outside:9.2f}"
            f"{tally.uploaded / tally.turns / 1000:7.0f}"
        )
        if not scene.pinged:
            met &= single >= SOLO_TARGET if scene.solo else outside <= OUTSIDE_TARGET
    print(
        f"Targets (one request for {SOLO_TARGET:.0%} of solo clicks, <= {OUTSIDE_TARGET} a table "
        "turn outside the interaction endpoints, last row aside):",
        "met" if met else "MISSED",
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
