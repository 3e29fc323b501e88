"""The kinds of channel, what the bot may do in each, and what it is told about them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from tests.kit.loopback import payloads
from tests.kit.loopback.payloads import (
    ATTACH_FILES,
    CONNECT,
    INVITED_WITH,
    SEND,
    SEND_IN_THREADS,
    VIEW,
    Json,
)
from tests.kit.loopback.refusals import Refused

IN_SERVER, IN_BOT_DM, IN_PRIVATE_CHANNEL = 0, 1, 2
"""Interaction contexts."""

_MANAGE_SERVER, _EMBED_LINKS, _MENTION_EVERYONE = 1 << 5, 1 << 14, 1 << 17
_ANY_REPLY_MAY = ATTACH_FILES | _EMBED_LINKS | _MENTION_EVERYONE


class Kind(Enum):
    TEXT = auto()
    VOICE = auto()
    PRIVATE_THREAD = auto()
    SERVER_WITHOUT_BOT = auto()
    BOT_DM = auto()
    DM = auto()
    GROUP_DM = auto()


_CHANNEL_TYPES = {
    Kind.VOICE: 2,
    Kind.PRIVATE_THREAD: 12,
    Kind.BOT_DM: 1,
    Kind.DM: 1,
    Kind.GROUP_DM: 3,
}
_CONTEXTS = {Kind.BOT_DM: IN_BOT_DM, Kind.DM: IN_PRIVATE_CHANNEL, Kind.GROUP_DM: IN_PRIVATE_CHANNEL}


@dataclass(eq=False)
class Place:
    """A channel in a server has that server to itself, with the same id."""

    kind: Kind = Kind.TEXT
    permissions: int = INVITED_WITH
    """The bot's. In a thread they are its parent's."""
    uploads_limited: bool = False
    forces_private: bool = False
    """Every reply is made ephemeral, as for a person who lacks Use External Apps."""
    bot_in_thread: bool = False
    managers: set[int] = field(default_factory=set)
    """The people who have Manage Server."""
    id: int = field(default_factory=payloads.snowflake)
    parent_id: int = field(default_factory=payloads.snowflake)

    @property
    def context(self) -> int:
        return _CONTEXTS.get(self.kind, IN_SERVER)

    @property
    def guild_id(self) -> int | None:
        return self.id if self.context == IN_SERVER else None

    @property
    def bot_in_server(self) -> bool:
        return self.kind in (Kind.TEXT, Kind.VOICE, Kind.PRIVATE_THREAD)

    @property
    def open_to_bot(self) -> bool:
        """Whether channel routes reach it, and the gateway tells of its messages."""
        if not self.bot_in_server:
            return self.kind is Kind.BOT_DM
        if self.kind is Kind.PRIVATE_THREAD and not self.bot_in_thread:
            return False
        needed = VIEW | CONNECT if self.kind is Kind.VOICE else VIEW
        return self.permissions & needed == needed

    @property
    def to_post(self) -> int:
        return SEND_IN_THREADS if self.kind is Kind.PRIVATE_THREAD else SEND

    def require(self, permissions: int) -> None:
        """For a channel route. A token's routes need none of this."""
        if not self.open_to_bot:
            raise Refused(50001)
        if self.bot_in_server and self.permissions & permissions != permissions:
            raise Refused(50013)

    def permissions_of(self, user_id: int) -> int:
        return INVITED_WITH | CONNECT | (_MANAGE_SERVER if user_id in self.managers else 0)

    def setting(self, who: Json) -> Json:
        """The fields of an interaction that say where it was made."""
        granted = self.permissions if self.bot_in_server else _ANY_REPLY_MAY
        told = {"context": self.context, "app_permissions": str(granted), "channel": self.channel}
        if self.guild_id is None:
            told["channel"]["recipients"] = [who]
            return told | {"user": who}
        member = payloads.member(who) | {"permissions": str(self.permissions_of(int(who["id"])))}
        guild = {"id": str(self.id), "locale": "en-US", "features": []}
        return told | {"guild_id": str(self.id), "guild": guild, "member": member}

    @property
    def channel(self) -> Json:
        channel = {"id": str(self.id), "type": _CHANNEL_TYPES.get(self.kind, 0), "name": "cards"}
        if self.guild_id is None:
            return channel | {"owner_id": "1", "icon": None}
        if self.kind is Kind.PRIVATE_THREAD:
            return channel | payloads.thread(self.id, self.parent_id)
        return self.overwritten | channel

    @property
    def overwritten(self) -> Json:
        """The channel that carries the permissions: itself, or a thread's parent."""
        allow, deny = self.permissions & ~INVITED_WITH, INVITED_WITH & ~self.permissions
        overwrite = {"id": str(self.id), "type": 0, "allow": str(allow), "deny": str(deny)}
        voice = self.kind is Kind.VOICE
        return {
            "id": str(self.parent_id if self.kind is Kind.PRIVATE_THREAD else self.id),
            "guild_id": str(self.id),
            "type": _CHANNEL_TYPES[Kind.VOICE] if voice else 0,
            "name": "cards",
            "position": 0,
            "permission_overwrites": [overwrite],
        } | ({"bitrate": 64_000, "user_limit": 0} if voice else {})

    @property
    def guild(self) -> Json:
        """The bot is told nothing of a private thread that it is not in."""
        joined = self.channel | {"member": payloads.bot_in_thread(self.id)}
        return payloads.guild(self.id, [self.overwritten], [joined] if self.bot_in_thread else [])
