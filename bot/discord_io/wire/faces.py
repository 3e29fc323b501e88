"""Card faces as the application's emojis, which are uploaded once and need no permission."""

import asyncio
import logging
from collections.abc import Mapping
from math import inf

import discord

from bot.discord_io.wire.trouble import Undelivered, one_request
from bot.model.parts import Cards
from bot.runtime.tasks import Tasks
from engine.cards import RANKS, Rank, rank_name
from renders.faces import draw_faces

log = logging.getLogger(__name__)

LOOK_AGAIN_AFTER = 10 * 60
_FIRST_RETRIES = (10, 30, 120)
"""Seconds before the next look, after the first failures in a row."""
_MOST_REPEATED = 4

NAMES = {rank: "card_" + rank_name(rank).replace(" ", "_") for rank in RANKS}
"""A screen reader speaks these."""

Emojis = Mapping[Rank, discord.PartialEmoji]


class Faces:
    def __init__(self, client: discord.Client, tasks: Tasks) -> None:
        self._client = client
        self._tasks = tasks
        self.emojis: Emojis = {}
        """Every rank's, or none."""
        self.failure = ""
        """Why there are none, once that is known."""
        self._doubted_at = -inf
        self._retries = iter(_FIRST_RETRIES)

    def start(self) -> None:
        self._tasks.start(self._look(), "card faces")

    def doubt(self, emojis: Emojis) -> None:
        """Discord refused a message with these, and took it without."""
        if emojis is self.emojis:
            self.emojis = {}
            self._fail("Discord refused a message that had one")
            now = asyncio.get_running_loop().time()
            if now < self._doubted_at + LOOK_AGAIN_AFTER:  # Looking did not cure it.
                self._tasks.later("card faces", LOOK_AGAIN_AFTER, self._look)
            else:
                self.start()
            self._doubted_at = now

    async def _look(self) -> None:
        try:
            async with one_request():
                ids = {each.name: each.id for each in await self._client.fetch_application_emojis()}
            for rank, name in NAMES.items():
                if self._tasks.closing:
                    return
                if name not in ids:
                    ids[name] = await self._upload(rank)
        except Undelivered as error:
            self._fail(str(error))
        else:
            self.failure, self._retries = "", iter(_FIRST_RETRIES)
            self.emojis = {
                rank: discord.PartialEmoji(name=name, id=ids[name]) for rank, name in NAMES.items()
            }
        finally:
            if not self.emojis:
                self._tasks.later("card faces", next(self._retries, LOOK_AGAIN_AFTER), self._look)

    async def _upload(self, rank: Rank) -> int:
        image = (await asyncio.to_thread(draw_faces))[rank]
        async with one_request(repeatable=False):
            return (await self._client.create_application_emoji(name=NAMES[rank], image=image)).id

    def _fail(self, why: str) -> None:
        if not self.failure:
            log.warning("Cards have plain labels until Discord takes their faces: %s", why)
        self.failure = why


def line_of(cards: Cards, emojis: Emojis) -> str:
    if not emojis:
        return cards.words
    return " ".join(
        str(emojis[rank]) * count if count <= _MOST_REPEATED else f"{emojis[rank]}×{count}"
        for rank, count in cards.counts
        if count
    )
