"""The load benchmark's people. They go by the ids of controls, which are alike in every release."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import NamedTuple

from tests.kit.loopback.messages import BUTTON, MENU, Message
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.people import Person, Table

BETWEEN_CLICKS = 1.5
IN_TIME = 5
"""Seconds in which a refresh must come."""
_WANTED = ("yes", "next", "discardanyway", "discardwild", "play", "ask", "take", "draw", "takeback")
"""Buttons, the first being pressed most readily."""
_IN_MID_TURN = ("yes", "next", "ask")


class Write(NamedTuple):
    at: float
    viewer: int | None
    text: str
    asks: bool
    """It has a control for the viewer's move."""


class Handover(NamedTuple):
    """Seconds from the click that ended a turn until the next was shown; infinite if it was not."""

    at: float
    to_table: float
    to_panel: float


@dataclass
class Sitting:
    table: Table
    handovers: list[Handover] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    """When each ended."""
    _clicked_at: float = 0
    _writes: list[Write] = field(default_factory=list)
    """Since the last click."""

    def note(self, message: Message) -> None:
        asks = message.viewer is not None and any(_clicks(message))
        self._writes.append(Write(monotonic(), message.viewer, message.text, asks))

    async def play_turn(self) -> None:
        """With whatever must come first, such as Next hand or a lobby."""
        tried: list[Json] = []
        while True:
            if not (found := await self._wait_for_a_move(tried)):
                tried.clear()
                await self._start_again()
                continue
            person, panel, click = found
            between_hands = _action(click["custom_id"]) == "next"  # Everyone has that one button.
            tried += [] if between_hands else [click]
            self._clicked_at, self._writes = monotonic(), []
            await self._answered(self.table.send(person.user, click, panel).answered)
            if _ended_a_turn(click["custom_id"], person.panel):
                self.turns.append(monotonic())
                return
            if not between_hands:
                await asyncio.sleep(BETWEEN_CLICKS)

    async def time_the_handover(self) -> None:
        await asyncio.sleep(self._clicked_at + IN_TIME - monotonic())
        found = self._next_click([])
        in_play = found and _action(found[2]["custom_id"]) != "next"
        heading = f"{found[0].name}’s turn" if found and in_play else ""
        public = (each.at for each in self._writes if each.viewer is None and heading in each.text)
        private = (each.at for each in self._writes if each.asks or self.table.is_won)
        lags = (next(times, inf) - self._clicked_at for times in (public, private))
        self.handovers.append(Handover(self._clicked_at, *lags))

    def _next_click(self, tried: list[Json]) -> tuple[Person, Message, Json] | None:
        for person in self.table.people:
            for click in _clicks(panel) if (panel := person.panel) else ():
                if panel and click not in tried:
                    return person, panel, click
        return None

    async def _wait_for_a_move(self, tried: list[Json]) -> tuple[Person, Message, Json] | None:
        changed = self.table.channel.changed
        with suppress(TimeoutError):
            async with asyncio.timeout(IN_TIME):
                while not (found := self._next_click(tried)) and not self._is_between_games():
                    changed.clear()
                    await changed.wait()
                return found
        return None

    def _is_between_games(self) -> bool:
        newest = next(self.table.channel.newest_first(None), None)
        return bool(newest and (newest.button("Rematch") or newest.button("Start")))

    async def _start_again(self) -> None:
        if self._is_between_games():
            await self.table.click()
        else:
            for _ in self.table.people:
                await self.table.look()
        await self._answered(self.table.recent[-1].answered)

    async def _answered(self, answered: asyncio.Event) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(answered.wait(), 2 * IN_TIME)


def _action(control_id: str) -> str:
    words = control_id.split(":")
    return words[5] if words[1] == "turn" else words[1]


def _clicks(panel: Message) -> Iterator[Json]:
    """Those that a plain player would make, the likeliest first."""
    live = [part for part in panel.parts if "custom_id" in part and not part.get("disabled")]
    buttons = [(_action(p["custom_id"]), p["custom_id"]) for p in live if p["type"] == BUTTON]
    for wanted in _WANTED:
        for action, control_id in buttons:
            if action == wanted:
                yield {"component_type": BUTTON, "custom_id": control_id}
    for menu in (part for part in live if part["type"] == MENU):
        action, options = _action(menu["custom_id"]), menu["options"]
        values = [each["value"] for each in options] if action == "discard" else []
        if action == "play":
            values = [each["value"] for each in options if "book" in each.get("description", "")]
        for value in values:
            yield {"component_type": MENU, "custom_id": menu["custom_id"], "values": [value]}


def _ended_a_turn(clicked: str, panel: Message | None) -> bool:
    action = _action(clicked)
    if panel is None or action in _IN_MID_TURN or "⚠️" in panel.text:
        return False
    # With computers in the other seats, the same person's next turn is on the panel already.
    still = ":".join(clicked.split(":")[:4]) + ":" if "discard" in action else "hf:turn:"
    return not any(control.startswith(still) for control in panel.control_ids)
