"""Discord's rate limits for each route and each token, and the headers that tell of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil
from time import monotonic, time

from tests.kit.loopback.line import Call


@dataclass
class Bucket:
    name: str
    size: int
    left: int
    ends: float

    @property
    def reset_after(self) -> float:
        return ceil(max(self.ends - monotonic(), 0) * 1000) / 1000

    @property
    def headers(self) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": self.name,
            "X-RateLimit-Limit": str(self.size),
            "X-RateLimit-Remaining": str(max(self.left, 0)),
            "X-RateLimit-Reset": str(time() + self.reset_after),
            "X-RateLimit-Reset-After": str(self.reset_after),
        }


@dataclass(eq=False)
class Shortage:
    strikes: Callable[[Call], object]
    seconds: float
    left: int
    struck: Call | None = None


@dataclass
class Buckets:
    """A channel has one for each route. A token has one for its first answer and one for the rest.

    Requests are limited only once `size` is set, or by a shortage.
    """

    size: int | None = None
    seconds: float = 0
    """Until a bucket is full again, from the first request that drew on it."""
    emptied: Counter[str] = field(default_factory=Counter)
    """How often, by "callback", "token" or a channel route's name."""
    _open: dict[tuple[str, str], Bucket] = field(default_factory=dict)
    _shortages: list[Shortage] = field(default_factory=list)

    def empty_after(self, strikes: Callable[[Call], object], seconds: float) -> Shortage:
        """The next request that `strikes` accepts is its bucket's last for that long."""
        self._shortages.append(Shortage(strikes, seconds, left=1))
        return self._shortages[-1]

    def empty_before(self, strikes: Callable[[Call], object], seconds: float) -> Shortage:
        """The same, but that request is already one too many."""
        self._shortages.append(Shortage(strikes, seconds, left=0))
        return self._shortages[-1]

    def draw(self, call: Call) -> Bucket | None:
        """The request is refused if that leaves less than nothing."""
        token = call.path.get("token")
        name = "token" if token and call.route != "callback" else call.route
        key, now = (name, token or call.path.get("channel", "")), monotonic()
        bucket = self._open.get(key)
        if shortage := next((s for s in self._shortages if not s.struck and s.strikes(call)), None):
            shortage.struck = call
            bucket = Bucket(name, self.size or 5, shortage.left, now + shortage.seconds)
        elif bucket is None or bucket.ends <= now:
            if self.size is None:
                return None
            bucket = Bucket(name, self.size, self.size, now + self.seconds)
        self._open[key] = bucket
        bucket.left -= 1
        self.emptied[name] += bucket.left == 0
        return bucket
