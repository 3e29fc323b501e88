"""Writing a hand's scores on the pad, and correcting them."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.scorepad import queries, screens, slips
from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import NOBODY, Pad, Slip, SlipDraft
from bot.features.scorepad.pads import Pads
from bot.features.scorepad.questions import draft_mark, question
from bot.model.parts import Screen
from bot.model.sums import Unreadable
from bot.runtime.errors import Refusal
from bot.storage.database import Database

_NOT_REACHED = "That hand is not part of the game as the pad now has it. Look at the latest pad."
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
        def page(pad: Pad) -> Screen:
            number = _chosen(request, otherwise=max(pad.counted - 1, 0))
            _require_reached(pad, number)
            return screens.hand_screen(pad, number)

        await self.pads.open_page(request, pad_id, page)

    @OnClick(PadDo.CORRECT)
    async def correct(self, request: Request, pad_id: int, number: int) -> None:
        """From the record book, whose page stays above as the way back."""
        pad = await self.pads.get(request, pad_id, to_write=True)
        _require_reached(pad, number)
        await self.pads.require_names_shown(request, pad)
        await request.reply.send(screens.hand_screen(pad, number))

    @OnClick(PadDo.FORM)
    async def open_form(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int, seen: int
    ) -> None:
        """`seen` comes from the page that was pressed, which may be older than the pad."""
        pad = await self.pads.get_posted(request, pad_id, to_write=True)
        slip = Slip(hand, side, totals)
        _require_side(pad, side)
        _require_reached(pad, hand)
        entry = None if totals else pad.hand(hand).entries.get(side)
        draft = await queries.draft(self.db.rows, pad_id, request.person.id, slip)
        draft = draft or SlipDraft(entry.typed if entry else {}, seen)
        await request.reply.ask(slips.form(pad, slip, draft))

    @OnClick(PadDo.ENTER)
    async def enter(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int, seen: int
    ) -> None:
        pad, slip = await self.pads.get(request, pad_id), Slip(hand, side, totals)
        _require_side(pad, side)
        answers = request.answers
        typed = {name: answers.text(name) for name in slips.lines_of(pad, slip)}
        async with self.pads.turn(pad_id):
            await self._write(request, pad_id, slip, SlipDraft(typed, seen))

    @OnClick(PadDo.USE_MINE)
    async def use_mine(
        self,
        request: Request,
        pad_id: int,
        hand: int,
        side: int,
        totals: int,
        seen: int,
        mark: str,
        agreed: str,
    ) -> None:
        slip = Slip(hand, side, totals)
        async with self.pads.turn(pad_id):
            draft = await queries.draft(self.db.rows, pad_id, request.person.id, slip)
            if draft is None:
                raise Refusal("That has been settled already, and the pad shows how.")
            if draft_mark(draft) != mark:
                raise Refusal("That question is out of date, so nothing was written.")
            await self._write(request, pad_id, slip, draft._replace(seen=seen), agreed)

    @OnClick(PadDo.KEEP_THEIRS)
    async def keep_theirs(
        self, request: Request, pad_id: int, hand: int, side: int, totals: int, mark: str
    ) -> None:
        slip, user_id = Slip(hand, side, totals), request.person.id
        async with self.db.transaction() as tx:
            draft = await queries.draft(tx.execute_fetchall, pad_id, user_id, slip)
            if draft and draft_mark(draft) == mark:
                queries.drop_draft(tx, pad_id, user_id, slip)
        await request.reply.show(["The pad stays as it is."])

    @OnClick(PadDo.WENT_OUT)
    async def went_out(self, request: Request, pad_id: int, number: int, shown: str) -> None:
        async with self.pads.turn(pad_id):
            async with self.pads.edit(request, pad_id) as (pad, _):
                _require_reached(pad, number)
                seat = _chosen(request, otherwise=len(pad.players))
                if not NOBODY <= seat < len(pad.players):
                    raise Refusal("Choose who went out from the menu.")
                hand = pad.hand(number)
                crossed = str(hand.went_out) != shown and hand.went_out != seat
                if not crossed:
                    pad.write_ending(number, seat)
            await self.pads.show_change(request, pad, screens.hand_screen(pad, number))
        if crossed:
            await request.tell(
                f"Someone else has just said how hand {number + 1} ended, and that stands. "
                "If it is wrong, choose again."
            )

    async def _write(
        self, request: Request, pad_id: int, slip: Slip, draft: SlipDraft, agreed: str = ""
    ) -> None:
        """The caller has the pad's turn."""
        async with self.pads.edit(request, pad_id) as (pad, tx):
            won = pad.winners
            obstacle = _enter(pad, slip, draft, agreed)
            if obstacle and any(draft.typed.values()):
                queries.keep_draft(tx, pad_id, request.person.id, slip, draft)
            else:
                queries.drop_draft(tx, pad_id, request.person.id, slip)
        if obstacle:
            await self.pads.show_page(request, pad, obstacle)
        else:
            page = screens.hand_screen(pad, slip.hand, screens.written(pad, won))
            await self.pads.show_change(request, pad, page)


def _enter(pad: Pad, slip: Slip, draft: SlipDraft, agreed: str) -> Screen | None:
    """Write the form on the pad, or else say what is in the way."""
    if slip.hand not in pad.reached:
        why = _FINISHED if pad.winners else _NOT_REACHED
        return screens.unreadable_screen(pad, slip, draft, why)
    try:
        reading = slips.read(pad, slip, draft.typed)
    except Unreadable as faults:
        return screens.unreadable_screen(pad, slip, draft, str(faults))
    if asked := question(pad, slip, draft, reading, agreed):
        return asked
    pad.write(slip.hand, reading.entries)
    return None


def _chosen(request: Request, *, otherwise: int) -> int:
    try:
        return int(request.choice or "")
    except ValueError:
        return otherwise


def _require_reached(pad: Pad, number: int) -> None:
    if number not in pad.reached:
        raise Refusal(_FINISHED if pad.winners else _NOT_REACHED)


def _require_side(pad: Pad, side: int) -> None:
    if side >= pad.sides:
        raise Refusal("That side is not on this scorepad.")
