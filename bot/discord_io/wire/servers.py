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

    def is_available(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable

    def joined_before(self, guild_id: int, time: float) -> bool:
        guild = self._client.get_guild(guild_id)
        joined = guild.me.joined_at if guild and guild.me else None
        return joined is not None and joined.timestamp() < time

    def common_channel(self, guild_id: int) -> int | None:
        """One that every member sees and the bot may post in.

        The system channel comes first, and then the highest in which members may write.
        """
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.me is None:
            return None
        everyone = {each: each.permissions_for(guild.default_role) for each in guild.text_channels}
        usable = [
            channel
            for channel, allowed in everyone.items()
            if allowed.view_channel and not channel.nsfw and not self.lacking_in(channel.id)
        ]
        usable.sort(
            key=lambda each: (each != guild.system_channel, not everyone[each].send_messages)
        )
        return usable[0].id if usable else None

    def has_channel(self, guild_id: int, channel_id: int) -> bool:
        """True also where the server itself is not known."""
        guild = self._client.get_guild(guild_id)
        return guild is None or guild.get_channel(channel_id) is not None

    def lacking_in(self, channel_id: int) -> list[str]:
        return permissions.lacking_in(self._client, channel_id)
