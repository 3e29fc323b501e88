"""Whether Play the hint makes the expert's move, through the real bot on SimCord.

    python -m benchmarks.hints [--hints N]

Four people play every preset by hints alone, picking cards at random before each. Pictures are not
drawn. Exits with 1 if any press made another move, or more than one.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from engine.moves import Verb
from engine.rules import PRESETS
from tests.kit.hinting import fiddle, play_the_hint
from tests.kit.situations import blank_pictures
from tests.kit.world import running, seeded_decks


async def hints_played(preset: str, count: int, folder: Path) -> tuple[Counter[Verb], int]:
    """How many hints of each verb were played, and how many went wrong."""
    verbs: Counter[Verb] = Counter()
    wrong, rng = 0, Random(preset)
    async with running(folder / f"{preset}.db", frozen=True) as world:
        people = world.people("Ann", "Bob", "Cy", "Di")
        while verbs.total() < count:
            await people[0].slash("play", preset=preset)
            for person in people[1:]:
                await person.press(person.table, "Join")
            await people[0].press_in_more(people[0].table, "Allow hints")
            await people[0].press(people[0].table, "Start")
            while verbs.total() < count and (room := await world.room()) and room.awaited:
                seated = room.seats[room.awaited[0]].person
                person = next(each for each in people if seated and each.id == seated.id)
                if not (person.panel and any(map(person.panel.button, ("Hint", "Next hand")))):
                    await person.slash("hand")
                if not room.game.in_play:
                    await person.press(person.panel, "Next hand")
                    continue
                await fiddle(person, rng)
                wanted, made = await play_the_hint(person, room.id)
                verbs[wanted.verb] += 1
                wrong += made != [wanted]
                world.forget()
    return verbs, wrong


def main() -> int:
    parser = argparse.ArgumentParser(description="Play hints through the bot.")
    parser.add_argument("--hints", type=int, default=350, help="in each preset")
    count, failures = parser.parse_args().hints, 0
    print(f"{'':10}", *(f"{verb:>7}" for verb in (*Verb, "wrong")))
    with tempfile.TemporaryDirectory() as folder, seeded_decks("hints"), blank_pictures():
        for preset in PRESETS:
            verbs, wrong = asyncio.run(hints_played(preset, count, Path(folder)))
            print(f"{preset:10}", *(f"{verbs[verb]:7}" for verb in Verb), f"{wrong:7}", flush=True)
            failures += wrong
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
