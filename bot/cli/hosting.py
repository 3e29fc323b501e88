"""What the commands that a host runs have in common: settings, errors and the log."""

import logging
import re

import click
import discord

from bot.config import Config, ConfigError, load_config

WHERE_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and choose your application,
     or press New Application.
  2. On its Bot page press Reset Token, and copy the token."""
HOW_TO_GET_A_TOKEN = f"""\
{WHERE_TO_GET_A_TOKEN}
  3. Paste it when handfoot run asks in a terminal, or save it in a file named .env
     in this folder, as DISCORD_TOKEN=your-token.
To try the game without Discord, run: handfoot demo"""
NO_TOKEN = f"DISCORD_TOKEN is not set. To get a token:\n{HOW_TO_GET_A_TOKEN}"

_TOKEN_IN_A_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")


class HostError(click.ClickException):
    """Something the host has to put right. Restarting will not help, hence its own status."""

    exit_code = 2


def configured() -> Config:
    try:
        return load_config()
    except ConfigError as error:
        raise HostError(str(error)) from None


class _Discreet(logging.Formatter):
    """Blanks tokens, wherever a library or a traceback may have put one."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN_IN_A_URL.sub(r"\1***", super().format(record))
        return text.replace(self._token, "***") if self._token else text


def start_logging(config: Config) -> None:
    handler = logging.StreamHandler()
    token = config.discord_token
    handler.setFormatter(_Discreet(token.get_secret_value() if token else None))
    level = logging.getLevelNamesMapping()[config.log_level]
    # At DEBUG, discord.py and aiosqlite print whole payloads and rows, hidden cards included.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.client").addFilter(_is_not_about_the_endpoint)
    quiet_voice_warnings()


def _is_not_about_the_endpoint(record: logging.LogRecord) -> bool:
    """The bot gives that warning of discord.py's itself, with the cure."""
    return "interaction endpoint URL" not in str(record.msg)


def quiet_voice_warnings() -> None:
    """discord.py warns that it cannot do voice, which this bot has no use for."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
