"""Writing a hand's scores on the pad, and correcting them."""

from dataclasses import dataclass

from bot.discord_io.feature import Feature, OnClick
from bot.discord_io.request import Request
from bot.features.scorepad import queries, screens, slips
from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import NOBODY, Draft, Pad, Slip
from bot.features.scorepad.pads import Pads, keep_token
from bot.features.scorepad.sums import Unreadable
from bot.model.parts import Screen
from bot.runtime.errors import Refusal
from bot.storage.database import Database

_NOT_REACHED = "That hand is not part of the game as the pad now has it. `/scorepad` shows it."
_FINISHED = (
    "The game was finished before this hand. If it goes on, press **Carry on playing** under "
    "**More**, or correct the scores."
)


@dataclass
class Scoring(Feature):
    db: Database
    pads: Pads

    @OnClick(PadDo.HAND)
    async def show_hand(self, request: Request, pad_id: int) -> None:
        pad = await self.pads.get(request, pad_id)
        number = _chosen(request, otherwise=max(pad.counted - 1, 0))
        _require_reached(pad, number)
        await request.reply.show(screens.hand_screen(pad, number))

    @OnClick(PadDo.FORM)
    async def open_form(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int
    ) -> None:
        pad, slip = await self.pads.get(request, pad_id, to_write=True), Slip(hand, side, totals)
        _require_side(pad, side)
        _require_reached(pad, hand)
        entry = None if totals else pad.hand(hand).entries.get(side)
        draft = await queries.draft(self.db.rows, pad_id, request.person.id, slip)
        draft = draft or Draft(entry.typed if entry else {}, pad.revision)
        await request.reply.ask(slips.form(pad, slip, draft))

    @OnClick(PadDo.ENTER)
    async def enter(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int, seen: int
    ) -> None:
        pad, slip = await self.pads.get(request, pad_id), Slip(hand, side, totals)
        _require_side(pad, side)
        answers = request.answers
        typed = {name: answers.text(name) for name in slips.field_names(pad, slip)}
        await self._write(request, pad_id, slip, Draft(typed, seen))

    @OnClick(PadDo.USE_MINE)
    async def use_mine(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int, seen: int
    ) -> None:
        slip = Slip(hand, side, totals)
        draft = await queries.draft(self.db.rows, pad_id, request.person.id, slip)
        if draft is None:
            raise Refusal("That has been settled already. `/scorepad` shows the pad.")
        await self._write(request, pad_id, slip, draft._replace(seen=seen))

    @OnClick(PadDo.KEEP_THEIRS)
    async def keep_theirs(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int
    ) -> None:
        async with self.db.transaction() as tx:
            queries.drop_draft(tx, pad_id, request.person.id, Slip(hand, side, totals))
        await request.reply.show(["The pad stays as it is."])

    @OnClick(PadDo.WENT_OUT)
    async def went_out(self, request: Request, pad_id: int, number: int, shown: str) -> None:
        async with self.pads.locks[pad_id]:
            async with self.pads.edit(request, pad_id) as (pad, _):
                _require_reached(pad, number)
                seat = _chosen(request, otherwise=len(pad.players))
                if not NOBODY <= seat < len(pad.players):
                    raise Refusal("Choose who went out from the menu.")
                hand = pad.to_write_on(number)
                crossed = str(hand.went_out) != shown and hand.went_out != seat
                if not crossed:
                    hand.went_out = seat
                keep_token(request, pad)
            await self.pads.show_change(request, pad, screens.hand_screen(pad, number))
        if crossed:
            await request.tell(
                f"Someone else has just said how hand {number + 1} ended, and that stands. "
                "If it is wrong, choose again."
            )

    async def _write(self, request: Request, pad_id: int, slip: Slip, draft: Draft) -> None:
        async with self.pads.locks[pad_id]:
            async with self.pads.edit(request, pad_id) as (pad, tx):
                obstacle = _enter(pad, slip, draft)
                if not obstacle:
                    keep_token(request, pad)
                if obstacle and any(draft.typed.values()):
                    queries.keep_draft(tx, pad_id, request.person.id, slip, draft)
                else:
                    queries.drop_draft(tx, pad_id, request.person.id, slip)
            if obstacle:
                await request.reply.show(obstacle)
            else:
                page = screens.hand_screen(pad, slip.hand, "That is on the pad.")
                await self.pads.show_change(request, pad, page)


def _enter(pad: Pad, slip: Slip, draft: Draft) -> Screen | None:
    """Write the form on the pad, or else say what is in the way."""
    if not pad.has_reached(slip.hand):
        return screens.unreadable_screen(pad, slip, _FINISHED if pad.winners else _NOT_REACHED)
    try:
        entries = slips.read(pad, slip, draft.typed)
    except Unreadable as faults:
        return screens.unreadable_screen(pad, slip, str(faults))
    there = pad.hand(slip.hand).entries
    crossed = {
        side: entry
        for side, entry in entries.items()
        if side in there and there[side].revision > draft.seen and there[side].score != entry.score
    }
    if crossed:
        return screens.crossed_screen(pad, slip, crossed)
    pad.revision += 1
    for side, entry in entries.items():
        entry.revision = pad.revision
        pad.to_write_on(slip.hand).entries[side] = entry
    return None


def _chosen(request: Request, *, otherwise: int) -> int:
    try:
        return int(request.choice or "")
    except ValueError:
        return otherwise


def _require_reached(pad: Pad, number: int) -> None:
    if number < 0 or not pad.has_reached(number):
        raise Refusal(_FINISHED if pad.winners else _NOT_REACHED)


def _require_side(pad: Pad, side: int) -> None:
    if side >= pad.sides:
        raise Refusal("That side is not on this scorepad.")
