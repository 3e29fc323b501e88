"""The clock by which a test holds the bot to Discord's deadlines."""

from contextlib import suppress
from pathlib import Path
from time import monotonic


class Clock:
    """It stands still while a watched process is ready to run and has no core, which Linux tells.

    So a busy machine does not make the bot late, and the bot's own work and waiting still do.
    """

    def __init__(self) -> None:
        self._queued: dict[int, float] = {}

    def watch(self, pid: int) -> None:
        self._queued[pid] = 0

    def now(self) -> float:
        for pid in self._queued:
            with suppress(OSError):
                self._queued[pid] = int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9
        return monotonic() - sum(self._queued.values())
