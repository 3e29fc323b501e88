"""What a table is waiting for. This is the stored shape, so a new field needs a default."""

from pydantic import BaseModel


class Limit(BaseModel):
    """How long one person has before a computer takes over."""

    since: float
    """The `Wait.since` that it was worked out from."""
    due: float = 0
    warning: float = 0
    """When they are reminded. Like `due`, it is a reading of the bot's `Clock`."""
    warned: bool = False
    heeded: bool = False
    """They have answered the reminder."""
    graced: bool = False
    """It has been put off for someone who came just in time."""
    shown: int = 0
    """`due` as people are told it: in wall time, and up to a minute early."""


class Wait(BaseModel):
    """What the table is waiting for, and how far its patience has run."""

    cue: str = ""
    since: float = 0
    answered: bool = False
    """The player has clicked something since."""
    aware: list[int] = []
    """Between hands or in a lobby, the people who need no ping, or no more of one."""
    ping_due: bool = False
    overdue: bool = False
    limits: dict[int, Limit] = {}
    """By seat."""
    skew: float = 0
    """Added to a reading of the bot's `Clock`, it gives wall time."""
    quiet_ends: float = 0
    """The reading at which a ping that quiet hours may be holding back can go."""
