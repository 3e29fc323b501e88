"""Where one of the bot's messages is, and how it can be edited."""

from pydantic import BaseModel, Field

from bot.runtime.clock import wall_time

WARN_BEFORE_TOKEN_DIES = 45


class Posted(BaseModel, frozen=True):
    """A message of ours, and the interaction token (if any) that can edit it."""

    channel_id: int
    message_id: int | None = None
    """None for a panel that is still to be sent through the token."""
    token: str | None = Field(default=None, repr=False)
    expires: float = 0
    """When the token dies, in wall time."""
    token_only: bool = False
    """It is where the bot is not, so Discord would refuse any request by the channel's route."""

    def reached(self, *, by_channel: bool) -> "Posted":
        """Whether the bot is in a message's channel can change, so its owner says at each use."""
        return self.model_copy(update={"token_only": not by_channel})

    @property
    def in_reach(self) -> bool:
        return self.has_token or not self.token_only

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.expires > wall_time()

    @property
    def fresh_for(self) -> float:
        """Seconds until a panel must say that it has stopped updating."""
        return self.expires - wall_time() - WARN_BEFORE_TOKEN_DIES

    @property
    def stale(self) -> bool:
        return self.fresh_for < 0.01  # A timer can ring that much before its time.
