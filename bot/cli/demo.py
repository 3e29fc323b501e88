"""`handfoot demo`: play in a browser, with no token and no network."""

import asyncio
import os
import signal
import sys
import tempfile
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from bot.cli.extras import command_to_add
from bot.cli.hosting import HostError, quiet_voice_warnings


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def demo(port: int, no_browser: bool) -> None:
    """Play on a simulated Discord in your browser. Nothing is kept afterwards."""
    if not find_spec("simcord"):
        raise HostError(f"The demo is an extra. Add it with:\n  {command_to_add('demo')}")
    quiet_voice_warnings()
    click.echo("Setting up the demo...", err=True)
    with tempfile.TemporaryDirectory(prefix="handfoot-") as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder), port, browse=not no_browser))


async def _serve(folder: Path, port: int, *, browse: bool) -> None:
    from simcord import SetupError

    from bot.cli.demo_server import demo_server, face_images

    async with demo_server(folder) as server:
        preview = server.env.preview(
            server.channel,
            viewers=server.people,
            layout="channel",
            port=port,
            assets=face_images(server.env),
        )
        try:
            async with preview:
                with suppress(NotImplementedError):
                    asyncio.get_running_loop().add_signal_handler(
                        signal.SIGTERM, lambda: asyncio.ensure_future(preview.close())
                    )
                click.echo(f"The demo is ready at {preview.url}")
                click.echo("Open that address in a browser on this machine. Ctrl+C stops the demo.")
                if browse and _has_a_screen():
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
        except (OSError, SetupError) as error:
            raise HostError(f"Cannot serve the demo: {error}") from None


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, wanted))
