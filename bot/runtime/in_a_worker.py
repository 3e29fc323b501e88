"""What a worker process runs. It imports little, since asyncio alone would cost each 6 MB."""

import os
import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def run_each(jobs: list[Callable[[], T]]) -> list[T]:
    return [job() for job in jobs]


def settle_in(bot: int, niceness: int) -> None:
    """Outlast a stop signal, so that the bot can finish what is in flight, but not the bot."""
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, signal.SIG_IGN)
    if os.name == "posix":
        os.nice(niceness)
        threading.Thread(target=_follow, args=(bot,), daemon=True).start()


def _follow(bot: int) -> None:
    while os.getppid() == bot:
        time.sleep(1)
    os._exit(0)
