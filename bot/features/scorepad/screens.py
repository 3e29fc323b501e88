"""The public pad, and the private pages that go with it."""

from itertools import accumulate

from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.doubts import doubts
from bot.features.scorepad.pad import NOBODY, Pad, Slip, SlipDraft
from bot.model.forms import MOST_FIELDS, MOST_OPTIONS
from bot.model.names import isolated
from bot.model.parts import LABEL_FITS, Button, Menu, Option, Screen, Style, lines, row
from bot.ui.controls import Do, control, menu_control
from bot.ui.pictures import scores_image
from bot.ui.record_book import RECORD_BOOK
from renders.wording import clipped, counted, figure, hand_of_game, listed, which_hand

THROWN_AWAY: Screen = ["This scorepad was thrown away."]
_MOST_SIDE_BUTTONS = 3
"""More sides than this are chosen from a menu."""
_CARRYING_ON = "Carrying on takes the game out of the record book until it is finished again."


def pad_screen(pad: Pad, series: str = "", as_of: float | None = None) -> Screen:
    """`as_of` is for where the bot is absent: a copy may get out of its reach, so each is dated."""
    dated = f"-# As of <t:{int(as_of)}:f>. **More** brings it up to date." if as_of else ""
    done, more = pad.counted, Button("More", control(PadDo.MORE, pad.id))
    correct = Button("Correct", control(PadDo.HAND, pad.id)) if done else None
    sheet: Screen = [scores_image(pad.sheet(done - 1), pad.names)] if done else []
    if pad.winners:
        return [
            f"### Scorepad: {_winning(pad)}",
            *sheet,
            lines(
                _standing(pad),
                series,
                _odd_ending(pad),
                _unsaid_endings(pad),
                doubts(pad, done - 1),
                _last_sums(pad, done - 1),
                dated or "-# This game is in `/record`.",
            ),
            *row(
                correct,
                Button("New scorepad", control(PadDo.NEW)),
                RECORD_BOOK if dated else None,
                more,
            ),
        ]
    latest = range(max(done - 1, 0), done + 1)
    return [
        *sheet,
        lines(_unsaid_endings(pad), doubts(pad, *latest), _last_sums(pad, *latest)),
        lines(
            f"### Scorepad: {hand_of_game(pad.rules, done).lower()}",
            _standing(pad) if done else "",
            _minimum(pad),
            _still_wanted(pad, done),
        ),
        *_hand_controls(pad, done, correct, more),
        lines(f"-# {pad.rules_title}. Any player can keep score.", dated),
    ]


def old_copy_screen(pad: Pad, channel_id: int) -> Screen:
    """For a copy in that channel which could not be deleted."""
    where = "further down" if pad.channel_id == channel_id else f"in <#{pad.channel_id}>"
    return [f"-# This scorepad is now {where}."]


