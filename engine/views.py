"""What may be known. `TableView` has no field for a hidden card; `SeatView` adds one seat's own."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.events import Event
from engine.melds import Books, Melds
from engine.rules import Rules
from engine.scoring import SideScore, winners


class Phase(StrEnum):
    DRAW = "draw"
    """Draw, or take the pile."""
    PLAY = "play"
    """Meld, then discard."""


class Consent(StrEnum):
    """Where "May I go out?" stands this turn."""

    NOT_ASKED = "not asked"
    WAITING = "waiting"
    GIVEN = "given"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class SeatStatus:
    cards: int
    """How many cards they hold, not counting a foot still on the table."""
    in_foot: bool = False
    played_from_foot: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    melds: Melds = ()
    red_threes: int = 0

    @property
    def books(self) -> Books:
        return Books.among(self.melds)


@dataclass(frozen=True, slots=True)
class Outcome:
    went_out: int | None
    """The seat that went out, or None if the stock ran out."""
    scores: tuple[SideScore, ...]


@dataclass(frozen=True, slots=True)
class TableView:
    """One hand of the game, as a watcher sees it."""

    rules: Rules
    number: int
    """Which hand of the game this is, from 0."""
    carried: tuple[int, ...]
    """Each side's score before this hand."""
    players: tuple[SeatStatus, ...]
    sides: tuple[Side, ...]
    stock: int
    first_up: Card
    pile: tuple[Card, ...]
    """Bottom first."""
    turn: int
    phase: Phase = Phase.DRAW
    consent: Consent = Consent.NOT_ASKED
    unanswered: tuple[int, ...] = ()
    """The partners still to answer "May I go out?"."""
    turns_played: int = 0
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def to_act(self) -> int:
        """The seat whose move the hand is waiting for."""
        return self.unanswered[0] if self.unanswered else self.turn

    def minimum(self, side: int) -> int:
        return self.rules.minimum(self.number, self.carried[side])

    @property
    def last_turn(self) -> bool:
        """Whether the stock is so short that the hand ends with this turn."""
        return self.rules.ends_on(self.stock)

    @property
    def pile_on_offer(self) -> tuple[Card, ...]:
        """The cards that taking the pile would bring, the top one last."""
        return self.pile[-self.rules.pile_take :] if self.rules.pile_take else self.pile

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's score, this hand included once it is over."""
        if not self.outcome:
            return self.carried
        return tuple(c + s.total for c, s in zip(self.carried, self.outcome.scores, strict=True))

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides with the highest total if the game is over; otherwise none."""
        return winners(self.rules, self.number, self.totals) if self.outcome else ()


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat may know."""

    table: TableView
    seat: int
    held: tuple[Card, ...]
    """Sorted by rank."""
    fresh: tuple[Card, ...] = ()
    """The held cards that arrived since this seat's last discard, or with and since its draw."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def side(self) -> int:
        return self.table.rules.side_of(self.seat)

    @property
    def melds(self) -> Melds:
        table = self.table
        return table.sides[table.rules.side_of(self.seat)].melds

    @property
    def minimum(self) -> int:
        return self.table.minimum(self.side)

    @property
    def in_foot(self) -> bool:
        return self.table.players[self.seat].in_foot
