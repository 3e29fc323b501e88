"""The public pad, and the private pages that go with it."""

from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.doubts import doubts
from bot.features.scorepad.pad import NOBODY, Entry, Pad, Slip
from bot.features.scorepad.words import rules_name, side_label, side_name
from bot.model.forms import MOST_FIELDS, MOST_OPTIONS
from bot.model.names import isolated
from bot.model.parts import LABEL_FITS, Button, Menu, Option, Screen, Style, lines, row, rows
from bot.ui.controls import Do, control
from bot.ui.pictures import scores_image
from renders.wording import clipped, counted, figure, hand_of_game, listed, which_hand

THROWN_AWAY: Screen = ["This scorepad was thrown away."]


def pad_screen(pad: Pad, series: str = "") -> Screen:
    done, more = pad.counted, Button("More", control(PadDo.MORE, pad.id))
    correct = Button("Correct", control(PadDo.HAND, pad.id)) if done else None
    sheet: Screen = [scores_image(pad.sheet(done - 1), pad.names)] if done else []
    if won := pad.winners:
        verb = "share the win" if won[1:] else "win" if pad.sides < len(pad.players) else "wins"
        return [
            f"### Scorepad: {listed([side_name(pad, side) for side in won])} {verb}",
            *sheet,
            lines(_standing(pad), series, doubts(pad, done - 1), "-# This game is in `/record`."),
            *row(correct, Button("New scorepad", control(PadDo.NEW)), more),
        ]
    return [
        *sheet,
        doubts(pad, *range(max(done - 1, 0), done + 1)),
        lines(
            f"### Scorepad: {hand_of_game(pad.rules, done).lower()}",
            _standing(pad) if done else "",
            _minimum(pad),
            _still_wanted(pad, done),
        ),
        *_hand_controls(pad, done, correct, more),
        f"-# {rules_name(pad)}. Any player can keep score.",
    ]


