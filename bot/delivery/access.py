"""The permissions a table needs, by the names Discord shows."""

import discord

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

UNLOCKED_THREAD = "the thread being unlocked"
_VIEW, _SEND = "**View Channel**", "**Send Messages**"
LIKELIEST = [_VIEW, _SEND]
"""What to ask for when Discord refuses although the permissions look right."""


def lacking(granted: discord.Permissions, channel: object) -> list[str]:
    """What a table cannot do without. Attach Files is not among them: words can stand in."""
    if isinstance(channel, discord.Thread):
        sending = {"**Send Messages in Threads**": granted.send_messages_in_threads}
    else:
        sending = {_SEND: granted.send_messages}
    needs = {_VIEW: granted.view_channel, **sending}
    return [] if granted.administrator else [name for name, has in needs.items() if not has]


def may_attach(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    return interaction.guild_id is None or granted.attach_files or granted.administrator


def lacking_in(client: discord.Client, channel_id: int) -> list[str]:
    """What the bot lacks in that channel, as far as the gateway has told it."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        try:
            return lacking(channel.permissions_for(channel.guild.me), channel)
        except discord.ClientException:  # A thread whose parent is not cached.
            pass
    return []
