"""What a table is waiting for. This is the stored shape, so a new field needs a default."""

from pydantic import BaseModel


class Limit(BaseModel):
    """How long one person has before a computer takes over."""

    since: float
    """The limit holds only while this equals `Wait.since`."""
    pace: str = ""
    """The pace whose patience it was given."""
    due: float = 0
    warning: float = 0
    """When they are reminded. Like `due`, it is a reading of the bot's `Clock`."""
    nights: list[tuple[float, float]] = []
    """The start and end of each stretch of quiet hours before `due`, as such readings too."""
    warned: bool = False
    heeded: bool = False
    """They have answered the reminder."""
    graced: bool = False
    """It has been put off for someone who came just in time."""
    shown: int = 0
    """`due` as people are told it: in wall time, and up to a minute early."""


class StoppedLimit(BaseModel):
    """A limit that is not running, and goes on from here if its seat is awaited again."""

    seat: int
    limit: Limit
    left: float
    """The seconds that it had left, not counting quiet hours."""


class Wait(BaseModel):
    """What the table is waiting for, and how far its patience has run."""

    cue: str = ""
    since: float = 0
    """When the wait began, or last went on after a break."""
    waited: float = 0
    """Seconds of the friendly pace's patience that were used up before `since`."""
    halted: bool = False
    """The game is paused or shelved."""
    seats: list[int] = []
    """Those that have been awaited so far."""
    answered: bool = False
    """The player has clicked something since."""
    aware: list[int] = []
    """Between hands or in a lobby, the people who need no ping, or no more of one."""
    told: dict[int, float] = {}
    """Where the bot cannot post, by seat: when its person was told that they are awaited."""
    ping_due: bool = False
    overdue: bool = False
    limits: dict[int, Limit] = {}
    """By seat."""
    stopped: list[StoppedLimit] = []
    skew: float = 0
    """Added to a reading of the bot's `Clock`, it gives wall time."""
    quiet_ends: float = 0
    """The reading at which a ping that quiet hours may be holding back can go."""

    def restart(self, now: float, *, sparing: str | None = None) -> None:
        """Give everyone the whole wait again, except for the limits of the pace that is spared."""
        self._renew([limit for limit in self._holding() if limit.pace == sparing], now)
        self.waited = 0

    def carry_over(self, now: float) -> None:
        """Move `since` up to now, and leave every limit as it is."""
        self._renew(self._holding(), now)

    def forget(self, seat: int) -> None:
        """The seat's next person owes nothing for the time that its last one took."""
        self.told.pop(seat, None)
        if seat in self.seats:
            self.seats.remove(seat)
            self.waited = 0
        self.stopped = [each for each in self.stopped if each.seat != seat]

    def _holding(self) -> list[Limit]:
        limits = (*self.limits.values(), *(each.limit for each in self.stopped))
        return [limit for limit in limits if limit.since == self.since]

    def _renew(self, limits: list[Limit], now: float) -> None:
        self.since = now
        for limit in limits:
            limit.since = now
