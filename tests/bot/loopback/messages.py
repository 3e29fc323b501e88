"""Channels, and the bot's messages in them as a person would read them."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field

from tests.bot.loopback import payloads
from tests.bot.loopback.payloads import Json

BUTTON, MENU, TEXT = 2, 3, 10


class Refused(Exception):
    """One of Discord's error replies."""

    def __init__(self, status: int, code: int) -> None:
        self.status, self.code = status, code


@dataclass(eq=False)
class Channel:
    id: int = field(default_factory=payloads.snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def find(self, message_id: int) -> "Message":
        if message_id not in self.messages:
            raise Refused(404, 10008)
        return self.messages[message_id]

    def newest_first(self, viewer: int | None) -> Iterator["Message"]:
        """One person's private messages, or with no viewer the public ones."""
        return (each for each in reversed(self.messages.values()) if each.viewer == viewer)


@dataclass(eq=False)
class Message:
    channel: Channel
    viewer: int | None
    """Who alone sees it."""
    id: int = field(default_factory=payloads.snowflake)
    flags: int = 0
    components: list[Json] = field(default_factory=list)
    parts: list[Json] = field(default_factory=list)
    """The components, nested ones included."""
    files: dict[str, str] = field(default_factory=dict)
    """Attachment ids by file name."""

    def write(self, body: Json, uploads: list[str]) -> None:
        """Files that `body` does not list are dropped, and a picture needs its file."""
        listed = {str(each["id"]) for each in body.get("attachments", ())}
        files = {name: file_id for name, file_id in self.files.items() if file_id in listed}
        files |= {name: str(payloads.snowflake()) for name in uploads}
        components = body.get("components", [])
        parts = list(_flattened(components))
        for media in (item["media"] for part in parts for item in part.get("items", ())):
            name = media["url"].removeprefix("attachment://")
            if name not in files:
                raise Refused(400, 50035)
            media["attachment_id"] = files[name]
            media["url"] = f"http://127.0.0.1/attachments/{files[name]}/{name}"
        self.components, self.parts, self.files = components, parts, files
        self.flags |= body.get("flags", 0)
        self.channel.messages[self.id] = self
        self.channel.changed.set()

    @property
    def payload(self) -> Json:
        return payloads.message(self.id, self.channel.id, self.flags, self.components)

    @property
    def text(self) -> str:
        return "\n".join(part["content"] for part in self.parts if part["type"] == TEXT)

    @property
    def control_ids(self) -> list[str]:
        return [part["custom_id"] for part in self.parts if "custom_id" in part]

    def button(self, label: str) -> Json | None:
        """The first live button whose label starts so."""
        live = (part for part in self.parts if part["type"] == BUTTON and not part.get("disabled"))
        return next((button for button in live if button["label"].startswith(label)), None)

    def menu(self, placeholder: str) -> Json | None:
        menus = (part for part in self.parts if part["type"] == MENU)
        return next((menu for menu in menus if menu["placeholder"].startswith(placeholder)), None)


def _flattened(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from _flattened(component.get("components", []))
        if "accessory" in component:
            yield component["accessory"]
