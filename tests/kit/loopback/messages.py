"""Channels, and the bot's messages in them as a person would read them."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tests.kit.loopback import payloads
from tests.kit.loopback.payloads import EPHEMERAL, LOADING, SILENT, V2, Json
from tests.kit.loopback.places import Place
from tests.kit.loopback.refusals import Refused, invalid

ROW, BUTTON, MENU, TEXT = 1, 2, 3, 10


@dataclass(eq=False)
class Channel(Place):
    messages: dict[int, "Message"] = field(default_factory=dict)
    people: dict[int, Json] = field(default_factory=dict)
    """Those who have used the bot here."""
    by_nonce: dict[str, "Message"] = field(default_factory=dict)
    notifications: list[tuple[int, str]] = field(default_factory=list)
    """Whose phone buzzed, and the text it showed."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def find(self, message_id: int) -> "Message":
        if message_id not in self.messages:
            raise Refused(10008)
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
    origin: Json | None = None
    """Its `interaction_metadata`, if a token made it."""
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    parts: list[Json] = field(default_factory=list)
    """The components, nested ones included."""
    files: dict[str, Json] = field(default_factory=dict)
    """Attachments by file name."""
    mentioned: set[int] = field(default_factory=set)
    late_edits: int = 0
    """Those made when it was over an hour old."""

    def write(self, body: Json, uploads: Mapping[str, int]) -> None:
        """What `body` leaves out stays, but files that its attachments do not list are dropped."""
        if uploads and self.channel.uploads_limited:
            raise Refused(400001)
        flags = body.get("flags", self.flags) & ~(EPHEMERAL | LOADING)
        if self.flags & V2 and not flags & V2:
            raise invalid("flags", "The components V2 flag cannot be removed")
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        parts = list(_flattened(components))
        listed = {str(each["id"]) for each in body.get("attachments", self.files.values())}
        files = {name: file for name, file in self.files.items() if file["id"] in listed}
        files |= {name: payloads.attachment(name, size) for name, size in uploads.items()}
        if flags & V2:
            _check_v2(content or body.get("embeds"), parts)
        else:
            _check_classic(content, components)
        if not (content or components or files or body.get("embeds")):
            raise Refused(50006)
        _link(parts, files)

        new = self.id not in self.channel.messages
        self.content, self.components, self.parts, self.files = content, components, parts, files
        self.flags = flags
        self.mentioned = _mentioned(self.text, body.get("allowed_mentions"))
        self.show()
        if new and self.viewer is None and not flags & SILENT:
            self.channel.notifications += [(user_id, content) for user_id in self.mentioned]

    def show(self) -> None:
        self.channel.messages[self.id] = self
        self.channel.changed.set()

    @property
    def payload(self) -> Json:
        return payloads.message(self.id, self.channel.id, self.channel.guild_id) | {
            "flags": self.flags | (0 if self.viewer is None else EPHEMERAL),
            "content": self.content,
            "mentions": [
                self.channel.people[each] for each in self.mentioned & {*self.channel.people}
            ],
            "components": self.components,
            "attachments": [] if self.flags & V2 else list(self.files.values()),
            **({"interaction_metadata": self.origin} if self.origin else {}),
        }

    @property
    def text(self) -> str:
        texts = (part["content"] for part in self.parts if part["type"] == TEXT)
        return self.content or "\n".join(texts)

    @property
    def control_ids(self) -> list[str]:
        return [part["custom_id"] for part in self.parts if "custom_id" in part]

    def button(self, label: str) -> Json | None:
        """The first live button whose label starts so."""
        live = (part for part in self.parts if part["type"] == BUTTON and not part.get("disabled"))
        return next((button for button in live if button.get("label", "").startswith(label)), None)

    def menu(self, placeholder: str) -> Json | None:
        menus = (part for part in self.parts if part["type"] == MENU)
        return next((menu for menu in menus if menu["placeholder"].startswith(placeholder)), None)


def _flattened(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from _flattened(component.get("components", []))
        if "accessory" in component:
            yield component["accessory"]


def emojis_in(components: list[Json]) -> set[str]:
    """The ids of those on buttons and options."""
    parts = (each for part in _flattened(components) for each in (part, *part.get("options", ())))
    return {str(part["emoji"]["id"]) for part in parts if part.get("emoji")}


def _check_v2(classic_fields: object, parts: list[Json]) -> None:
    if classic_fields:
        raise invalid("content", "Content and embeds cannot be used with components V2")
    if len(parts) > 40 or sum(len(part.get("content", "")) for part in parts) > 4000:
        raise invalid("components", "At most 40 components and 4000 characters")


def _check_classic(content: str, components: list[Json]) -> None:
    if len(content) > 2000:
        raise invalid("content", "Must be 2000 or fewer in length")
    if len(components) > 5 or any(component["type"] != ROW for component in components):
        raise invalid("components", "Without the components V2 flag, at most five action rows")


def _link(parts: list[Json], files: dict[str, Json]) -> None:
    """A picture or a download needs its file."""
    shown = [item["media"] for part in parts for item in part.get("items", ())]
    for media in shown + [part["file"] for part in parts if "file" in part]:
        file = files.get(media["url"].rpartition("/")[2])
        if file is None:
            raise invalid("components", "The referenced attachment was not found")
        media.update(attachment_id=file["id"], url=file["url"])


def _mentioned(text: str, allowed: Json | None) -> set[int]:
    named = set(map(int, re.findall(r"<@!?(\d+)>", text)))
    if allowed is None or "users" in allowed.get("parse", ()):
        return named
    return named & set(map(int, allowed.get("users", ())))
