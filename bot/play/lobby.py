"""Seating people before a game starts."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from bot.model.kinds import GameKind
from bot.model.room import Person, Room, Seat, Status
from bot.model.rule_sets import RuleSet
from bot.play.actors import Actor, require_lobby, require_welcome
from bot.runtime.errors import Refusal
from engine.errors import RulesError
from engine.game import Game
from engine.rules import MAX_PLAYERS, Rules, default_sides
from renders.names import likeness, told_apart

_PARTNER = "Patsy"
_COMPUTERS = ("Glen", "Herb", _PARTNER, "Dot", "Walt", "Mabel", "Otis", "June", "Ruth", "Earl")


def table_sizes(players: int | None, sides: int | None) -> list[tuple[int, int]]:
    """The (players, sides) that a lobby opened with these options may take."""
    if players:
        return [(players, sides or default_sides(players))]
    if sides:
        return [(n, sides) for n in range(3, MAX_PLAYERS + 1) if n % sides == 0]
    return [(n, default_sides(n)) for n in range(4, MAX_PLAYERS + 1)]


def rules_for(preset: str, settings: dict[str, Any], size: tuple[int, int]) -> Rules:
    try:
        return Rules.of(preset, **settings | {"players": size[0], "sides": size[1]})
    except RulesError as error:
        raise Refusal(str(error)) from None


def seat_host(room: Room, host: Person, rules: Rules) -> None:
    room.game = Game(rules)
    room.seats = [Seat(person=host), *(Seat() for _ in range(rules.players - 1))]


def private_room(kind: GameKind, person: Person, rules: Rules) -> Room:
    """A game of their own as it would be seated, with no cards dealt."""
    room = Room(kind=kind, host=person.id)
    seat_host(room, person, rules)
    seat_computers(room)
    return room


def new_room(
    kind: GameKind,
    host: Person,
    chosen: RuleSet,
    players: int | None,
    sides: int | None,
    level: str,
    hands: int | None = None,
) -> Room:
    """A room that is not yet saved, with its host in the first seat."""
    if not players and not sides:
        players, sides = chosen.settings.get("players"), chosen.settings.get("sides")
    sizes = table_sizes(players, sides)
    room = Room(kind=kind, host=host.id, level=level, sizes=sizes, rules_name=chosen.own_name)
    rules = rules_for(chosen.preset, chosen.settings, sizes[0])
    if hands:
        length = _lasting(rules, hands) | {"target_score": 0}
        rules = rules_for(chosen.preset, chosen.settings | length, sizes[0])
    seat_host(room, host, rules)
    return room


def _lasting(rules: Rules, hands: int) -> dict[str, Any]:
    """A game has as many minimums as hands, also where they follow the score.

    A shorter game then keeps those nearest to a score of 0, and a longer one repeats the last.
    """
    steps = rules.minimum_steps
    first = max(min(sum(step <= 0 for step in steps), len(rules.minimums) - hands), 0)
    minimums = (*rules.minimums[first:], *rules.minimums[-1:] * hands)[:hands]
    return {"minimums": minimums, "minimum_steps": steps and steps_for(hands, steps[first:])}


def steps_for(minimums: int, steps: tuple[int, ...]) -> tuple[int, ...]:
    """Those scores, cut short or carried on at their last stride, to suit so many minimums."""
    while len(steps) < minimums - 1:
        stride = steps[-1] - steps[-2] if len(steps) > 1 else abs(steps[-1]) or 1000
        steps = (*steps, steps[-1] + stride)
    return steps[: minimums - 1]


def again(old: Room, actor: Actor, barred: Iterable[int] = ()) -> Room:
    """A rematch, not yet saved. Everyone keeps their neighbours, and the lead passes on.

    Those who are `barred` are kept out, as are those who were removed from the old game.
    """
    room = _same_seats(old, actor, barred)
    room.seats = [*room.seats[1:], room.seats[0]]
    return room


def with_new_partners(old: Room, actor: Actor, barred: Iterable[int] = ()) -> Room:
    """All but the last seat move round, so four people have each partner once in three games."""

    def sides(seats: list[Seat]) -> set[frozenset[int]]:
        sitting = ([seats[n].person for n in rules.seats_of(side)] for side in range(rules.sides))
        return {frozenset(person.id for person in side if person) for side in sitting}

    room = _same_seats(old, actor, barred)
    rules, (*rest, last) = room.rules, room.seats
    orders = [[*rest[by:], *rest[:by], last] for by in range(1, len(rest))]
    passed_on = [*room.seats[1:], room.seats[0]]
    for one, other in combinations(range(1, rules.players), 2):  # If that would change nothing.
        orders.append(swapped := list(passed_on))
        swapped[one], swapped[other] = swapped[other], swapped[one]
    room.seats = next((each for each in orders if sides(each) != sides(room.seats)), passed_on)
    return room


def _same_seats(old: Room, actor: Actor, barred: Iterable[int]) -> Room:
    number = actor.seat_in(old)
    if old.status is not Status.OVER:
        raise Refusal("That game is not over yet.")
    room = Room(
        kind=old.kind,
        game=Game(old.rules),
        guild_id=old.guild_id,
        number=old.number,
        takes_dms=old.takes_dms.copy(),
        host=actor.person.id,
        level=old.level,
        pace=old.pace,
        hints=old.hints,
        barred=sorted({*old.barred, *barred}),
        rules_name=old.rules_name,
        sizes=[size for size in old.sizes if size[0] >= old.rules.players],
        seats=[Seat(person=seat.sitter, computer=seat.computer) for seat in old.seats],
    )
    if room.is_barred(actor.person.id):
        raise Refusal("You were removed from a later game here, so you cannot have a rematch.")
    for seat in room.seats:
        if seat.person and room.is_barred(seat.person.id):
            seat.person = None
    room.seats[number].person = actor.person
    return room


def change_rules(room: Room, changes: dict[str, Any]) -> None:
    rules = room.rules
    size = {"players": rules.players} if "sides" in changes else {}
    adopt(room, rules.preset, rules.differences() | size | changes)


def adopt(room: Room, preset: str, settings: dict[str, Any]) -> None:
    """Play by these rules. If they name a number of players, the table stops growing."""
    size = (room.rules.players, room.rules.sides)
    if players := settings.get("players"):
        size = (players, settings.get("sides") or default_sides(players))
    rules = rules_for(preset, settings, size)
    if rules.players < len(room.people):
        raise Refusal(f"{len(room.people)} people have joined, so {players} seats are too few.")
    if players:
        room.sizes = [size]
    _reseat(room, rules)


def join(room: Room, actor: Actor) -> None:
    require_lobby(room)
    require_welcome(room, actor.person.id)
    person, room.active_at = actor.person, actor.now
    if room.seat_of(person.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if len(room.people) == len(room.seats):
        larger = [size for size in room.sizes if size[0] > len(room.seats)]
        if not larger:
            raise Refusal(f"This table is full: all {len(room.seats)} seats are taken.")
        _resize(room, larger[0])
    number = next(n for n, seat in enumerate(room.seats) if not seat.person)
    room.seats[number].person = person
    if room.wait.ping_due:  # The others have been called, and this one is evidently here.
        room.wait.aware.append(person.id)


def switch_side(room: Room, actor: Actor) -> None:
    """Move to the next side with a free seat; at a full table, swap with the next side's last."""
    require_lobby(room)
    rules, number = room.rules, actor.seat_in(room)
    sides = [(rules.side_of(number) + step) % rules.sides for step in range(1, rules.sides)]
    free = (n for side in sides for n in rules.seats_of(side) if not room.seats[n].person)
    other = next(free, rules.seats_of(sides[0])[-1])
    room.seats[number], room.seats[other] = room.seats[other], room.seats[number]


