"""What a table needs of its channel, and which of it the bot lacks."""

from contextlib import suppress

import discord

from bot.model.place import Place, Venue
from bot.ui.access import CONNECT, INVITATION, SEND, SEND_IN_THREADS, VIEW

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def lacking(granted: discord.Permissions, channel: object) -> list[str]:
    """What a table cannot do without. Attach Files is not among them: words can stand in."""
    if isinstance(channel, discord.Thread):
        sending = {SEND_IN_THREADS: granted.send_messages_in_threads}
    else:
        sending = {SEND: granted.send_messages}
    needs = {VIEW: granted.view_channel, **sending}
    return [] if granted.administrator else [name for name, has in needs.items() if not has]


def suspects(granted: discord.Permissions, channel: object) -> list[str]:
    """What may keep the bot out all the same. Only a refusal shows that it does."""
    if granted.administrator:
        return []
    if isinstance(channel, discord.Thread) and channel.is_private():
        return [] if channel.me or granted.manage_threads else [INVITATION]
    voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return [CONNECT] if voice and not granted.connect else []


def lacking_at(interaction: discord.Interaction, before: list[str]) -> list[str]:
    """What a click shows to be lacking in its channel, given what was `before`."""
    granted, channel = interaction.app_permissions, interaction.channel
    # The gateway tells of no private thread that the bot is outside.
    unseen = isinstance(channel, discord.Thread) and not interaction.client.get_channel(channel.id)
    borne_out = [each for each in suspects(granted, channel) if unseen or each in before]
    return lacking(granted, channel) + borne_out


def may_attach(interaction: discord.Interaction) -> bool:
    """In the bot's own posts. Replies to an interaction need no permission."""
    return interaction.guild_id is None or allows_files(interaction.app_permissions)


def allows_files(granted: discord.Permissions) -> bool:
    return granted.attach_files or granted.administrator


def place_of(interaction: discord.Interaction) -> Place:
    """It is the same whoever pressed, and whatever they have installed."""
    guild_id = interaction.guild_id
    if guild_id is None:
        venue = Venue.GROUP_DM if interaction.context.private_channel else Venue.DM
    else:
        # The gateway's list of servers counts too, since the demo's interactions name no install.
        present = interaction.is_guild_integration() or interaction.client.get_guild(guild_id)
        venue = Venue.SERVER if present else Venue.SERVER_WITHOUT_BOT
    return Place(venue, interaction.channel_id or 0, guild_id)


def granted_in(channel: object) -> discord.Permissions | None:
    """The bot's permissions in a channel, if the gateway has told it enough to know."""
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not cached.
            return channel.permissions_for(channel.guild.me)
    return None


def lacking_in(client: discord.Client, channel_id: int) -> list[str]:
    """What the bot is known to lack in that channel."""
    channel = client.get_channel(channel_id)
    granted = granted_in(channel)
    return [] if granted is None else lacking(granted, channel)


def why_refused(client: discord.Client, channel_id: int) -> list[str]:
    """What explains Discord's refusing the bot that channel, if anything does."""
    channel = client.get_channel(channel_id)
    granted = granted_in(channel)
    return [] if granted is None else lacking(granted, channel) + suspects(granted, channel)


def invite_url(client: discord.Client) -> str:
    assert client.application_id
    return discord.utils.oauth_url(client.application_id, permissions=NEEDED)
