"""People at a table, who know only what is on their screens."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from typing import Any

from bot.ui.taps.actions import Action
from tests.kit.loopback import payloads
from tests.kit.loopback.client import Discord
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.messages import BUTTON, MENU, Message
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.process import PATIENCE
from tests.kit.players import click_once

_NAMES = ("Ann", "Grandpa Joe", "Zoë", "Maurice")
_ON_A_PANEL = ("hf:turn", "hf:history", "hf:next", "hf:rematch", "hf:hand")
_OPTION_TYPES = {str: 3, int: 4}


class Person:
    """Clicks, and except in `ask` does not wait for the answer."""

    def __init__(self, table: "Table", name: str) -> None:
        self.id, self.name = payloads.snowflake(), name
        self.user = payloads.user(self.id, name)
        self._table = table

    @property
    def panel(self) -> Message | None:
        for message in self._table.channel.newest_first(self.id):
            if any(control.startswith(_ON_A_PANEL) for control in message.control_ids):
                return message
        return None

    @property
    def commands(self) -> set[str]:
        return self._table.discord.offered(self._table.channel, self.id)

    @property
    def latest(self) -> Message | None:
        """Of the messages that only they see."""
        return next(self._table.channel.newest_first(self.id), None)

    def offering(self, label: str) -> Message | None:
        """The newest message with that button that only they see."""
        private = self._table.channel.newest_first(self.id)
        return next((message for message in private if message.button(label)), None)

    async def slash(self, name: str, **options: str | int) -> None:
        assert name in self.commands, f"/{name} is not offered here"
        given = [
            {"name": k, "type": _OPTION_TYPES[type(v)], "value": v} for k, v in options.items()
        ]
        self._table.send(self.user, {"id": "1", "type": 1, "name": name, "options": given})

    async def ask(self, name: str, **options: str | int) -> Message:
        """Use a command, and wait for its answer."""
        await self.slash(name, **options)
        return await self._table.answer()

    async def send_file(self, name: str, filename: str, data: bytes) -> Message:
        """Use a command with its option `file`, and wait for its answer."""
        discord, file = self._table.discord, payloads.attachment(filename, len(data))
        file["url"] = f"http://127.0.0.1:{discord.port}/attachments/{file['id']}/{filename}"
        discord.files[file["id"]] = data
        options = [{"name": "file", "type": 11, "value": file["id"]}]
        given = {"options": options, "resolved": {"attachments": {file["id"]: file}}}
        self._table.send(self.user, {"id": "1", "type": 1, "name": name, **given})
        return await self._table.answer()

    async def press(self, message: Message, label: str) -> None:
        button = message.button(label)
        assert button, f"no {label} under {message.text!r}"
        data = {"component_type": BUTTON, "custom_id": button["custom_id"]}
        self._table.send(self.user, data, message)

    async def choose(self, message: Message, placeholder: str, label: str) -> None:
        menu = message.menu(placeholder)
        assert menu, f"no {placeholder} under {message.text!r}"
        value = next(option["value"] for option in menu["options"] if option["label"] == label)
        data = {"component_type": MENU, "custom_id": menu["custom_id"], "values": [value]}
        self._table.send(self.user, data, message)

    async def use(self, message: Message, label: str) -> Message:
        """Press a button, and wait for its answer."""
        await self.press(message, label)
        return await self._table.answer()

    async def fill_in(
        self, message: Message, label: str, *answers: str | list["Person"]
    ) -> Message:
        """Open a form, answer its fields in order, and wait for the answer."""
        answer = await self.use(message, label)
        if not self._table.recent[-1].form and "took me too long" in answer.text:
            answer = await self.use(message, label)  # As it asks, on a busy machine.
        form, filled, users = self._table.recent[-1].form, [], {}
        assert form, f"{label} opened no form, but {answer.text!r}"
        for field, answer in zip(form["components"], answers, strict=True):
            given = {key: field["component"][key] for key in ("type", "custom_id")}
            if isinstance(answer, str):
                given["value"] = answer
            else:
                given["values"] = [str(person.id) for person in answer]
                users |= {str(person.id): person.user for person in answer}
            filled.append({"type": field["type"], "component": given})
        data = {"custom_id": form["custom_id"], "components": filled, "resolved": {"users": users}}
        self._table.send(self.user, data, message)
        return await self._table.answer()


class Table:
    """A channel whose people play one game after another, with computers in the other seats."""

    def __init__(
        self, discord: Discord, people: int = 4, level: str = "normal", **place: Any
    ) -> None:
        self.channel = discord.add_channel(**place)
        self.people = [Person(self, f"{name} {len(discord.channels)}") for name in _NAMES[:people]]
        self.level = level
        self.opens_tables = self.channel.bot_in_server
        """Whether they use `/play` when no game is on."""
        self.recent: deque[Interaction] = deque(maxlen=4)
        self.discord = discord
        self._in_turn = cycle(self.people)

    @property
    def message(self) -> Message | None:
        """The lobby, the table or the winner."""
        marks = ("Start", "More", "Rematch")
        public = self.channel.newest_first(None)
        return next((message for message in public if any(map(message.button, marks))), None)

    @property
    def sheets(self) -> list[Message]:
        public = self.channel.newest_first(None)
        return [each for each in public if any("hf:review" in id_ for id_ in each.control_ids)]

    @property
    def is_won(self) -> bool:
        return bool(self.message and self.message.button("Rematch"))

    def expire_tokens(self) -> None:
        for made in self.discord.interactions.values():
            if made.channel is self.channel:
                made.expires = 0

    async def answer(self) -> Message:
        """To the latest command or click."""
        made = self.recent[-1]
        await asyncio.wait_for(made.answered.wait(), PATIENCE)
        return made.follow_ups[-1] if made.follow_ups else made.original

    def send(self, user: Json, data: Json, clicked: Message | None = None) -> Interaction:
        self.recent.append(self.discord.interact(self.channel, user, data, clicked))
        return self.recent[-1]

    async def click(self) -> bool:
        """Make the next click. False if nobody's screen asks for one."""
        host, message = self.people[0], self.message
        if self.opens_tables and (message is None or message.button("Rematch")):
            told = host.latest
            if told and told.button("Show the table") and (not message or message.id < told.id):
                await host.slash("table")  # After a kill, an old game's winner can come late.
            else:
                await host.slash("play", level=self.level)
        elif message and message.button("Start"):
            outside = [person for person in self.people if person.name not in message.text]
            await (outside[0].press(message, "Join") if outside else host.press(message, "Start"))
        else:
            for person in self.people:
                if self._gave_the_pile_back() and person.panel and person.panel.button("Draw"):
                    await person.press(person.panel, "Draw")
                    return True
                if await click_once(person):  # type: ignore[no-untyped-call]
                    return True
            return False
        return True

    def _gave_the_pile_back(self) -> bool:
        """Taking it again would go round for ever."""
        last = self.recent[-1].data.get("custom_id", "") if self.recent else ""
        return last.endswith(f":{Action.TAKE_BACK}")

    async def look(self) -> None:
        """The next person round the table asks for their cards."""
        await next(self._in_turn).slash("hand")

    async def play_until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.play_one(until=condition)

    async def play_one(self, until: Callable[[], object] = lambda: False) -> None:
        """Make the next click as soon as there is one, and wait for its answer."""
        while not until() and not await self.click():
            self.channel.changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(0.3):
                    await self.channel.changed.wait()
                continue
            await self.look()
            break
        await self.recent[-1].answered.wait()
