"""What people clicked and were told, to hold against the moves in the database."""

import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.app import create_bot
from bot.config import Config
from bot.storage import upkeep
from engine.cards import RANK_OF
from engine.moves import Move, Verb
from tests.kit.databases import stored_hands
from tests.kit.loopback.client import Discord
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.messages import Message

Steps = list[Move | str]
"""A game's decks and moves in order. A control's id names the place of the move it would make."""

_parsed = cache(Move.parse)
_VERBS = {"play": (Verb.MELD, Verb.TAKE, Verb.DISCARD), "discardwild": (Verb.DISCARD,)}


@dataclass(frozen=True)
class Click:
    game: int
    step: int
    seat: int
    action: str
    value: str

    @classmethod
    def of(cls, made: Interaction) -> "Click | None":
        words = made.data.get("custom_id", "").split(":") + made.data.get("values", [""])
        if words[:2] != ["hf", "turn"]:
            return None
        return cls(int(words[2]), int(words[3]), int(words[4]), words[5], words[6])

    def asks_for(self, move: Move | str) -> bool:
        if isinstance(move, str) or move.seat != self.seat:
            return False
        if move.card and self.action != "play" and RANK_OF[move.card] != self.value:
            return False
        return move.verb in _VERBS.get(self.action, (self.action,))


class Ledger:
    def __init__(self, discord: Discord) -> None:
        self.acknowledged: set[Click] = set()
        """Clicks whose answer showed the game moved on, with no warning."""
        self.faults: dict[tuple[int, int], str] = {}
        """By game and step."""
        self.unanswered_but_stored: set[Click] = set()
        self._discord = discord
        self._stored: dict[int, Steps] = {}
        discord.watchers.append(self._watch)

    def _watch(self, message: Message, made: Interaction | None) -> None:
        if made and not made.answered.is_set() and (click := Click.of(made)):
            same_move = f"hf:turn:{click.game}:{click.step}:"
            controls = message.control_ids
            stood_still = any(control.startswith(same_move) for control in controls)
            if controls and not stood_still and "⚠️" not in message.text:
                self.acknowledged.add(click)

    def audit(self, database: Path) -> None:
        """Look at a copy of a dead bot's files, so that recovering them is left to the next one."""
        with tempfile.TemporaryDirectory() as folder:
            for suffix in ("", "-wal"):
                if (file := database.with_name(database.name + suffix)).exists():
                    shutil.copy(file, folder)
            stored, seats = _read(Path(folder, database.name))

        for game, before in self._stored.items():
            if stored.get(game, [])[: len(before)] != before:
                self.faults[game, 0] = "moves that were stored have changed or gone"
        for click in self.acknowledged:
            if not any(map(click.asks_for, stored.get(click.game, [])[click.step :][:1])):
                self.faults[click.game, click.step] = f"an acknowledged {click.action} is lost"

        clicks = defaultdict(list)
        for click in filter(None, map(Click.of, self._discord.interactions.values())):
            clicks[click.game, click.step].append(click)
        for game, steps in stored.items():
            for step in range(len(self._stored.get(game, [])), len(steps)):
                move = steps[step]
                if isinstance(move, str) or move.seat not in seats[game]:
                    continue
                causes = [click for click in clicks[game, step] if click.asks_for(move)]
                # "Go out" melds and discards in one click.
                going_out = move.card and any(c.action == "play" for c in clicks[game, step - 1])
                # A draw that was made for them is stored with their next click.
                drawn_for = move.verb is Verb.DRAW and any(
                    click.seat == move.seat for click in clicks[game, step + 1]
                )
                if not (causes or going_out or drawn_for):
                    self.faults[game, step] = f"nobody clicked for this {move.verb} at this move"
                if causes and self.acknowledged.isdisjoint(causes):
                    self.unanswered_but_stored.add(causes[0])
        self._stored = stored

    def take_as_given(self, database: Path) -> None:
        """Moves that are stored already need no click."""
        self._stored, _ = _read(database)

    def replay(self, database: Path) -> None:
        kinds = create_bot(Config(database_path=database)).services.rooms.kinds
        for game, why in upkeep.inspect(database, kinds, every_game=True).unreadable.items():
            self.faults[game, 0] = why


def _read(database: Path) -> tuple[dict[int, Steps], dict[int, set[int]]]:
    """Each game's steps, and the seats that people have in it."""
    stored: dict[int, Steps] = defaultdict(list)
    seats: dict[int, set[int]] = defaultdict(set)
    with closing(sqlite3.connect(database)) as db:
        for game, hands in stored_hands(db).items():
            for hand in hands:
                stored[game] += [hand["deck"], *map(_parsed, hand["moves"])]
        for game, seat in db.execute(
            "SELECT games.id, seat.key FROM games, json_each(room, '$.seats') AS seat"
            " WHERE json_extract(seat.value, '$.person') IS NOT NULL"
        ):
            seats[game].add(seat)
    return dict(stored), seats
