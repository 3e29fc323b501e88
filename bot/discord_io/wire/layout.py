"""Turns a screen into discord.py's components and files."""

import asyncio
import io
import itertools
import time
import zlib
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

import discord
from cachetools import LRUCache, TTLCache
from discord import ui

from bot.discord_io.wire import components
from bot.discord_io.wire.attachments import Attachments, Kept, pictures_on
from bot.discord_io.wire.faces import Emojis, Faces, line_of
from bot.discord_io.wire.painter import Painter
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model import parts
from bot.model.parts import Screen
from bot.ui import access
from renders.picture import Picture
from renders.wording import clipped

TEXT_LIMIT = 4000
_PICTURES_KEPT = 150
_LIMITED_FOR = 10 * 60
_NOBODY = discord.AllowedMentions.none()


@dataclass
class Layout:
    """A screen ready for one request, since sending uses up its files."""

    view: ui.LayoutView
    files: list[Any]
    has_faces: bool

    @property
    def kept(self) -> set[str]:
        return {file.filename for file in self.files if isinstance(file, Kept)}

    @property
    def uploads(self) -> bool:
        return any(isinstance(file, discord.File) for file in self.files)

    @property
    def to_send(self) -> dict[str, Any]:
        files = {"files": self.files} if self.files else {}
        return {"view": self.view, "allowed_mentions": _NOBODY, **files}

    @property
    def to_edit(self) -> dict[str, Any]:
        return {"view": self.view, "allowed_mentions": _NOBODY, "attachments": self.files}


Write = Callable[[Layout], Awaitable[discord.Message | None]]
"""Makes one request, and gives the message as Discord then has it, if Discord says."""


class Layouts:
    """Draws off the event loop, and each picture once however many people are shown it."""

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self._pictures: LRUCache[str, asyncio.Future[Picture]] = LRUCache(_PICTURES_KEPT)
        self._painter = Painter()
        self.attachments = Attachments()
        self._limited: TTLCache[int, bool] = TTLCache(inf, _LIMITED_FOR, lambda: time.monotonic())
        """Channels where Discord has limited uploads. The lambda is for SimCord's own clock."""
        self.uploads_slow_until = -inf
        """Until then, one would probably not reach Discord in an interaction's three seconds."""
        self.salts: Iterator[int] = itertools.repeat(0)
        """A menu's number comes from its screen and one of these, which the demo varies. Its
        preview keeps a menu's last choice for as long as the menu keeps its number."""

    def close(self) -> None:
        self._painter.close()

    async def deliver(
        self,
        screen: Screen,
        channel_id: int,
        write: Write,
        *,
        in_words: bool = False,
        kept: Mapping[str, Kept] | None = None,
    ) -> discord.Message | None:
        """Write a screen, doing without whatever files or faces Discord will not have."""
        self._painter.note_write(channel_id)
        screen = parts.in_words(screen) if in_words else screen
        keeping, not_kept = self.attachments.can_be_kept, False
        emojis = offered = {} if in_words else self.faces.emojis
        while True:
            layout = await self.lay_out(
                access.without_files(screen) if channel_id in self._limited else screen,
                kept if keeping else None,
                emojis,
            )
            try:
                written = await write(layout)
            except Undelivered as error:
                if error.trouble is Trouble.NO_UPLOADS and layout.files:
                    self._limited[channel_id] = True
                    continue
                if error.trouble is not Trouble.REJECTED or not (layout.kept or layout.has_faces):
                    raise
                if not layout.kept:
                    emojis, not_kept = {}, False
                    continue
            else:
                if written is None or layout.kept <= pictures_on(written).keys():
                    break
            keeping, not_kept = False, True
        if layout.kept or not_kept:
            self.attachments.note_keeping(worked=not not_kept)
        if emojis is not offered:
            self.faces.doubt(offered)
        self.attachments.note(written)
        return written

    async def lay_out(
        self, screen: Screen, kept: Mapping[str, Kept] | None = None, emojis: Emojis | None = None
    ) -> Layout:
        kept, emojis = kept or {}, emojis or {}
        has_faces = bool(emojis) and any(map(_names_a_face, screen))
        with_faces = _joined(_cards_as_text(screen, emojis))
        fits = _excess(with_faces) <= 0
        screen = with_faces if fits else _joined(_within_limit(_cards_as_text(screen, {})))
        drawing = {
            part.filename: self._picture(part)
            for part in screen
            if isinstance(part, parts.Image) and part.filename not in kept
        }
        salt = zlib.crc32(
            repr([p for p in screen if isinstance(p, str)]).encode(), next(self.salts)
        )
        shown: list[ui.Item[Any]] = []
        files: list[Any] = []
        for part in screen:
            if isinstance(part, parts.Image):
                if part.filename in kept:
                    files.append(kept[part.filename])
                    alt = kept[part.filename].alt
                else:
                    picture = await asyncio.shield(drawing[part.filename])
                    alt = picture.alt
                    files.append(
                        discord.File(io.BytesIO(picture.png), part.filename, description=alt)
                    )
                item = discord.MediaGalleryItem(f"attachment://{part.filename}", description=alt)
                shown.append(ui.MediaGallery(item))
            elif isinstance(part, parts.Download):
                files.append(discord.File(io.BytesIO(part.data), part.filename))
                shown.append(ui.File(f"attachment://{part.filename}"))
            elif not isinstance(part, parts.Cards):
                shown.append(components.component(part, salt, emojis))
        return Layout(components.view_of(ui.LayoutView, shown), files, has_faces)

    def _picture(self, image: parts.Image) -> asyncio.Future[Picture]:
        drawn = self._pictures.get(image.filename)
        if drawn is None or (drawn.done() and (drawn.cancelled() or drawn.exception())):
            drawn = asyncio.create_task(self._painter.paint(image.draw))
            self._pictures[image.filename] = drawn
        return drawn


