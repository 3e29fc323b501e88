"""Draw for me.

The panel shows the draw as made, but it is stored only when the player picks or plays a card. So it
is no sign of life, and nobody else can tell that they could not take the pile. Whatever a player
who could take it may do before drawing, such as asking to go out or for a hint, stores no draw.
"""

from dataclasses import replace

from bot.model.room import Room
from bot.ui.taps import shortcuts
from engine import legality
from engine.errors import IllegalMove
from engine.game import Game
from engine.moves import Move, Verb
from engine.views import Consent, Phase, SeatView


def as_if_drawn(room: Room, seat: int) -> Room:
    """The room after that seat's draw, if it has no other move; otherwise the room as it is."""
    game = room.game
    if room.kind.teaches_drawing or not game.in_play or not room.seats[seat].here:
        return room
    if game.table.turn != seat:
        return room
    if unanswered := game.table.unanswered:  # They still see the cards that they asked with.
        game = _with_consent(game, Consent.NOT_ASKED, ())
    if not must_draw(game.view(seat)):
        return room
    drawn = game.play(Move(seat, Verb.DRAW))
    if unanswered:
        drawn = _with_consent(drawn, Consent.WAITING, unanswered)
    return room.model_copy(update={"game": drawn}) if drawn.in_play else room


def as_pressed(room: Room, seat: int, step: int) -> Room:
    """The room as it was shown by the panel whose controls name that step."""
    return as_if_drawn(room, seat) if step == room.game.step + 1 else room


def must_draw(view: SeatView) -> bool:
    if view.table.phase is not Phase.DRAW or view.table.unanswered:
        return False
    try:
        shortcuts.takes(view)
    except IllegalMove:  # A partner's yes may still open the pile, to go out with it.
        return bool(legality.pile_obstacle(view)) or not shortcuts.offers_asking(view)
    return False


def _with_consent(game: Game, consent: Consent, unanswered: tuple[int, ...]) -> Game:
    *earlier, log = game.logs
    table = replace(log.deal.table, consent=consent, unanswered=unanswered)
    return replace(game, logs=(*earlier, replace(log, deal=replace(log.deal, table=table))))
