"""How the command line reaches Discord, and what it says when it cannot."""

import ssl

import aiohttp
import certifi
import click
import discord

OUTAGES = (aiohttp.ClientError, OSError, discord.GatewayNotFound, discord.HTTPException)


class Unreachable(click.ClickException):
    """Names only the kind of failure, since an error's own text might quote the token."""

    def __init__(self, error: Exception) -> None:
        cause = type(error).__name__
        if isinstance(error, discord.HTTPException):
            cause = f"HTTP {error.status}"
        super().__init__(
            f"Could not reach Discord ({cause}). Check this machine's connection and try again."
        )


def connector() -> aiohttp.TCPConnector:
    """For requests and the gateway alike. python.org's Python for macOS has no certificates."""
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    return aiohttp.TCPConnector(limit=0, ssl=trusted)
