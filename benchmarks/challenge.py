"""How long a press on a challenge's card takes to answer, on SimCord.

    python -m benchmarks.challenge [--presses N]

The card is in a group DM, where Standings does most: it redraws the card and then sends a private
page. The time runs from the press to that page's request. The baselines are a card with three
players, and /rules. Exits with 1 if the median with 200 players misses its target.

Measured medians, in ms: 200 players 11.3 (target 50), three players 5.7, /rules 2.1.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from bot.features.challenge import queries
from bot.features.challenge.challenge import MOST_HANDS
from bot.features.challenge.kind import ChallengeKind
from bot.model.room import Person, Status
from bot.storage import games, ratings
from engine.analysis.rating import Rating
from tests.kit.challenges import card_of, id_on
from tests.kit.slow_games import in_dms
from tests.kit.world import World, running

TARGET_MS = 50
PLAYERS = (3, 200)


async def fill(world: World, challenge_id: int, players: int) -> None:
    """Each has a stored game, a result and a rating for each hand. Every name has a namesake."""
    db = world.services.db
    challenge = await queries.get(db, challenge_id)
    assert challenge
    async with world.inside_the_bot(), db.transaction() as tx:
        for n in range(1, players + 1):
            person = Person(id=n, name=f"Grandma Josephine {n // 2}", username=f"member{n}")
            room = ChallengeKind(db).room_for(person, challenge)
            room.status = Status.ENDED
            await games.save(tx, None, room, awake=False)
            queries.begin(tx, challenge_id, challenge.secret, person, room.id)
            queries.finish(tx, challenge_id, room.id, n * 7919 % 4000 - 2000)
            for hand in range(MOST_HANDS):
                ratings.owe(tx, room, hand, 0)
                ratings.put(tx, (room.id, hand, n), Rating(n % 100, 0, {}))


async def timed(world: World, press: Callable[[], object], presses: int) -> list[float]:
    sent, times = [], []

    async def line(call: Any) -> object:
        sent.append(time.perf_counter())
        return await call.send()

    with world.intercepting(line):
        for _ in range(presses):
            began = time.perf_counter()
            press()
            await world.env.settle()
            times.append(1000 * (sent[-1] - began))
    return times


async def measure(database: Path, presses: int) -> dict[str, list[float]]:
    async with running(database, frozen=True) as world:
        ann = in_dms(world.person("Ann"))
        ann.own_install = True
        found = {"/rules": await timed(world, partial(ann.fire_command, "rules"), presses)}
        for players in PLAYERS:
            card = await ann.slash("challenge", hands=MOST_HANDS)
            await fill(world, id_on(card), players)
            press = partial(ann.fire, card, card.button("Standings")["custom_id"])
            found[f"{players} players"] = await timed(world, press, presses)
            assert "Skill" in card_of(ann).text
        return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Time a press on a challenge's card.")
    parser.add_argument("--presses", type=int, default=100)
    presses = max(parser.parse_args().presses, 2)
    with tempfile.TemporaryDirectory() as scratch:
        found = asyncio.run(measure(Path(scratch) / "handfoot.db", presses))
    print("ms            first  median     p95")
    for name, times in found.items():
        print(f"{name:12}{times[0]:7.1f}{median(times):8.1f}{quantiles(times, n=20)[-1]:8.1f}")
    return int(median(found[f"{PLAYERS[-1]} players"]) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
