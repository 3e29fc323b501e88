"""Where people meet the bot."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Venue(StrEnum):
    """Its values are stored with each table."""

    SERVER = auto()
    SERVER_WITHOUT_BOT = auto()
    """Someone uses the app there through their own account."""
    GROUP_DM = auto()
    DM = auto()


@dataclass(frozen=True)
class Place:
    venue: Venue
    channel_id: int
    guild_id: int | None = None

    @property
    def bot_can_post(self) -> bool:
        """Whether the bot can write there at will, and not only by answering an interaction."""
        return self.venue is Venue.SERVER

    @property
    def has_moderators(self) -> bool:
        """Whether Discord's permissions mean anything there."""
        return self.guild_id is not None

    @property
    def server_id(self) -> int | None:
        """Whose saved rules and settings apply."""
        return self.guild_id if self.venue is Venue.SERVER else None

    @property
    def group_id(self) -> int | None:
        """Whose leaderboards and record book apply: a server's, or a group DM's by its channel."""
        return self.channel_id if self.venue is Venue.GROUP_DM else self.guild_id

    @property
    def group_word(self) -> str:
        return "group" if self.venue is Venue.GROUP_DM else "server"