def hand_screen(pad: Pad, number: int, notice: str = "") -> Screen:
    """Private: any one hand, to look at or to change."""
    reached = [n for n in range(len(pad.hands) + 1) if pad.has_reached(n)]
    first = max(min(number - MOST_OPTIONS // 2, len(reached) - MOST_OPTIONS), 0)
    hands = tuple(Option(f"Hand {n + 1}", str(n)) for n in reached[first : first + MOST_OPTIONS])
    complete = number < pad.counted
    return [
        lines(
            f"### {which_hand(pad.sheet(number)) if complete else hand_of_game(pad.rules, number)}",
            notice,
            "Press a side to correct its score." if complete else _still_wanted(pad, number),
            doubts(pad, number),
        ),
        scores_image(pad.sheet(number), pad.names) if complete else "",
        *_hand_controls(pad, number),
        Menu("Another hand…", control(PadDo.HAND, pad.id), hands) if hands[1:] else "",
    ]


def unreadable_screen(pad: Pad, slip: Slip, faults: str) -> Screen:
    return [
        lines("### That is not on the pad yet", "What you typed is kept.", faults),
        *row(Button("Fix it", control(PadDo.FORM, pad.id, *slip), Style.MAIN)),
    ]


def crossed_screen(pad: Pad, slip: Slip, mine: dict[int, Entry]) -> Screen:
    """`mine` has the sides for which something else was entered while the form was open."""

    def total(side: int, entry: Entry) -> str:
        return figure(pad.score(slip.hand, side, entry).total)

    theirs = pad.hand(slip.hand).entries
    both = (
        f"**{side_name(pad, side)}**: the pad has {total(side, theirs[side])}, "
        f"and yours makes {total(side, entry)}."
        for side, entry in mine.items()
    )
    return [
        lines(f"### Hand {slip.hand + 1} was written on while you typed", *both),
        *row(
            Button("Use mine", control(PadDo.USE_MINE, pad.id, *slip, pad.revision), Style.MAIN),
            Button("Keep the pad’s", control(PadDo.KEEP_THEIRS, pad.id, *slip)),
        ),
    ]


def more_screen(pad: Pad, notice: str = "") -> Screen:
    ending, left_out = None, ""
    if pad.stopped_after:
        ending = Button("Carry on playing", control(PadDo.CARRY_ON, pad.id))
    elif (done := pad.counted) and not pad.winners:
        finish = control(PadDo.FINISH, pad.id, done, pad.begun)
        ending = Button(f"Finish after hand {done}", finish)
        if pad.begun > done:
            which = (
                f"hands {done + 1} to {pad.begun}" if pad.begun > done + 1 else f"hand {done + 1}"
            )
            left_out = f"⚠️ Finishing now leaves out {which}. {_still_wanted(pad, done)}"
    return [
        lines("### Scorepad", notice, f"{rules_name(pad)}, {counted(pad.counted, 'hand')} scored."),
        left_out,
        *row(ending, Button("New scorepad", control(PadDo.NEW))),
        *row(Button("Throw it away", control(PadDo.THROW_AWAY, pad.id), Style.DANGER)),
    ]


def throw_away_screen(pad: Pad) -> Screen:
    book = ", and the game leaves the record book" if pad.winners else ""
    return [
        f"### Throw this scorepad away?\nIts scores are deleted for good{book}.",
        *row(
            Button("Throw it away", control(PadDo.THROW_AWAY_NOW, pad.id), Style.DANGER),
            Button("Keep it", control(Do.DISMISS)),
        ),
    ]


def _standing(pad: Pad) -> str:
    totals = enumerate(pad.totals(pad.counted))
    return lines(*(f"{side_name(pad, side)}: **{figure(total)}**" for side, total in totals))


def _minimum(pad: Pad) -> str:
    minimums = pad.minimums
    if len(set(minimums)) == 1:
        return f"First meld: **{minimums[0]:,}** points."
    each = (f"**{points:,}** for {side_name(pad, side)}" for side, points in enumerate(minimums))
    return f"First meld: {', '.join(each)}."


def _still_wanted(pad: Pad, number: int) -> str:
    hand = pad.hand(number)
    if not hand.entries:
        return "When the hand is over, say who went out and score each side."
    sides = [side_name(pad, side) for side in range(pad.sides) if side not in hand.entries]
    asking = hand.went_out is None and any(entry.typed for entry in hand.entries.values())
    wanted = [*sides, *(["who went out"] if asking else [])]
    return f"Still to enter: {'; '.join(wanted)}." if wanted else ""


def _hand_controls(pad: Pad, number: int, *others: Button | None) -> Screen:
    hand = pad.hand(number)

    def side_button(side: int) -> Button:
        form, label = control(PadDo.FORM, pad.id, *Slip(number, side)), side_label(pad, side)
        if side not in hand.entries:
            return Button(clipped(f"Score {label}", LABEL_FITS), form, Style.MAIN)
        points = figure(pad.score(number, side, hand.entries[side]).total)
        return Button(f"{clipped(label, LABEL_FITS - 2 - len(points))}: {points}", form)

    def totals_button(first: int) -> Button:
        last = min(first + MOST_FIELDS, pad.sides)
        label = "Totals only" if pad.sides <= MOST_FIELDS else f"Totals {first + 1}–{last}"
        return Button(label, control(PadDo.FORM, pad.id, *Slip(number, first, totals=1)))

    endings = {seat: f"{isolated(name.display)} went out" for seat, name in enumerate(pad.names)}
    endings[NOBODY] = "Nobody went out"
    options = (Option(text, str(n), chosen=n == hand.went_out) for n, text in endings.items())
    menu = control(PadDo.WENT_OUT, pad.id, number, str(hand.went_out))
    return [
        Menu("Who went out?", menu, tuple(options)),
        *rows(map(side_button, range(pad.sides))),
        *row(*map(totals_button, range(0, pad.sides, MOST_FIELDS)), *others),
    ]
