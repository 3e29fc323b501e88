"""Asks the host for the bot's token at a terminal, checks it with Discord and saves it."""

import asyncio
import re
import sys

import click
import discord

from bot.cli.connection import OUTAGES, Unreachable, connector
from bot.cli.hosting import WHERE_TO_GET_A_TOKEN, HostError
from bot.config import ConfigError, bare, check_savable, is_in_environment, save_token

_LOGIN_TIMEOUT = 20
_BEFORE_A_TOKEN = re.compile(r"^(bot\s+|(export\s+|set\s+|\$env:)?discord_token\s*=)", re.I)
_PASTE_MARKS = re.compile(r"\x1b\[20[01]~")
"""Some terminals put these around whatever is pasted."""
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_LOOKALIKES = {
    r"[0-9]{15,22}": "Application ID",
    r"[0-9a-fA-F]{64}": "Public Key",
    r"[\w-]{32}": "Client Secret",
}
_WHERE = "Copy the token from the Bot page, after pressing Reset Token."
_NOT_A_TOKEN = f"That is not a token, which has three parts joined by dots. {_WHERE}"


def can_ask() -> bool:
    """Whether someone is there to answer, and the environment would not overrule them."""
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    return at_a_terminal and not is_in_environment("discord_token")


def ask_for_token(why: str) -> None:
    """Returns once `.env` holds a token that Discord accepts, and writes nothing before that."""
    try:
        check_savable()  # First, since Discord shows a token only once.
        _say(f"{why}\n{WHERE_TO_GET_A_TOKEN}\n  3. Paste it here and press Enter.")
        file = save_token(_accepted_token())
    except ConfigError as error:
        raise HostError(str(error)) from None
    except (click.Abort, KeyboardInterrupt):
        raise HostError("No token was saved. To try the game without one: handfoot demo") from None
    _say(f"Saved in {click.format_filename(file)}. Starting the bot; Ctrl+C stops it.")


def pasted_token(text: str) -> str:
    """Without what was copied along with it, and once, however often it was pasted."""
    text = _PASTE_MARKS.sub("", text)
    while (shorter := _BEFORE_A_TOKEN.sub("", bare(text))) != text:
        text = shorter
    repeated = re.fullmatch(rf"({_TOKEN.pattern})(?:\s*\1)+", text)
    return repeated[1] if repeated else text


def mistake_in(token: str) -> str | None:
    """What shows without asking Discord, which is never sent a secret of another kind."""
    for shape, name in _LOOKALIKES.items():
        if re.fullmatch(shape, token):
            return f"That is the {name}, not the token. {_WHERE}"
    if "\x16" in token:
        return "Ctrl+V does not paste in this terminal. Try a right click, or Ctrl+Shift+V."
    return None if _TOKEN.fullmatch(token) else _NOT_A_TOKEN


def _accepted_token() -> str:
    while True:
        try:
            token = pasted_token(click.prompt("Token (hidden)", hide_input=True, err=True))
        except UnicodeDecodeError:
            token = ""
        if mistake := mistake_in(token):
            _say(mistake)
            continue
        _say("Checking with Discord...")
        try:
            asyncio.run(_log_in(token))
        except discord.LoginFailure:
            _say(f"Discord refused that token: it is cut short, or has been reset. {_WHERE}")
        except OUTAGES as error:
            _say("The token could not be checked, so it is not saved yet.")
            raise Unreachable(error) from None
        else:
            return token


async def _log_in(token: str) -> None:
    client = discord.Client(intents=discord.Intents.none(), connector=connector())
    async with client, asyncio.timeout(_LOGIN_TIMEOUT):
        await client.http.static_login(token)


def _say(text: str) -> None:
    click.echo(text, err=True)