def hand_screen(pad: Pad, number: int, notice: str = "") -> Screen:
    """Private: any one hand, to look at or to change."""
    reached = pad.reached
    first = max(min(number - MOST_OPTIONS // 2, len(reached) - MOST_OPTIONS), 0)
    hands = tuple(Option(f"Hand {n + 1}", str(n)) for n in reached[first : first + MOST_OPTIONS])
    complete = number < pad.counted
    short = bool(pad.rules.target_score) and pad.can_carry_on
    return [
        lines(
            f"### {which_hand(pad.sheet(number)) if complete else hand_of_game(pad.rules, number)}",
            notice,
            _how_to_correct(pad, number) if complete else _still_wanted(pad, number),
            "⚠️ Choose who went out: nobody has that bonus yet."
            if complete and pad.hand(number).lacks_ending
            else "",
            _odd_ending(pad),
            _CARRYING_ON if short else "",
            doubts(pad, number),
            _last_sums(pad, number),
        ),
        scores_image(pad.sheet(number), pad.names) if complete else "",
        *_hand_controls(pad, number, _carry_on(pad) if short else None),
        Menu("Another hand…", control(PadDo.HAND, pad.id), hands) if hands[1:] else "",
    ]


def written(pad: Pad, won_before: tuple[int, ...]) -> str:
    changed = won_before and pad.winners and pad.winners != won_before
    return "That is on the pad." + (f" **Now {_winning(pad)}.**" if changed else "")


def unreadable_screen(pad: Pad, slip: Slip, draft: SlipDraft, faults: str) -> Screen:
    return [
        lines("### That is not on the pad yet", "What you typed is kept.", faults),
        *row(Button("Fix it", control(PadDo.FORM, pad.id, *slip, draft.seen), Style.MAIN)),
    ]


def more_screen(pad: Pad, notice: str = "") -> Screen:
    ending, warning = None, ""
    if pad.can_carry_on:
        ending, warning = _carry_on(pad), _CARRYING_ON
    elif (done := pad.counted) and not pad.winners:
        finish = control(PadDo.FINISH, pad.id, done, pad.begun)
        ending = Button(f"Finish after hand {done}", finish)
        if pad.begun > done:
            which = (
                f"hands {done + 1} to {pad.begun}" if pad.begun > done + 1 else f"hand {done + 1}"
            )
            warning = f"⚠️ Finishing now leaves out {which}. {_still_wanted(pad, done)}"
    return [
        lines("### Scorepad", notice, f"{pad.rules_title}, {counted(pad.counted, 'hand')} scored."),
        warning,
        *row(ending, Button("New scorepad", control(PadDo.NEW))),
        *row(Button("Throw it away", control(PadDo.THROW_AWAY, pad.id), Style.DANGER)),
    ]


def thrown_away_above(pad: Pad) -> Screen:
    """Public, when the pad's own message cannot be changed."""
    sides = " against ".join(pad.side_name(side) for side in range(pad.sides))
    return [f"The scorepad above, for {sides}, was thrown away."]


def throw_away_screen(pad: Pad) -> Screen:
    book = ", and the game leaves the record book" if pad.winners else ""
    return [
        f"### Throw this scorepad away?\nIts scores are deleted for good{book}.",
        *row(
            Button("Throw it away", control(PadDo.THROW_AWAY_NOW, pad.id), Style.DANGER),
            Button("Keep it", control(Do.DISMISS)),
        ),
    ]


def _how_to_correct(pad: Pad, number: int) -> str:
    if any(isinstance(entry.score, int) for entry in pad.hand(number).entries.values()):
        return "Correct the totals, or choose a name to give that score in full."
    return "Choose whose score to correct."


def _winning(pad: Pad) -> str:
    won = pad.winners
    verb = "share the win" if won[1:] else "win" if pad.sides < len(pad.players) else "wins"
    return f"{listed([pad.side_name(side) for side in won])} {verb}"


def _carry_on(pad: Pad) -> Button:
    return Button("Carry on playing", control(PadDo.CARRY_ON, pad.id))


def _odd_ending(pad: Pad) -> str:
    """For a finished game whose last hand is not the one that first reached the target."""
    if not (target := pad.rules.target_score) or not pad.winners:
        return ""
    done = pad.counted
    if pad.can_carry_on:
        return f"Nobody has {target:,}, but the game stands as finished after hand {done}."
    if pad.begun > done:
        return f"{target:,} was reached before hand {done + 1}, so that hand is left out."
    by_side = (accumulate(s.total for s in side) for side in zip(*pad.scores(done), strict=True))
    best = enumerate(map(max, zip(*by_side, strict=True)), 1)
    first = next((number for number, total in best if total >= target), done)
    if first < done:
        return f"{target:,} was reached in hand {first}. The hands played after it count too."
    return ""


def _unsaid_endings(pad: Pad) -> str:
    hands = enumerate(pad.hands[: pad.counted], 1)
    if number := next((number for number, hand in hands if hand.lacks_ending), None):
        return f"⚠️ Who went out in hand {number}? Say so under **Correct**, for the bonus."
    return ""


def _last_sums(pad: Pad, *numbers: int) -> str:
    """How the latest form was read, if it was for one of those hands."""
    return lines(
        *(
            f"-# Read for {pad.side_name(side)}: {entry.read_as}."
            for number in numbers
            for side, entry in sorted(pad.hand(number).entries.items())
            if entry.read_as and entry.revision == pad.revision
        )
    )


def _standing(pad: Pad) -> str:
    totals = enumerate(pad.totals(pad.counted))
    return lines(*(f"{pad.side_name(side)}: **{figure(total)}**" for side, total in totals))


def _minimum(pad: Pad) -> str:
    minimums = pad.minimums
    if len(set(minimums)) == 1:
        return f"First meld: **{minimums[0]:,}** points."
    each = (f"**{points:,}** for {pad.side_name(side)}" for side, points in enumerate(minimums))
    return f"First meld: {', '.join(each)}."


def _still_wanted(pad: Pad, number: int) -> str:
    hand = pad.hand(number)
    if not hand.entries:
        return "When the hand is over, say who went out and enter the scores."
    sides = [pad.side_name(side) for side in range(pad.sides) if side not in hand.entries]
    wanted = [*sides, *(["who went out"] if hand.lacks_ending else [])]
    return f"Still to enter: {'; '.join(wanted)}." if wanted else ""


def _hand_controls(pad: Pad, number: int, *others: Button | None) -> Screen:
    hand = pad.hand(number)

    def opens(slip: Slip, *sides: int) -> str:
        seen = max((hand.entries[n].revision for n in sides if n in hand.entries), default=0)
        return control(PadDo.FORM, pad.id, *slip, seen)

    def side_button(side: int) -> Button:
        form, label = opens(Slip(number, side), side), pad.side_label(side)
        if side not in hand.entries:
            is_next = all(earlier in hand.entries for earlier in range(side))
            style = Style.MAIN if is_next else Style.PLAIN
            return Button(clipped(f"Score {label}", LABEL_FITS), form, style)
        points = figure(pad.score(number, side, hand.entries[side]).total)
        return Button(f"{clipped(label, LABEL_FITS - 2 - len(points))}: {points}", form)

    def totals_button(first: int) -> Button:
        last = min(first + MOST_FIELDS, pad.sides)
        some = "The other totals" if first else f"The first {MOST_FIELDS} totals"
        label = "Totals only" if pad.sides <= MOST_FIELDS else some
        return Button(label, opens(Slip(number, first, totals=1), *range(first, last)))

    endings = {seat: f"{isolated(name.display)} went out" for seat, name in enumerate(pad.names)}
    endings[NOBODY] = "Nobody went out"
    options = (Option(text, str(n), chosen=n == hand.went_out) for n, text in endings.items())
    menu = control(PadDo.WENT_OUT, pad.id, number, str(hand.went_out))
    sides = list(map(side_button, range(pad.sides)))
    scoring: Screen = [*row(*sides)]
    if pad.sides > _MOST_SIDE_BUTTONS:
        form = menu_control(PadDo.FORM, pad.id, number)
        choices = tuple(Option(each.label, each.id.removeprefix(form)) for each in sides)
        scoring = [Menu("Enter a score…", form, choices)]
    return [
        Menu("Who went out?", menu, tuple(options)),
        *scoring,
        *row(*map(totals_button, range(0, pad.sides, MOST_FIELDS)), *others),
    ]
