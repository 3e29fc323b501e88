"""A game with its people. This is the stored shape, so a new field needs a default."""

import hashlib
import secrets
from collections import Counter
from enum import StrEnum

from pydantic import BaseModel, Field, InstanceOf

from bot.model import hinted
from bot.model.draft import Draft
from bot.model.kinds import Details, GameKind
from bot.model.place import Place, Venue
from bot.model.rights import Ownership
from bot.model.wait import Wait
from engine.events import Discarded
from engine.game import Game
from engine.rules import Rules
from renders.names import Name


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"
    OVER = "over"
    """Played to a winner."""
    ENDED = "ended"
    """Stopped early, or a lobby that closed."""


class Pace(StrEnum):
    FRIENDLY = "friendly"
    TIMED = "timed"
    RELAXED = "relaxed"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """A computer plays until they click anything."""
    LEFT = "left"
    """A computer has the seat, under its own name, until they ask for it back."""


class Holder(StrEnum):
    """Who has a seat, or had it."""

    PERSON = "person"
    COMPUTER = "computer"
    FORMER = "former"
    """A person whose seat has gone to another. No name is kept for their moves."""


class News(StrEnum):
    LEFT = "left"
    BACK = "back"
    SAT = "sat"
    PAUSED = "paused"
    RESUMED = "resumed"


class Act(StrEnum):
    REMOVED = "removed"
    REPLACED = "replaced"
    RESUMED = "resumed"
    PACED = "paced"


class Person(BaseModel):
    id: int
    name: str
    username: str

    @property
    def names(self) -> Name:
        return Name(self.name, self.username)


class Deed(BaseModel):
    """News of people who may have no seat. It is dropped once it is old."""

    act: Act
    by: Person
    to: Person | None = None
    turn: int
    """After how many turns of the game."""


class Handover(BaseModel):
    """A seat was this holder's until so many events of that hand had happened."""

    hand: int
    events: int
    holder: Holder


class Seat(BaseModel):
    computer: str = ""
    """The name of the computer that plays here when no person does."""
    person: Person | None = None
    presence: Presence = Presence.HERE
    missed: int = 0
    """Turns in a row that were played for them."""
    ready: bool = False
    """Has pressed Next hand."""
    votes_to_end: bool = False
    draft: Draft = Field(default=Draft(), repr=False)
    hint: tuple[int, str] = Field(default=(0, ""), repr=False)
    """The step of the game at which they last asked for a hint, and the hint."""
    hinted_move: str = Field(default="", repr=False)
    """The move that the hint names, as in a record."""
    hints_seen: dict[int, list[int]] = {}
    """By hand, after how many of its plays they were shown each hint."""
    own_steps: list[tuple[int, int]] = []
    """The first and last step of each stretch in which they made this seat's moves themselves."""
    relieved: bool = True
    """A computer has moved for this seat since they last did."""
    handovers: list[Handover] = []
    """Oldest first."""
    news: dict[News, int] = {}
    """What its person did that the others are told of, and after how many turns of the game."""

    def holder_at(self, hand: int, event: int) -> Holder:
        """Whose the seat was at that event of that hand."""
        for each in self.handovers:
            if (each.hand, each.events) > (hand, event):
                return each.holder
        return self.holder

    @property
    def holder(self) -> Holder:
        return Holder.PERSON if self.sitter else Holder.COMPUTER

    def vacated(self) -> "Seat":
        """As a computer's seat, without the person who had it."""
        former = {"holder": Holder.FORMER}
        handovers = [
            each.model_copy(update=former) if each.holder is Holder.PERSON else each
            for each in self.handovers
        ]
        return Seat(computer=self.computer, handovers=handovers)

    def note_hint(self, shown: Game) -> None:
        seen = self.hints_seen.setdefault(len(shown.logs) - 1, [])
        if (plays := hinted.plays_in(shown.logs[-1])) not in seen:
            seen.append(plays)

    def note_own_move(self, step: int) -> None:
        first = step if self.relieved else self.own_steps.pop()[0]
        self.own_steps.append((first, step))
        self.relieved = False

    @property
    def here(self) -> bool:
        return self.person is not None and self.presence is Presence.HERE

    @property
    def sitter(self) -> Person | None:
        """The person whose seat this is, even if they are away."""
        return None if self.presence is Presence.LEFT else self.person


