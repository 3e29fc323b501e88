"""What the engine refuses. Each error's text is a sentence fit to show a player."""


class HandFootError(Exception):
    """The base of every refusal."""


class RulesError(HandFootError):
    """A setting is unknown, out of range, or cannot work with another."""


class NotationError(HandFootError):
    """Text that is not a card or a move."""


class DealError(HandFootError):
    """A deck that does not fit the rules, or a deal at the wrong time."""


class RecordError(HandFootError):
    """A record that is malformed as a whole, whatever its moves are."""


class IllegalMove(HandFootError):
    """A well-formed move that the rules do not allow now."""


class BelowMinimum(IllegalMove):
    """A first meld that is sound but for its points."""

    def __init__(self, points: int, minimum: int) -> None:
        super().__init__(f"Your first meld needs {minimum} points; these cards make {points}.")
        self.points = points
        self.minimum = minimum


class MustKeepCards(IllegalMove):
    """A meld that is sound but for how few cards it leaves in the foot."""
