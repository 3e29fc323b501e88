"""The permissions a table needs, by the names Discord shows."""

from contextlib import suppress

import discord

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

UNLOCKED_THREAD = "the thread being unlocked"
VIEW, _SEND = "**View Channel**", "**Send Messages**"
LIKELIEST = [VIEW, _SEND]
"""What to ask for when Discord refuses although the permissions look right."""


def lacking(granted: discord.Permissions, channel: object) -> list[str]:
    """What a table cannot do without. Attach Files is not among them: words can stand in."""
    if isinstance(channel, discord.Thread):
        sending = {"**Send Messages in Threads**": granted.send_messages_in_threads}
    else:
        sending = {_SEND: granted.send_messages}
    needs = {VIEW: granted.view_channel, **sending}
    return [] if granted.administrator else [name for name, has in needs.items() if not has]


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or allows_files(interaction.app_permissions)


def allows_files(granted: discord.Permissions) -> bool:
    return granted.attach_files or granted.administrator


def is_absent(interaction: discord.Interaction) -> bool:
    """Whether only a person's own install brought it here, so the bot has nothing but the token."""
    return interaction.is_user_integration() and not interaction.is_guild_integration()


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
