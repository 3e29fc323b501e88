"""What is asked before a form that could be read is written on the pad."""

import hashlib
import json

from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.doubts import impossible_beside
from bot.features.scorepad.pad import Entry, Pad, Slip, SlipDraft
from bot.features.scorepad.slips import Reading
from bot.model.parts import Button, Screen, Style, lines, row
from bot.ui.controls import control
from renders.wording import figure


def draft_mark(draft: SlipDraft) -> str:
    """Ties a question's buttons to what was typed, since a later form replaces the draft."""
    return _digest(json.dumps(draft.typed, sort_keys=True))


def question(
    pad: Pad, slip: Slip, draft: SlipDraft, reading: Reading, agreed: str
) -> Screen | None:
    """None if there is nothing to ask, or `agreed` is the digest of this very question."""
    there, mine = pad.hand(slip.hand).entries, reading.entries
    crossed = [
        side
        for side, entry in mine.items()
        if side in there and there[side].revision > draft.seen and there[side].score != entry.score
    ]
    doubts = {
        side: [*reading.doubts.get(side, ()), *impossible_beside(pad, slip.hand, side, entry)]
        for side, entry in mine.items()
    }
    doubted = any(doubts.values())
    if not crossed and not doubted:
        return None

    def total(side: int, entry: Entry) -> str:
        return figure(pad.score(slip.hand, side, entry).total)

    def about(side: int) -> str:
        theirs = f"the pad has {total(side, there[side])}, and " if side in there else ""
        return lines(
            f"**{pad.side_name(side)}**: {theirs}yours makes {total(side, mine[side])}.",
            mine[side].read_as and f"-# {mine[side].read_as}",
            *(f"⚠️ {doubt}." for doubt in doubts[side]),
        )

    hand = f"Hand {slip.hand + 1}"
    title = f"{hand} has a newer score" if crossed else f"{hand}: is this right?"
    text = lines(f"### {title}", "Yours is not on the pad yet.", *map(about, mine))
    if agreed == _digest(text):
        return None
    mark = draft_mark(draft)
    write = control(PadDo.USE_MINE, pad.id, *slip, draft.seen, mark, _digest(text))
    fix = Button("Fix it", control(PadDo.FORM, pad.id, *slip, draft.seen), Style.MAIN)
    keep = Button("Keep the pad’s", control(PadDo.KEEP_THEIRS, pad.id, *slip, mark))
    if crossed:
        return [text, *row(fix if doubted else None, Button("Use mine", write), keep)]
    return [text, *row(fix, Button("Yes, write it", write))]


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
