"""Who can see each channel that has games, by Discord's permissions.

The gateway tells of no archived thread and no deleted channel, so what decides those is stored.
"""

import logging
from dataclasses import dataclass, replace

import discord

from bot.discord_io.wire.permissions import place_of
from bot.discord_io.wire.trouble import Trouble, Undelivered, one_request
from bot.model.place import Venue
from bot.model.rights import Viewer
from bot.storage import channels
from bot.storage.channels import Channel
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)


def viewer_here(interaction: discord.Interaction) -> Viewer:
    """The person, with only the channel that they are using."""
    here = frozenset([interaction.channel_id or 0])
    allowed = interaction.permissions
    moderates = here if allowed.manage_messages else frozenset()
    manages = place_of(interaction).has_moderators and (
        allowed.manage_guild or allowed.administrator
    )
    return Viewer(interaction.user.id, here, moderates, manages_server=manages)


@dataclass
class Audiences:
    client: discord.Client
    db: Database

    async def viewer(self, interaction: discord.Interaction) -> Viewer:
        """The person, with every channel of the server that has games.

        Where the bot is not in the server, they are known to see only the channel they are using.
        """
        here, member = viewer_here(interaction), interaction.user
        if interaction.guild_id is None or not isinstance(member, discord.Member):
            return here
        stored = await channels.of_server(self.db, interaction.guild_id)
        if place_of(interaction).venue is Venue.SERVER_WITHOUT_BOT:
            return replace(here, unseen=frozenset(each.id for each in stored) - here.sees)
        sees, moderates = set(here.sees), set(here.moderates)
        live = {each.id: self._governing(each) for each in stored if each.id not in here.sees}
        granted = {each: each.permissions_for(member) for each in set(live.values()) if each}
        for channel in (each for each in stored if each.id in live):
            if governing := live[channel.id]:
                allowed = granted[governing]
                visible, moderated = allowed.view_channel, allowed.manage_messages
            else:
                visible = bool(channel.public) or interaction.permissions.administrator
                moderated = visible and member.guild_permissions.manage_messages
            sees.update([channel.id] * visible)
            moderates.update([channel.id] * moderated)
        unseen = live.keys() - sees
        return Viewer(
            member.id, frozenset(sees), frozenset(moderates), frozenset(unseen), here.manages_server
        )

    async def more_private_than(self, guild_id: int, channel_id: int) -> frozenset[int]:
        """The channels whose games must not be told of in that one, as it may have more readers."""
        guild = self.client.get_guild(guild_id)
        stored = {each.id: each for each in await channels.of_server(self.db, guild_id)}
        here = self._governing(stored.get(channel_id) or Channel(guild_id, channel_id))

        def is_as_open(other: Channel) -> bool:
            if (there := self._governing(other)) is None:
                return bool(other.public)
            return _is_public(there) or (here is not None and _readers(here) == _readers(there))

        return frozenset(
            each.id
            for each in stored.values()
            if each.id != channel_id and not (guild and is_as_open(each))
        )

    async def note(self, interaction: discord.Interaction) -> None:
        """Before a table or a scorepad is put in the interaction's channel."""
        if interaction.guild_id:
            channel = Channel(interaction.guild_id, interaction.channel_id or 0)
            await channels.save(self.db, self._as_it_is(channel, interaction.channel))

    async def is_gone(self, channel_id: int) -> bool:
        try:
            await self._find(channel_id)
        except Undelivered as error:
            return error.trouble is Trouble.CHANNEL_GONE
        return False

    async def refresh(self, guild_id: int | None) -> None:
        """After permissions may have changed, in one server or in any."""
        try:
            for channel in await channels.of_server(self.db, guild_id):
                if (now := await self._looked_at(channel)) != channel:
                    await channels.save(self.db, now)
        except StorageError as error:
            log.warning("Who can see each channel will be stored later: %s", error)

    async def _looked_at(self, channel: Channel) -> Channel:
        """Discord is asked only about one that has never been looked at."""
        found, guild = None, self.client.get_guild(channel.guild_id)
        if guild is None or guild.unavailable:
            return channel
        try:
            found = await self._find(channel.id) if channel.public is None else None
        except Undelivered as error:
            if error.trouble is not Trouble.CHANNEL_GONE:
                return channel
        return self._as_it_is(channel, found)

    def _governing(self, channel: Channel) -> discord.abc.GuildChannel | None:
        """The channel whose permissions decide. A private thread or a deleted channel has none."""
        found = self.client.get_channel(channel.parent_id or channel.id)
        if isinstance(found, discord.Thread) and not found.is_private():
            found = found.parent
        return found if isinstance(found, discord.abc.GuildChannel) else None

    def _as_it_is(self, channel: Channel, found: object) -> Channel:
        if isinstance(found, discord.Thread) and not found.is_private():
            channel = channel._replace(parent_id=found.parent_id)
        if governing := self._governing(channel):
            return channel._replace(public=_is_public(governing))
        return channel._replace(public=bool(channel.public))

    async def _find(self, channel_id: int) -> object:
        async with one_request():
            return self.client.get_channel(channel_id) or await self.client.fetch_channel(
                channel_id
            )


def _readers(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """Each role or member whom the channel lets in or keeps out, the bot apart."""
    return {
        who.id: overwrite.view_channel
        for who, overwrite in channel.overwrites.items()
        if overwrite.view_channel is not None and who.id != channel.guild.me.id
    }


def _is_public(channel: discord.abc.GuildChannel) -> bool:
    everyone = channel.permissions_for(channel.guild.default_role).view_channel
    return everyone and all(_readers(channel).values())
