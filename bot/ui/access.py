"""What to tell people when the bot cannot get at a channel, or cannot upload there."""

from collections.abc import Sequence

from bot.model.parts import Download, Image, Link, Screen, in_words, lines
from bot.model.room import Room
from renders.wording import listed

# What the bot can lack. These words are stored.
VIEW = "**View Channel**"
SEND = "**Send Messages**"
SEND_IN_THREADS = "**Send Messages in Threads**"
CONNECT = "**Connect**"
UNLOCKED_THREAD = "the thread being unlocked"
INVITATION = "a place in this private thread"

LIKELIEST = [VIEW, SEND]
"""What to ask for when Discord refuses although the permissions look right."""

NOT_A_MEMBER = "I am not in this server, so it has no recap or saved rules."
NO_PICTURES = "-# This is in words because I do not have **Attach Files** in this channel."
_LET_ME_IN = (
    "This thread is private, and I am not in it. To let me in, send a message here that "
    "mentions me: type @ and choose my name."
)


def remedy(lacking: Sequence[str]) -> str:
    """What someone can do about it."""
    granted = [each for each in lacking if each != INVITATION]
    return lines(
        f"I cannot update the table in this channel without {listed(granted)}. Ask a server admin."
        if granted
        else "",
        _LET_ME_IN if INVITATION in lacking else "",
    )


def advice(lacking: Sequence[str]) -> str:
    return f"⚠️ {remedy(lacking)}" if lacking else ""


def on_a_panel(lacking: Sequence[str]) -> str:
    return f"{advice(lacking)} You can play on from this panel." if lacking else ""


def unseen_table(room: Room, *, closed: bool, private: bool) -> str:
    """For someone whose answer was to be the table, where the bot cannot post it instead."""
    why = "showed the table only to you" if private else "would not take the table"
    fate = "it is saved to resume" if room.game.logs else "I closed it"
    ask = (
        ", or ask a server admin to allow you **Send Messages** and **Use External Apps**"
        if private and room.guild_id
        else ""
    )
    return (
        f"Discord {why}, so {fate if closed else 'its earlier message is still the one to press'}. "
        f"Try again, or have someone else try{ask}."
    )


def invitation(url: str, *, public: bool) -> Screen:
    """The answer to /play in a DM with the bot."""
    return [
        lines(
            "A table needs a place where friends can join: use `/play` in a server or a group DM.",
            "Here you can play `/solo` or `/daily`.",
            "" if public else "-# This bot is private, so the link works only for its host.",
        ),
        Link("Add me to a server", url),
    ]


def without_files(screen: Screen) -> Screen:
    """For a server whose uploads Discord has limited."""
    limit = "Discord is limiting uploads in this server"
    if any(isinstance(part, Download) for part in screen):
        return [f"{limit}, so I cannot send the file. Try again later."]
    if any(isinstance(part, Image) for part in screen):
        return [f"-# {limit}, so this is in words for now.", *in_words(screen)]
    return screen
