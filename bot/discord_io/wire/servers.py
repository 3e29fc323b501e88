"""What the gateway has told the bot of its servers."""

import discord

from bot.discord_io.wire import permissions


class Servers:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.shards_down: set[int] = set()

    def ids(self) -> set[int] | None:
        """None until the list has come. A server that is unavailable stays on it."""
        return {guild.id for guild in self._client.guilds} if self._client.is_ready() else None

    def lacks_the_bot(self, guild_id: int) -> bool:
        return self._client.is_ready() and self._client.get_guild(guild_id) is None

    def has_channel(self, guild_id: int, channel_id: int) -> bool:
        """True also where the server itself is not known."""
        guild = self._client.get_guild(guild_id)
        return guild is None or guild.get_channel(channel_id) is not None

    def lacking_in(self, channel_id: int) -> list[str]:
        return permissions.lacking_in(self._client, channel_id)
