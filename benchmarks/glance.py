"""Whether the table can be understood from one screenshot at 390 px.

    python -m benchmarks.glance take FOLDER
    python -m benchmarks.glance mark FOLDER ANSWERS.json...

`take` needs the `screenshots` extra, and Chromium on PATH. It saves 20 positions each from whole
games of two, four and six: Ann's panel on her turn, and the public table on Bob's. Give a reader
FOLDER/screens, which also has the rules and the questions, and never FOLDER/key.json. `mark`
compares the reader's answers with the engine's, and exits with 1 if under 95% are right.

Measured: models answered all 360 questions about 60 positions rightly (model-labelled; no people
were asked).
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from bot.model import names
from bot.model.room import Room
from engine.cards import RANK_OF
from engine.events import Discarded
from engine.melds import MeldKind, books_missing
from engine.players import normal
from tests.kit.browser import open_tabs
from tests.kit.routes import follow, next_moves, route
from tests.kit.world import running, seeded_decks

EACH, TARGET = 20, 0.95
_EVERY = 5
"""Of the two people's turns. It is odd, so that they alternate."""
_DANGERS = 4
"""Positions of each size that are taken out of turn, because the other side can go out."""
QUESTIONS = """\
Hand and Foot is played by two sides; partners share melds. A meld is three or more cards of a rank.
2s and jokers are wild. A meld with no wild is clean, and one with any is dirty. Seven cards make a
book, which is then closed. A side's first meld must reach some number of points. A side can go out
once it has 4 books, at least 2 of them clean. Each player plays through a hand of cards, then picks
up a second, the foot. A turn ends with a discard onto the pile.

You are Ann. For each screenshot, answer in one JSON object, keyed by the file's name:

"2-01.png": {
  "turn": "Bob",             whose turn it is
  "they_can_go_out": false,  whether the other side has what it needs to go out
  "we_need": [3, 1],         how many more books your side needs, and how many of those must be
                             clean; or, if it has no meld yet, the points for its first, such as 50
  "nearest": ["K", true],    your side's unfinished meld that is nearest a book (any, if tied), and
                             whether it is clean; null if there is none
  "last_thrown": "4",        what the last player discarded
  "in_foot": ["Bob"]         everyone who is in their foot
}

Write ranks as 2 3 4 5 6 7 8 9 10 J Q K A Joker.
"""
_WRITTEN = {"T": "10", "JK": "Joker", "R3": "3"}

Answers = dict[str, Any]


def right_answers(room: Room) -> Answers | None:
    """For Ann, in the first seat. None if nobody has discarded yet."""
    table = room.game.table
    thrown = [RANK_OF[event.card] for event in table.events if isinstance(event, Discarded)]
    ours, theirs = (side.melds for side in table.sides)
    missing = books_missing(table.rules, ours)
    unfinished = [meld for meld in ours if not meld.is_book]
    most = max((meld.size for meld in unfinished), default=0)
    if not thrown:
        return None
    return {
        "turn": names.name(room, table.turn),
        "they_can_go_out": not books_missing(table.rules, theirs),
        "we_need": [sum(missing.values()), missing.get(MeldKind.CLEAN, 0)]
        if ours
        else table.minimum(0),
        "nearest": [
            [_WRITTEN.get(meld.rank or "", meld.rank), meld.kind is MeldKind.CLEAN]
            for meld in unfinished
            if meld.size == most
        ],
        "last_thrown": _WRITTEN.get(thrown[-1], thrown[-1]),
        "in_foot": [names.name(room, n) for n, each in enumerate(table.players) if each.in_foot],
    }


async def take(players: int, screens: Path) -> dict[str, Answers]:
    key: dict[str, Answers] = {}
    with tempfile.TemporaryDirectory() as scratch, seeded_decks(f"glance {players}"):
        async with running(Path(scratch) / "handfoot.db", frozen=True) as world:
            people = ann, bob = world.people("Ann", "Bob")
            turns = dangers = 0
            async with open_tabs(ann, [390]) as tabs:
                while len(key) < EACH:
                    if not (room := await world.room()):
                        await world.start_table(ann, bob, players=players)
                        continue
                    deal = room.game.logs[-1].deal
                    mover = next(p for p in people if room.seat_of(p.id) in room.awaited)
                    await mover.slash("hand")
                    if deal.table.outcome:
                        await mover.press(mover.panel, "Next hand")
                        continue
                    turns += 1
                    if right := right_answers(room):
                        danger = right["they_can_go_out"] and dangers < _DANGERS
                        if danger or turns % _EVERY == 0:
                            dangers += danger
                            name = f"{players}-{len(key) + 1:02}.png"
                            message = ann.panel if mover is ann else await ann.slash("table")
                            await (await tabs.showing(message))[390].screenshot(path=screens / name)
                            key[name] = right
                    await follow(
                        mover, route(deal, next_moves(deal, normal.choose), drawn_for=True)
                    )
    return key


def is_right(question: str, given: Any, right: Any) -> bool:
    if question == "nearest":
        return bool(given in right) if right else given is None
    return bool(sorted(given) == sorted(right) if question == "in_foot" else given == right)


def mark(key: dict[str, Answers], given: dict[str, Answers]) -> float:
    score: Counter[str] = Counter()
    for name, answers in key.items():
        for question, right in answers.items():
            answer = given[name][question]
            if is_right(question, answer, right):
                score[question] += 1
            else:
                print(f"{name} {question}: {answer}, not {right}")
    for question, count in score.items():
        print(f"{question}: {count} of {len(key)}")
    share = score.total() / sum(map(len, key.values()))
    print(f"Right: {share:.1%}")
    return share


def main() -> int:
    parser = argparse.ArgumentParser(description="Take screenshots, or mark what was read in them.")
    parser.add_argument("step", choices=["take", "mark"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("answers", type=Path, nargs="*")
    options = parser.parse_args()
    screens, key_file = options.folder / "screens", options.folder / "key.json"
    if options.step == "mark":
        given = {k: v for file in options.answers for k, v in json.loads(file.read_text()).items()}
        return int(mark(json.loads(key_file.read_text()), given) < TARGET)
    screens.mkdir(parents=True)
    (screens / "questions.txt").write_text(QUESTIONS)
    key = {k: v for players in (2, 4, 6) for k, v in asyncio.run(take(players, screens)).items()}
    key_file.write_text(json.dumps(key))
    return 0


if __name__ == "__main__":
    sys.exit(main())
