"""The controls for the player whose move it is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from bot.model.draft import GO_OUT, WHERE, Draft
from bot.model.forms import MOST_OPTIONS
from bot.model.parts import (
    LABEL_FITS,
    Button,
    Menu,
    Option,
    Part,
    Row,
    Screen,
    Style,
    capitalised,
    lines,
    row,
    rows,
)
from bot.ui import cardwords
from bot.ui.own_turn import choices, play_labels, turn_prompts, turn_questions
from bot.ui.own_turn.turn_questions import turn_button
from bot.ui.taps import shortcuts
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import Aim
from bot.ui.taps.ways import Ways, ways_to_meld
from bot.ui.taps.wilds import wild_use
from engine import plays
from engine.cards import (
    BLACK_THREE,
    NATURALS,
    RANKS,
    RED_THREE,
    TWO,
    WILD_CARDS,
    WILDS,
    Rank,
    by_rank,
    rank_name,
    rank_symbol,
    spoken,
)
from engine.errors import IllegalMove
from engine.melds import fits
from engine.moves import cards_of
from engine.views import Phase, SeatView
from renders.wording import counted

_ROW_PX, _FACE_PX, _COUNT_PX = 280, 52, 25
"""A row on a phone 360 px wide, a card's button with its gap, and what a count adds to that."""
_FITS_BESIDE_ELSEWHERE = 20


