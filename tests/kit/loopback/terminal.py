"""A command in a pseudo-terminal, and the host who reads it and types."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.config import Config
from tests.kit.loopback.process import PATIENCE

CTRL_C, CTRL_D = "\x03", "\x04"
_ROOT = Path(__file__).parents[3]
_TAKE_THE_TERMINAL = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"


class Terminal:
    def __init__(self, process: asyncio.subprocess.Process, keyboard: int) -> None:
        self.process = process
        self._keyboard = keyboard
        self._shown = b""
        self._read_to = 0
        self._closed = asyncio.Event()
        asyncio.get_running_loop().add_reader(keyboard, self._read)

    @property
    def screen(self) -> str:
        """Everything shown so far, with whatever was echoed."""
        return self._shown.decode(errors="replace").replace("\r\n", "\n")

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                assert not self._closed.is_set(), f"The command has ended:\n{self.screen}"
                await asyncio.sleep(0.01)

    async def shows(self, text: str) -> str:
        """Wait for it, and give what has been shown since the last wait."""
        start = self._read_to
        await self.until(lambda: text in self.screen[start:])
        self._read_to = self.screen.index(text, start) + len(text)
        return self.screen[start : self._read_to]

    def type(self, keys: str) -> None:
        os.write(self._keyboard, keys.encode(errors="surrogateescape"))

    async def exit_code(self) -> int:
        async with asyncio.timeout(PATIENCE):
            await self._closed.wait()
            return await self.process.wait()

    def _read(self) -> None:
        with suppress(OSError):  # How Linux says that the other end has closed.
            if more := os.read(self._keyboard, 4096):
                self._shown += more
                return
        asyncio.get_running_loop().remove_reader(self._keyboard)
        self._closed.set()


def handfoot_run(port: int) -> list[str]:
    return [sys.executable, "-m", "tests.kit.loopback.launch", str(port)]


@asynccontextmanager
async def in_a_terminal(
    command: Sequence[str], folder: Path, **settings: str
) -> AsyncIterator[Terminal]:
    """The folder is also the host's home, and the only settings are those given."""
    unset = {*Config.model_fields, "xdg_data_home"}
    inherited = {key: value for key, value in os.environ.items() if key.lower() not in unset}
    keyboard, device = os.openpty()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _TAKE_THE_TERMINAL, *command),
        cwd=folder,
        env=inherited | {"HOME": str(folder), "PYTHONPATH": str(_ROOT)} | settings,
        stdin=device,
    )
    os.close(device)
    try:
        yield Terminal(process, keyboard)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
        asyncio.get_running_loop().remove_reader(keyboard)
        os.close(keyboard)
