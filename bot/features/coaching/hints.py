"""Hint, and Play the hint."""

from dataclasses import dataclass
from functools import partial

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.coaching import screens
from bot.features.coaching.controls import CoachingDo
from bot.model.draft import WHERE, Draft
from bot.model.kinds import PanelExtras
from bot.model.parts import Button, Style
from bot.model.room import Room
from bot.play import turns
from bot.runtime import workers
from bot.runtime.errors import Refusal
from bot.storage.preferences import PreferenceStore
from bot.ui.controls import control
from bot.ui.forced_draw import as_pressed
from bot.ui.taps.actions import before_discarding
from bot.ui.taps.play import Result
from engine.cards import RANK_OF
from engine.moves import Move
from engine.players import advise
from engine.views import SeatView


@dataclass
class Hints(Feature):
    preferences: PreferenceStore

    @OnClick(CoachingDo.HINT)
    async def hint(self, request: Request, game_id: int, step: int) -> None:
        """Names the expert's move and says why. It plays nothing, and picks nothing."""
        async with request.edit(game_id) as room:
            number = request.actor.playing_seat(room)
        shown = as_pressed(room, number, step)
        if not (notice := _obstacle_at(shown, step, number)):
            view = shown.game.view(number)
            advice = await workers.TURNS.run(advise, view)
            async with request.edit(game_id) as later:
                if later.game.step in (room.game.step, step):
                    later.seats[number].hint = (step, screens.hint_words(view, advice))
                    later.seats[number].hinted_move = str(advice.move)
                    later.seats[number].note_hint(shown.game)
        await request.show_panel(game_id, notice)

    @OnClick(CoachingDo.PLAY_HINT)
    async def play_hint(self, request: Request, game_id: int, step: int, seat: int) -> None:
        """Makes the move that the hint named, whatever is picked. A discard may ask first."""
        confirming = (await self.preferences.of(request.person.id)).confirm_discards
        async with request.edit(game_id) as room:
            if request.actor.playing_seat(room) != seat:
                raise Refusal("That hint is someone else’s. Press **My hand** for your own cards.")
            shown = as_pressed(room, seat, step)
            notice = _obstacle_at(shown, step, seat)
            if not notice and not _standing_hint(shown, seat):
                notice = "Press **Hint** first."
            if not notice:
                decide = partial(_follow, Move.parse(room.seats[seat].hinted_move), confirming)
                await turns.take(room, request.actor, seat, step, decide)
        await request.show_panel(game_id, notice)

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.kind.coached and not _obstacle_at(room, room.game.step, seat):
            extras.advice = _standing_hint(room, seat)
            hint = control(CoachingDo.HINT, room.id, room.game.step)
            extras.buttons.append(Button("Hint", hint, disabled=bool(extras.advice)))
            draft = room.seats[seat].draft
            if extras.advice and not draft.discarding and draft.question in ("", WHERE):
                play = control(CoachingDo.PLAY_HINT, room.id, room.game.step, seat)
                extras.follow = Button("Play the hint", play, Style.GO)


def _follow(move: Move, confirming: bool, view: SeatView, draft: Draft) -> Result:
    if move.card is None:
        return (move,)
    return before_discarding(view, draft, RANK_OF[move.card], confirming=confirming) or (move,)


def _obstacle_at(room: Room, step: int, seat: int) -> str:
    if room.kind.why_no_hints:
        return room.kind.why_no_hints
    if seal := room.kind.seal(room):
        return f"Hints are off until this deal is over for everyone, <t:{seal.until}:R>."
    if len(room.people) > 1 and not room.hints:
        return "Hints are off at this table. Whoever opens a table can allow them in its lobby."
    if room.paused:
        return "The game is paused. Press **Resume** first."
    if room.game.step != step or room.awaited != [seat] or not room.game.in_play:
        return "That hint was for an earlier move, so it did nothing."
    return ""


def _standing_hint(room: Room, seat: int) -> str:
    """The words of the seat's hint, if it has one for this very move."""
    step, words = room.seats[seat].hint
    return words if step == room.game.step else ""
