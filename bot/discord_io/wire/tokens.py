"""What is known of interaction tokens, apart from their age."""

import hashlib
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.discord_io.wire.trouble import Trouble, Undelivered, one_request
from bot.runtime.clock import wall_time
from bot.runtime.tasks import Tasks
from bot.storage import meta
from bot.storage.database import Database, StorageError

TOKEN_LIFE = 15 * 60 - 5
_KEY = "dead tokens"
_RETRY_AFTER = 10


class Tokens:
    """One token can serve a reply, a table and a panel, so what one of them learns is shared.

    A record can hold a dead token until its next write, so the dead are remembered across restarts.
    """

    def __init__(self, db: Database, tasks: Tasks) -> None:
        self._db = db
        self._tasks = tasks
        self._dead: dict[str, float] = {}
        """By digest, the time after which a token is too old to be tried anyway."""
        self._unsaved = False
        self._saving = False

    @asynccontextmanager
    async def using(
        self, token: str, *, patience: float | None = None, repeatable: bool = True
    ) -> AsyncIterator[None]:
        """Around one request through `token`. A dead one never reaches Discord again."""
        digest = hashlib.blake2b(token.encode(), digest_size=8).hexdigest()
        if digest in self._dead:
            raise Undelivered(Trouble.TOKEN_DEAD, "as Discord said before")
        try:
            async with one_request(patience=patience, repeatable=repeatable):
                yield
        except Undelivered as error:
            if error.trouble in (Trouble.TOKEN_DEAD, Trouble.TOO_LATE):
                self._dead[digest] = wall_time() + TOKEN_LIFE
                self._unsaved = True
                self._tasks.start(self.save(), "saving dead tokens")
            raise

    async def load(self) -> None:
        with suppress(ValueError):  # If it is damaged, each may be tried once more.
            self._dead = json.loads(await meta.get(self._db, _KEY) or "{}")

    async def save(self) -> None:
        """One write at a time, since an outage kills hundreds of tokens at once."""
        if self._saving:
            return
        self._saving = True
        try:
            while self._unsaved:
                now, self._unsaved = wall_time(), False
                self._dead = {digest: end for digest, end in self._dead.items() if end > now}
                await meta.put(self._db, _KEY, json.dumps(self._dead))
        except StorageError:
            self._unsaved = True
            self._tasks.later("saving dead tokens", _RETRY_AFTER, self.save)
        finally:
            self._saving = False