def leave(room: Room, number: int) -> None:
    room.seats[number] = Seat(computer=room.seats[number].computer)
    if not room.people:
        room.status, room.closed_because = Status.ENDED, "everyone left"
        return
    _resize(room, next(size for size in room.sizes if size[0] >= len(room.people)))


def seat_computers(room: Room) -> None:
    for seat, name in zip(room.seats, name_computers(room), strict=True):
        seat.computer = name


def name_computers(room: Room) -> list[str]:
    """A computer's name for every seat: Patsy is the host's partner, then Glen, Herb and so on.

    People's seats get one too, for the day they leave. In a rematch each keeps its name.
    """
    host = room.seat_of(room.host) or 0
    order = [(host + step) % len(room.seats) for step in range(1, len(room.seats) + 1)]
    order.sort(key=lambda number: room.seats[number].person is not None)
    called = set(map(likeness, told_apart([person.names for person in room.people])))
    taken = called | {likeness(person.name) for person in room.people}
    spare = sorted(_COMPUTERS, key=lambda name: (likeness(name) in called, likeness(name) in taken))
    names = {
        number: seat.computer
        for number, seat in enumerate(room.seats)
        if seat.computer and likeness(seat.computer) not in taken
    }
    spare = [name for name in spare if name not in names.values()]
    partners = [n for n in room.rules.partners_of(host) if not room.seats[n].person]
    if (
        partners
        and partners[0] not in names
        and _PARTNER in spare
        and likeness(_PARTNER) not in taken
    ):
        names[partners[0]] = _PARTNER
        spare.remove(_PARTNER)
    for number in order:
        if number not in names:
            names[number] = spare.pop(0)
    return [names[number] for number in range(len(room.seats))]


def _resize(room: Room, size: tuple[int, int]) -> None:
    """The same house rules at another size of table."""
    _reseat(room, rules_for(room.rules.preset, room.rules.differences(), size))


def _reseat(room: Room, rules: Rules) -> None:
    room.game = Game(rules)
    seats, moved = (
        room.seats[: rules.players],
        [seat for seat in room.seats[rules.players :] if seat.person],
    )
    seats += [Seat() for _ in range(rules.players - len(seats))]
    room.seats = [moved.pop(0) if moved and not seat.person else seat for seat in seats]