class SeatRequest(BaseModel):
    person: Person
    seat: int


class Removal(BaseModel):
    """Someone who was removed from a game under way."""

    seat: int
    turns: int
    """How many of the seat's turns they had played."""
    person: Person | None = None
    """Kept for as long as the seat's result may be theirs."""
    by_moderator: bool = False
    was_ahead: bool = False
    """The opener removed them while they led the opener, which must not cost them the result."""


FORMER = Person(id=0, name="A former player", username="")


def new_id() -> int:
    """Random, so that a button from a lost or restored database cannot name something else."""
    return 10**11 + secrets.randbelow(9 * 10**11)


class Room(BaseModel):
    id: int = Field(default_factory=new_id)
    kind: InstanceOf[GameKind] = Field(default=GameKind(), exclude=True)
    details: InstanceOf[Details] = Field(default=Details(), exclude=True)
    status: Status = Status.LOBBY
    game: InstanceOf[Game] = Field(default=Game(Rules.of()), exclude=True, repr=False)
    seats: list[Seat] = []
    guild_id: int | None = None
    channel_id: int | None = None
    """Where a shared game is played."""
    venue: Venue = Venue.SERVER
    number: int = 1
    """Tells it from the other open tables of its channel."""
    shares_channel: bool = False
    """Its channel has another open table, or had when this one closed."""
    takes_dms: dict[int, bool] = {}
    """At a table `without_bot`, by user id: True for an installer, and False after a bounce."""
    unreachable: list[int] = []
    """At a table `without_bot`, the seats whose people no ping can reach."""

    host: int
    rules_name: str = ""
    """The saved rule set that it plays by, if it does."""
    level: str = "normal"
    pace: Pace = Pace.FRIENDLY
    hints: bool = False
    """Hints are allowed although several people are playing."""
    sizes: list[tuple[int, int]] = []
    """The (players, sides) a lobby may grow through, smallest first."""

    starts_at: int = 0
    """In wall time, when a lobby calls its people. `Wait.ping_due` says that it has."""

    active_at: float = 0
    """When a person last did anything. Like `Wait.since`, it is a reading of the bot's `Clock`."""
    host_active_at: float = 0
    wait: Wait = Wait()
    paused: bool = False
    seen: dict[int, int] = {}
    """Whose cards each person has been shown in this hand: user id or `alias` to seat."""
    stood_in: list[int] = []
    """Which of this hand's events, by position, a computer brought about in a person's name."""
    seat_request: SeatRequest | None = None
    barred: list[int] = []
    """The people who were removed, from this table or from one that it is a rematch of. Each
    is a user id or an `alias`."""
    removals: list[Removal] = []
    deeds: list[Deed] = []
    closed_because: str = ""
    """With {who} for the names of `ended_by`."""
    ended_by: list[Person] = []
    masked: bool = False
    """People go by their seat numbers, since the server will not have their names."""

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def place(self) -> Place | None:
        """Where its public table is. A private game has none."""
        return Place(self.venue, self.channel_id, self.guild_id) if self.channel_id else None

    @property
    def without_bot(self) -> bool:
        """Its table is where the bot can only answer presses, and people may have no commands."""
        return self.place is not None and not self.place.bot_can_post

    @property
    def has_own_channel(self) -> bool:
        """Its table may post there at will. Any other game is played from its panels alone."""
        return self.place is not None and not self.without_bot and not self.shares_channel

    @property
    def location(self) -> str:
        """Its table's channel, for a sentence. A mention cannot name a group DM."""
        return "your group chat" if self.venue is Venue.GROUP_DM else f"<#{self.channel_id}>"

    @property
    def table_name(self) -> str:
        """A table that is alone in its channel has none."""
        return f"Table {self.number}" if self.shares_channel else ""

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def scheduled(self) -> bool:
        """A lobby whose start time is still to come."""
        return self.status is Status.LOBBY and bool(self.starts_at) and not self.wait.ping_due

    @property
    def people(self) -> list[Person]:
        return [seat.sitter for seat in self.seats if seat.sitter]

    @property
    def deserted(self) -> bool:
        return not any(seat.here for seat in self.seats)

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who have to do something before play goes on."""
        if self.status is not Status.PLAYING or self.paused:
            return []
        if self.game.in_play:
            return [seat for seat in (self.game.table.to_act,) if self.seats[seat].here]
        return [number for number, seat in enumerate(self.seats) if seat.here and not seat.ready]

    @property
    def cue(self) -> str:
        """Changes whenever the game starts to wait for someone else."""
        if not self.game.logs:
            return ""
        table = self.game.table
        moment = "end" if table.outcome else f"{table.to_act}.{table.consent}"
        return f"{table.number}.{table.turns_played}.{moment}"

    @property
    def open_request(self) -> SeatRequest | None:
        """The request for a seat, unless the seat's owner or the asker has since sat down again."""
        asked = self.seat_request
        if asked and self.open and not self.seats[asked.seat].sitter:
            return None if self.has_sitter(asked.person.id) else asked
        return None

    @property
    def ownership(self) -> Ownership:
        owner = self.host if self.kind.multiplayer and self.has_sitter(self.host) else None
        return Ownership(self.channel_id, [person.id for person in self.people], owner)

    def alias(self, user_id: int) -> int:
        """Stands for someone who has erased their data, in what must still hold for them."""
        digest = hashlib.blake2b(f"{self.guild_id} {user_id}".encode(), digest_size=6)
        return -int.from_bytes(digest.digest())

    def is_barred(self, user_id: int) -> bool:
        return bool(self.barred) and (user_id in self.barred or self.alias(user_id) in self.barred)

    def seat_seen_by(self, user_id: int) -> int | None:
        return self.seen.get(user_id, self.seen.get(self.alias(user_id)))

    def has_sitter(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.people)

    def seat_of(self, user_id: int) -> int | None:
        """The seat a person has, or left and may come back to."""
        found = (n for n, s in enumerate(self.seats) if s.person and s.person.id == user_id)
        return next(found, None)

    def own_moves(self, hand: int, seat: int) -> set[int]:
        """The positions of a hand's moves that the seat's person made, and no computer."""
        logs, stretches = self.game.logs, self.seats[seat].own_steps
        first = sum(1 + len(log.moves) for log in logs[:hand]) + 1
        return {
            at
            for at, move in enumerate(logs[hand].moves)
            if move.seat == seat and any(start <= first + at <= end for start, end in stretches)
        }

    def unaided_moves(self, hand: int, seat: int) -> set[int]:
        """The `own_moves` that no hint gave away, for Skill and Review. It replays the hand."""
        hints = self.seats[seat].hints_seen.get(hand, ())
        return self.own_moves(hand, seat) - hinted.given_away(self.game.logs[hand], hints)

    def own_turns(self, number: int) -> int:
        """How many of a seat's turns its person has played."""
        return sum(
            log.moves[at].card is not None
            for hand, log in enumerate(self.game.logs)
            for at in self.own_moves(hand, number)
        )

    def played_by(self, number: int) -> Person | None:
        """Whose result a seat's is: theirs who played half of its turns, even if removed since."""
        turns = self._turns(number).total()
        claims = [(self.seats[number].person, self.own_turns(number))]
        claims += [(each.person, each.turns) for each in self.removals if each.seat == number]
        entitled = [person for person, own in claims if 2 * own >= turns]
        entitled += [
            each.person for each in self.removals if each.seat == number and each.was_ahead
        ]
        return next(filter(None, entitled), None)

    def was_played_by_people(self, number: int) -> bool:
        """Whether people, named or not, played more of a seat's turns than computers did."""
        turns = self._turns(number)
        return 2 * (self.own_turns(number) + turns[Holder.FORMER]) > turns.total()

    def _turns(self, number: int) -> Counter[Holder]:
        return Counter(
            self.seats[number].holder_at(hand, at)
            for hand, log in enumerate(self.game.logs)
            for at, event in enumerate(log.deal.table.events)
            if isinstance(event, Discarded) and event.seat == number
        )

    def working_copy(self) -> "Room":
        copy = Room.model_validate_json(self.model_dump_json())
        copy.kind, copy.details, copy.game = self.kind, self.details, self.game
        return copy
