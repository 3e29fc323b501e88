"""`handfoot run`: the bot on Discord."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import click
import discord

from bot.app import create_bot
from bot.cli.connection import OUTAGES, Unreachable, connector
from bot.cli.hosting import (
    HOW_TO_GET_A_TOKEN,
    NO_TOKEN,
    HostError,
    configured,
    quiet_voice_warnings,
    start_logging,
)
from bot.cli.lock import sole_use
from bot.cli.token_prompt import ask_for_token, can_ask
from bot.config import Config, doubts
from bot.storage import upkeep
from bot.storage.database import StorageError

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

_TOKEN_REFUSED = f"Discord refused DISCORD_TOKEN. To get a new one:\n{HOW_TO_GET_A_TOKEN}"
_AUTHENTICATION_FAILED = 4004


@click.command()
def run() -> None:
    """Start the bot, with settings from the environment or .env. Asks for a token if need be."""
    quiet_voice_warnings()
    if configured().discord_token is None:
        _get_a_token("The bot needs a token from Discord.", otherwise=NO_TOKEN)
    while True:
        try:
            _run(configured())
            return
        except discord.LoginFailure:
            # uvloop leaves its handlers in place, and they would swallow Ctrl+C at the prompt.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        _get_a_token("Discord refused the token in .env.", otherwise=_TOKEN_REFUSED)


def _get_a_token(why: str, otherwise: str) -> None:
    if not can_ask():
        raise HostError(otherwise)
    ask_for_token(why)
    logging.getLogger("bot.app").setLevel(logging.INFO)  # The invite link, whatever LOG_LEVEL is.


def _run(config: Config) -> None:
    assert config.discord_token
    token = config.discord_token.get_secret_value()
    start_logging(config)
    for doubt in doubts(config):
        log.warning(doubt)
    try:
        upkeep.check_writable(config.database_path)
        with sole_use(config.database_path), suppress(KeyboardInterrupt):
            upkeep.check_identity(config.database_path)
            run_loop(_serve(config, token))
    except StorageError as error:
        raise HostError(str(error)) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:  # The token was reset while the bot ran.
            raise HostError(_TOKEN_REFUSED) from None
        raise click.ClickException(f"Discord closed the connection (code {error.code}).") from None
    except OUTAGES as error:
        raise Unreachable(error) from None
    log.info("Stopped")


async def _serve(config: Config, token: str) -> None:
    stop = asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)

    # By default Python walks every live game every few seconds, stalling all tables meanwhile.
    gc.freeze()
    gc.set_threshold(20_000)
    bot = create_bot(config)
    # Unset, so that Discord says how many. SimCord needs the number that create_bot gives.
    bot.shard_count = None  # type: ignore[assignment]
    bot.http.connector = connector()
    async with bot:
        running = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
        log.info("Stopping once what is in flight has finished")
        await bot.close()
        running.cancel()