class Turn:
    """Builds the bottom of the panel. `stem` is the start of every control's id.

    A `lean` one has longer rows of cards, for a message that has no room for more rows.
    """

    def __init__(self, view: SeatView, draft: Draft, stem: str, *, lean: bool = False) -> None:
        self.view = view
        self.draft = draft
        self.ahead = draft.ahead(view)
        self.stem = stem
        self.lean = lean
        self._button = partial(turn_button, stem)

    def screen(
        self,
        asker: str = "Your partner",
        last: Sequence[Button] = (),
        offer: Button | None = None,
        *,
        hinted: bool = False,
    ) -> Screen:
        """`last` and `offer` are the panel's own buttons, for the bottom row.

        `hinted` means that Play the hint stands above. That is then the one coloured button.
        """
        screen = self._screen(asker, [button for button in last if not button.disabled], offer)
        return [_uncoloured(part) for part in screen] if hinted else screen

    def _screen(self, asker: str, last: list[Button], offer: Button | None) -> Screen:
        view, draft = self.view, self.draft
        if view.table.unanswered:
            screen = turn_questions.answer(view, asker, self.stem)
        elif draft.discarding:
            screen = turn_questions.unmelded(view, draft, self.stem)
        elif draft.question == WHERE and not (ways := ways_to_meld(view, draft)).refusal:
            screen = turn_questions.where(self.ahead, draft, ways, self.stem)
        elif draft.question == GO_OUT and (play := shortcuts.way_out(view, draft)):
            screen = turn_questions.confirm_going_out(view, play, self.stem)
        elif draft.question in RANKS:
            screen = turn_questions.confirm_discard(view, draft, self.stem)
        elif view.table.phase is Phase.DRAW and not draft.taking:
            return [*self._draw(), *row(*last, self._ask(Style.PLAIN) or offer)]
        else:
            return self._play(last, offer)
        return [*screen, *row(*last)]

    def _draw(self) -> Screen:
        view = self.view
        other = None
        try:
            play = shortcuts.takes(view)[0]
        except IllegalMove as refusal:
            prompt = lines("### Your turn: press Draw", f"-# {refusal}")
            take = Button("Take pile", f"{self.stem}:{Action.TAKE}", disabled=True)
        else:
            taking = turn_prompts.taking(view, play)
            prompt = lines("### Your turn: draw, or take the pile", taking)
            taken = len(view.table.pile_on_offer)
            size = counted(taken, "card") if taken == len(view.table.pile) else f"top {taken}"
            label = play_labels.button(wild_use(view, play), [f"Take pile ({size})", "Take pile"])
            take = self._button(label, Action.TAKE)
            if shortcuts.has_other_takes(view):
                other = self._button("Take it another way…", Action.TAKE_OTHER)
        return [
            lines(
                prompt, turn_prompts.consent(view), f"**Your {counted(len(view.held), 'card')}**"
            ),
            cardwords.faces(view.held),
            *row(self._button("Draw", Action.DRAW, style=Style.MAIN), take, other),
        ]

    def _play(self, last: list[Button], offer: Button | None) -> Screen:
        """Picking a card adds no row and removes none, so each button stays under the finger."""
        view, draft = self.view, self.draft
        shortcut = shortcuts.main_shortcut(view, draft)
        button, spelled = self._shortcut(*shortcut) if shortcut else (None, "")
        main: Row | Menu
        picked = None
        if draft.picks:
            ways = ways_to_meld(view, draft)
            buttons, about = self._for_picks(ways)
            main, picked = Row(tuple(buttons)), (ways, about)
        else:
            main = (
                Row((button,)) if button else self._plays() or Row((self._idle("No cards picked"),))
            )
        ending = self._way_back() or self._ask(Style.PLAIN if button else Style.MAIN) or offer
        return [
            turn_prompts.playing(view, draft, spelled, picked),
            *self._hand(),
            main,
            *([] if draft.taking else [self._discards()]),
            *row(*last, ending),
        ]

    def _plays(self) -> Menu | None:
        """Has the green button's row when there is no such button."""
        view, draft = self.view, self.draft
        if alone := shortcuts.top_card_plays(view, draft):
            title, options = "Meld just its top card…", choices.options(view, alone[:MOST_OPTIONS])
        else:
            offers = shortcuts.wild_shortcuts(view, draft)
            title = "Meld with a wild…" if view.melds else "First meld, with a wild…"
            options = choices.wild_options(self.ahead, offers)
        return Menu(title, f"{self.stem}:{Action.PLAY}", tuple(options)) if options else None

    def _way_back(self) -> Button | None:
        draft = self.draft
        if draft.taking and not draft.waiting:
            return self._button("Back", Action.TAKE_BACK)
        if draft.picks:
            return self._button("Clear", Action.CLEAR)
        return self._button("Take back", Action.TAKE_BACK) if draft.waiting else None

    def _ask(self, style: Style) -> Button | None:
        if not shortcuts.offers_asking(self.view):
            return None
        return self._button("May I go out?", Action.ASK, style=style)

    def _idle(self, label: str) -> Button:
        """Keeps the green button's place."""
        return replace(self._button(label, Action.MELD), disabled=True)

    def _hand(self) -> list[Row]:
        cards = [self._rank(rank, len(held)) for rank, held in by_rank(self.ahead.held).items()]
        if self.lean:
            return rows(cards)
        laid: list[list[Button]] = [[]]
        for card in cards:
            if sum(_FACE_PX + _COUNT_PX * bool(b.by_face) for b in (*laid[-1], card)) > _ROW_PX:
                laid.append([])
            laid[-1].append(card)
        return [each for buttons in laid for each in rows(buttons)]

    def _rank(self, rank: Rank, count: int) -> Button:
        """Picking it changes no label, so no row wraps. The prompt says what is picked."""
        return Button(
            f"{'2 (wild)' if rank == TWO else rank_symbol(rank)} ×{count}",
            f"{self.stem}:{Action.PICK}:{rank}",
            Style.MAIN if self.draft.picked(rank) else Style.PLAIN,
            face=rank,
            by_face=f"×{count}" if count > 1 else "",
        )

    def _for_picks(self, ways: Ways) -> tuple[list[Button], str]:
        """What can be done with the picked cards, and what its label has no room to say."""
        picks, play = self.draft.picks, ways.plays[0]
        if ways.refusal:
            rank, *others = by_rank(picks)
            # Someone who taps a pair may expect Meld here, so that is no place for Discard.
            if others or self.draft.taking or (picks[1:] and shortcuts.can_meld(self.view)):
                return [self._idle("Not a meld yet")], ""
            return [self._button(f"Discard {spoken(rank)}", Action.DISCARD, rank, Style.MAIN)], ""

        told, count = choices.told(self.ahead, play.alone), len(cards_of(play.placements))
        room = _FITS_BESIDE_ELSEWHERE if ways.hides_some else LABEL_FITS
        heads = [f"Meld {counted(count, 'card')}", "Meld"]
        label = play_labels.button(wild_use(self.ahead, play.alone), heads, f"Meld {told}", room)
        if not ways.obvious or len(label) > room:
            label = f"Meld {cardwords.cards_spoken(picks)}…"
            if len(label) > LABEL_FITS:
                label = f"Meld {counted(len(picks), 'card')}…"
            return [self._button(label, Action.WHERE, style=Style.GO)], ""

        plain = count == len(picks) and WILD_CARDS.isdisjoint(picks) and len(by_rank(picks)) == 1
        buttons = [self._button(label, Action.MELD, style=Style.GO)]
        if ways.hides_some:
            buttons.append(self._button("Elsewhere…", Action.WHERE))
        return buttons, self._spelled(
            label, "" if plain or label.startswith(f"Meld {told}") else told, play
        )

    def _shortcut(self, aim: Aim, play: Play) -> tuple[Button, str]:
        """Its button, and a line that names it in full if the label has no room to."""
        whole = Play(play.after + play.placements, taking=play.taking)
        full, use = choices.told(self.view, whole), wild_use(self.view, whole)
        verbs = play_labels.VERBS[aim]
        if aim in (Aim.GO_OUT, Aim.FOOT):
            label = play_labels.button(use, verbs)
            last = plays.left_after(self.ahead, play.placements)
            steps = [f"meld {full}"] if full else []
            steps += [f"discard {cardwords.cards_spoken(last)}"] if play.then_discard else []
            spelled = ", then ".join(steps)
        else:
            count = counted(len(cards_of(whole.placements)), "card")
            label = play_labels.button(use, [f"Meld {count}", *verbs], f"Meld {full}")
            spelled = "" if label.startswith(f"Meld {full}") else full
        button = self._button(label, Action.PLAY, play.key, Style.GO)
        return button, self._spelled(label, spelled, play)

    def _spelled(self, label: str, cards: str, play: Play) -> str:
        """What a button has no room to say, after the start of its label."""
        until = f"set aside until you reach {self.view.minimum}"
        waits = "needs your last card too" if self.view.melds else until
        said = "; ".join(filter(None, [cards, waits if play.waits else ""]))
        verb = next(verb for verb in chain(*play_labels.VERBS.values()) if label.startswith(verb))
        return f"-# **{verb}**: {said}." if said else ""

    def _discards(self) -> Menu:
        view = self.view

        def note(rank: Rank, card: str) -> str:
            if rank in WILDS:
                return f"Wild, {view.rules.values[rank]} points"
            if rank == RED_THREE:
                return f"Blocks the pile; costs {view.rules.red_three_points} points if you keep it"
            if rank == BLACK_THREE:
                return f"Blocks the pile; never melds; {view.rules.values[rank]:,} points"
            on_meld = rank in NATURALS and any(fits(view.rules, m, (card,)) for m in view.melds)
            worth = f"{view.rules.values[rank]} points"
            return f"Plays on your {rank_name(rank, plural=True)}" if on_meld else worth

        options = tuple(
            Option(
                capitalised(rank_name(rank)),
                rank,
                f"{note(rank, cards[0])} · You hold {len(cards)}",
                face=rank,
            )
            for rank, cards in by_rank(view.held).items()
        )
        return Menu("Discard and end your turn…", f"{self.stem}:{Action.DISCARD}", options)


def _uncoloured(part: Part) -> Part:
    """Picked cards keep their colour."""
    if not isinstance(part, Row):
        return part
    return Row(tuple(b if b.face else replace(b, style=Style.PLAIN) for b in part.buttons))
