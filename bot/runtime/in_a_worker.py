"""What a worker process runs. It imports little, since asyncio alone would cost each 6 MB."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


def run_each(jobs: list[Callable[[], T]]) -> list[T]:
    return [job() for job in jobs]


def serve(bot: int, niceness: int) -> None:
    """Answer each pickled job on standard input with its result and its error."""
    # Outlast a stop signal, so that the bot can finish what is in flight, but not the bot.
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, signal.SIG_IGN)
    if os.name == "posix":
        os.nice(niceness)
        threading.Thread(target=_follow, args=(bot,), daemon=True).start()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError), answers:
        while True:
            answers.write(_answer(pickle.load(sys.stdin.buffer)))
            answers.flush()


def _answer(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((job(), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((None, error))


def _follow(bot: int) -> None:
    while os.getppid() == bot:
        time.sleep(1)
    os._exit(0)
