"""Starting a game, taking a turn, and asking for the next hand."""

from collections.abc import Callable, Sequence

from bot.model import names
from bot.model.draft import Draft
from bot.model.room import Room, Status
from bot.play import deadlines, flow, limits
from bot.play.actors import Actor, require_lobby
from bot.runtime.errors import Refusal
from engine.moves import Move, Verb
from engine.views import Phase, SeatView


async def take(
    room: Room,
    actor: Actor,
    seat: int,
    step: int,
    decide: Callable[[SeatView, Draft], Draft | Sequence[Move]],
) -> None:
    """Make the moves, or keep the draft, that `decide` gives for that seat at that step."""
    if actor.seat_in(room) != seat:
        owner = names.bold(room, seat) if seat < len(room.seats) else "someone else"
        raise Refusal(f"That button is for {owner}. Press **My hand** for your own.")
    actor.playing_seat(room)
    if room.paused:
        raise Refusal("The game is paused. Press **Resume** first.")
    if room.game.in_play and (to_act := room.game.table.to_act) != seat:
        raise Refusal(f"It is {names.name(room, to_act)}’s move, so that did nothing.")
    before, game, draft = room.game.step, room.game, room.seats[seat].draft
    draw = Move(seat, Verb.DRAW)
    if ahead := _is_a_draw_ahead(room, step):
        game, draft = game.play(draw), Draft()
    if step != game.step:
        raise Refusal("That button was from an earlier move, so it did nothing.")
    result = decide(game.view(seat), draft)
    # Someone who could take the pile asks before drawing, so everyone must be seen to.
    asking = not isinstance(result, Draft) and result[0].verb is Verb.ASK
    if ahead and not asking:
        await flow.make(room, [draw])
    if isinstance(result, Draft):
        room.seats[seat].draft = result
    else:
        await flow.make(room, result)
    if room.game.step != before:
        room.wait.restart(actor.now)


def _is_a_draw_ahead(room: Room, step: int) -> bool:
    """A panel that has drawn for its player is a step ahead, until they play on it."""
    if step != room.game.step + 1 or not room.game.in_play:
        return False
    return room.game.table.phase is Phase.DRAW and not room.game.table.unanswered


async def ready(room: Room, actor: Actor, dealt: int) -> None:
    """For the hand after the first `dealt`. Once that has been dealt, it changes nothing."""
    seat = room.seats[actor.seat_in(room)]
    between = room.status is Status.PLAYING and not room.game.in_play
    if between and dealt == len(room.game.logs) and seat.here:
        seat.ready = True
        await flow.carry_on(room)


async def start(room: Room, actor: Actor) -> None:
    """The host may, and so may anyone seated once the host has gone quiet."""
    require_lobby(room)
    if not room.has_sitter(actor.person.id) or not deadlines.host_is_gone(room, actor.now):
        minutes = deadlines.HOST_PATIENCE // limits.MINUTE
        after = " after the start time" if room.scheduled else ""
        otherwise = f" If they do nothing for {minutes} minutes{after}, anyone seated can."
        actor.require_host(room, "start the game", otherwise)
    await flow.start(room)
