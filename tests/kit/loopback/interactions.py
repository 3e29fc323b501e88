"""Commands and clicks, and the messages that each one's token can reach."""

import asyncio
import secrets
from dataclasses import dataclass, field
from time import monotonic

from tests.kit.loopback import payloads
from tests.kit.loopback.commands import SERVER_INSTALL
from tests.kit.loopback.messages import Channel, Message
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.refusals import Refused

TOKEN_LIFE = 15 * 60
FOLLOW_UPS_WITHOUT_THE_BOT = 5


@dataclass(eq=False)
class Interaction:
    """A command or a click, and what became of it."""

    channel: Channel
    user: Json
    data: Json
    clicked: Message | None
    owners: dict[str, str]
    """The installs that let it be made."""
    id: int = field(default_factory=payloads.snowflake)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(160))
    made_at: float = field(default_factory=monotonic)
    expires: float = field(default_factory=lambda: monotonic() + TOKEN_LIFE)
    took: float | None = None
    """Seconds until Discord accepted a first reply, or refused one for being too late."""
    acknowledged: bool = False
    original: Message | None = None
    """The message that its token calls "@original", once it is acknowledged."""
    form: Json | None = None
    """The one that it was answered with."""
    follow_ups: list[Message] = field(default_factory=list)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Set by a form, or the first message written through its token. Deferring does not set it."""

    @property
    def event(self) -> Json:
        event = payloads.interaction(self.id, self.token, self.channel.id, self.user, self.data)
        if self.channel.guild_id is None:
            del event["guild_id"], event["member"]
        event |= self.channel.setting(self.user) | {"authorizing_integration_owners": self.owners}
        return event | ({"message": self.clicked.payload} if self.clicked else {})

    @property
    def metadata(self) -> Json:
        return {
            "id": str(self.id),
            "type": 3 if self.clicked else 2,
            "user": self.user,
            "authorizing_integration_owners": self.owners,
        }

    def require_live_token(self) -> None:
        if not self.acknowledged:
            raise Refused(10015)
        if monotonic() > self.expires:
            raise Refused(50027)

    def require_a_follow_up_left(self) -> None:
        limited = str(SERVER_INSTALL) not in self.owners
        if limited and len(self.follow_ups) >= FOLLOW_UPS_WITHOUT_THE_BOT:
            raise Refused(40094)

    def find(self, name: str, *, clicked_by_id: bool) -> Message:
        """By its id or as "@original". A token reaches only what it has answered with."""
        own = {str(message.id): message for message in self.follow_ups}
        if self.original:
            own["@original"] = self.original
            if clicked_by_id or self.original is not self.clicked:
                own[str(self.original.id)] = self.original
        if name not in own:
            raise Refused(10008)
        return self.channel.find(own[name].id)
