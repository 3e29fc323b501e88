"""Draw for me.

The panel shows the draw as made, but it is stored only with the player's next click. So it is no
sign of life, and nobody else can tell that they could not take the pile.
"""

from bot.model.room import Room
from bot.ui.taps import shortcuts
from engine import judge
from engine.errors import IllegalMove
from engine.moves import Move, Verb
from engine.views import Phase, SeatView


def as_if_drawn(room: Room, seat: int) -> Room:
    """The room after that seat's draw, if it has no other move; otherwise the room as it is."""
    game = room.game
    if room.kind.teaches_drawing or not game.in_play or not room.seats[seat].here:
        return room
    if game.table.turn != seat or not must_draw(game.view(seat)):
        return room
    drawn = game.play(Move(seat, Verb.DRAW))
    return room.model_copy(update={"game": drawn}) if drawn.in_play else room


def must_draw(view: SeatView) -> bool:
    if view.table.phase is not Phase.DRAW or view.table.unanswered:
        return False
    try:
        shortcuts.takes(view)
    except IllegalMove:  # A partner's yes may still open the pile, to go out with it.
        return bool(judge.pile_obstacle(view)) or not shortcuts.offers_asking(view)
    return False
