"""What is known of interaction tokens, apart from their age."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.trouble import Trouble, Undelivered, sorted_errors

_DEAD_REMEMBERED = 2000


class Tokens:
    """One token can serve a reply, a table and a panel, so what one of them learns is shared."""

    def __init__(self) -> None:
        self.unanswered: set[str] = set()
        """Discord takes no follow-up through these until their interaction is acknowledged."""
        self._dead: OrderedDict[str, None] = OrderedDict()

    @contextmanager
    def using(self, token: str) -> Iterator[None]:
        """Around a request through `token`. A dead one never reaches Discord again."""
        if token in self._dead:
            raise Undelivered(Trouble.TOKEN_DEAD, "as Discord said before")
        try:
            with sorted_errors():
                yield
        except Undelivered as error:
            if error.trouble in (Trouble.TOKEN_DEAD, Trouble.TOO_LATE):
                self._dead[token] = None
                if len(self._dead) > _DEAD_REMEMBERED:
                    self._dead.popitem(last=False)
            raise