def notification(notice: parts.Notification) -> dict[str, Any]:
    """Plain content with a classic row: a mention in a V2 message reaches a phone with no text."""
    only = discord.AllowedMentions(
        everyone=False, roles=False, users=[discord.Object(notice.user_id)], replied_user=False
    )
    return {
        "content": f"<@{notice.user_id}>, {notice.text}",
        "view": _classic_row([notice.button]),
        "allowed_mentions": only,
    }


def direct_message(message: parts.DirectMessage) -> dict[str, Any]:
    """Plain content with a classic row: a V2 message reaches a phone with no text."""
    view = _classic_row(message.buttons)
    return {"content": message.text, "view": view, "allowed_mentions": _NOBODY}


def _classic_row(buttons: Iterable[parts.Button]) -> ui.View:
    return components.view_of(ui.View, [components.button(each, {}) for each in buttons])


def _names_a_face(part: parts.Part) -> bool:
    if isinstance(part, parts.Row):
        return any(button.face for button in part.buttons)
    if isinstance(part, parts.Menu):
        return any(option.face for option in part.options)
    return (
        bool(part.button.face) if isinstance(part, parts.Beside) else isinstance(part, parts.Cards)
    )


def _cards_as_text(screen: Screen, emojis: Emojis) -> Screen:
    shown: Screen = []
    for part in filter(None, screen):
        if not isinstance(part, parts.Cards):
            shown.append(part)
        elif shown and isinstance(shown[-1], str):
            shown[-1] = parts.lines(shown[-1], line_of(part, emojis))
        else:
            shown.append(line_of(part, emojis))
    return shown


def _excess(screen: Screen) -> int:
    """Characters over the text limit, in a screen whose texts are already joined."""
    shown = (part.text if isinstance(part, parts.Beside) else part for part in screen)
    return sum(len(part) for part in shown if isinstance(part, str)) - TEXT_LIMIT


def _joined(screen: Iterable[parts.Part]) -> Screen:
    """Without empty text, and with neighbouring texts as one component."""
    joined: Screen = []
    for part in filter(None, screen):
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += ("\n" if part.startswith(("#", "-#")) else "\n\n") + part
        else:
            joined.append(part)
    return joined


def _within_limit(screen: Screen) -> Screen:
    """The last guard against a message that Discord would refuse: the longest text gives way."""
    screen = list(screen)
    texts = {at: part for at, part in enumerate(screen) if isinstance(part, str)}
    excess = _excess(_joined(screen))
    for at in sorted(texts, key=lambda at: -len(texts[at])):
        if excess <= 0:
            break
        screen[at] = shorter = clipped(texts[at], max(len(texts[at]) - excess, 1))
        excess -= len(texts[at]) - len(shorter)
    return screen
