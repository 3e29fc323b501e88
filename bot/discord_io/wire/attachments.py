"""Pictures that are already on a message, and need not be drawn or uploaded again."""

import logging
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import LRUCache

log = logging.getLogger(__name__)

_MESSAGES_REMEMBERED = 3000
_MAX_REFUSALS = 3


@dataclass(frozen=True, slots=True)
class Kept:
    """A picture on a message, to list in an edit, which drops every file it does not list."""

    id: int
    filename: str
    alt: str | None

    def to_dict(self) -> dict[str, Any]:
        return {"id": str(self.id), "filename": self.filename}


def pictures_on(message: discord.Message | None) -> dict[str, Kept]:
    """Read from the components, since a Components V2 message need not list its attachments."""
    kept = {}
    for component in message.components if message else ():
        if isinstance(component, discord.MediaGalleryComponent):
            for item in component.items:
                filename = item.media.url.partition("?")[0].rpartition("/")[2]
                if item.media.attachment_id:
                    kept[filename] = Kept(item.media.attachment_id, filename, item.description)
    return kept


class Attachments:
    """What private messages held after our last write. A click tells this, but a refresh cannot."""

    def __init__(self) -> None:
        self._on: LRUCache[int, dict[str, Kept]] = LRUCache(_MESSAGES_REMEMBERED)
        self._refusals = 0

    @property
    def can_be_kept(self) -> bool:
        """Whether pictures outlast an edit. Discord does not promise it, so failures count."""
        return self._refusals < _MAX_REFUSALS

    def note_keeping(self, *, worked: bool) -> None:
        if self.can_be_kept:
            self._refusals = 0 if worked else self._refusals + 1
            if not self.can_be_kept:
                log.warning("Discord does not keep pictures through an edit; uploading them all")

    def note(self, written: object) -> None:
        """Given whatever Discord sent back for a write."""
        if isinstance(written, discord.Message) and written.flags.ephemeral:
            self._on[written.id] = pictures_on(written)

    def take(self, message_id: int) -> dict[str, Kept]:
        """For a write that is about to begin. If it fails, what is left there is unknown."""
        return self._on.pop(message_id, {})
