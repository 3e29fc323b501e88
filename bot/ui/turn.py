"""The controls for the player whose move it is."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.draft import GO_OUT, WHERE, Draft
from bot.model.parts import (
    LABEL_FITS,
    ROW_SIZE,
    Button,
    Menu,
    Option,
    Screen,
    Style,
    capitalised,
    lines,
    row,
    rows,
)
from bot.ui import cardwords, choices, turn_prompts, turn_questions
from bot.ui.taps import shortcuts
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import MENU_SIZE, Aim, Shortcuts
from bot.ui.taps.ways import Ways, ways_to_meld
from bot.ui.turn_questions import turn_button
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

_RANKS_ACROSS = 4
"""As many as a phone shows side by side."""
_FITS_BESIDE_ELSEWHERE = 20


class Turn:
    """Builds the bottom of the panel. `stem` is the start of every control's id.

    A `lean` one has longer rows and no shortcuts, for a message that has no room for them.
    """

    def __init__(self, view: SeatView, draft: Draft, stem: str, *, lean: bool = False) -> None:
        self.view = view
        self.draft = draft
        self.ahead = draft.ahead(view)
        self.stem = stem
        self.lean = lean

    def screen(
        self, asker: str = "Your partner", last: Sequence[Button] = (), offer: Button | None = None
    ) -> Screen:
        """`last` and `offer` are the panel's own buttons, for the bottom row."""
        view, draft = self.view, self.draft
        if view.table.unanswered:
            screen = turn_questions.answer(view, asker, self.stem)
        elif draft.discarding:
            screen = turn_questions.unmelded(draft, self.stem)
        elif draft.question == WHERE and not (ways := ways_to_meld(view, draft)).refusal:
            screen = turn_questions.where(self.ahead, draft, ways, self.stem)
        elif draft.question == GO_OUT and (play := shortcuts.way_out(view, draft)):
            screen = turn_questions.confirm_going_out(view, play, self.stem)
        elif draft.question in RANKS:
            screen = turn_questions.confirm_discard(draft.question, self.stem)
        elif view.table.phase is Phase.DRAW and not draft.taking:
            return [*self._draw(), *row(*last, offer)]
        else:
            if draft.waiting:
                offer = self._button("Take back", Action.TAKE_BACK)
            ending = self._button("Clear", Action.CLEAR) if draft.picks else offer
            return [*self._play(), *row(*last, ending)]
        return [*screen, *row(*last)]

    def _button(
        self, label: str, action: Action, value: str = "", style: Style = Style.PLAIN
    ) -> Button:
        return turn_button(self.stem, label, action, value, style)

    def _draw(self) -> Screen:
        view = self.view
        drawing = f"**Draw** gives you {counted(min(view.rules.draw, view.table.stock), 'card')}."
        other = None
        try:
            play = shortcuts.takes(view)[0]
        except IllegalMove as refusal:
            prompt = lines("### Your turn: press Draw", f"-# {refusal}")
            take = Button("Take pile", f"{self.stem}:{Action.TAKE}", disabled=True)
        else:
            taking = turn_prompts.taking(view, play)
            prompt = lines("### Your turn: draw, or take the pile", drawing, taking)
            size = counted(len(view.table.pile_on_offer), "card")
            take = self._button(f"Take pile ({size})", Action.TAKE, style=Style.GO)
            if shortcuts.has_other_takes(view):
                other = self._button("Take it another way…", Action.TAKE_OTHER)
        return [
            lines(
                prompt, turn_prompts.consent(view), f"**Your {counted(len(view.held), 'card')}**"
            ),
            cardwords.faces(view.held),
            *row(self._button("Draw", Action.DRAW, style=Style.MAIN), take, other, self._ask()),
        ]

    def _play(self) -> Screen:
        """Picking a card adds no row and removes none, so each button stays under the finger."""
        view, draft = self.view, self.draft
        ways = ways_to_meld(view, draft) if draft.picks else None
        offers = Shortcuts((), ()) if self.lean else shortcuts.shortcuts(view, draft)
        main, spelled, picked = [self._idle("No cards picked")], "", None
        if offers.buttons:
            main, spelled = self._shortcut(*offers.buttons[0])
        if ways:
            main, about = self._for_picks(ways)
            picked = ways, about
        ranks = [self._rank(rank, len(cards)) for rank, cards in by_rank(self.ahead.held).items()]
        screen: Screen = [
            turn_prompts.playing(view, draft, spelled, picked),
            *rows(ranks, ROW_SIZE if self.lean else _RANKS_ACROSS),
            *row(*main),
        ]
        others = offers.plays[bool(offers.buttons) :]
        if options := tuple(choices.options(self.ahead, others[:MENU_SIZE])):
            screen.append(Menu("Quick melds…", f"{self.stem}:{Action.PLAY}", options))
        if not draft.taking:
            screen.append(self._discards())
        back = (
            self._button("Back", Action.TAKE_BACK) if draft.taking and not draft.waiting else None
        )
        return [*screen, *row(back, self._ask())]

    def _ask(self) -> Button | None:
        if not shortcuts.offers_asking(self.view):
            return None
        return self._button("May I go out?", Action.ASK, style=Style.MAIN)

    def _idle(self, label: str) -> Button:
        """Keeps the green button's place."""
        return replace(self._button(label, Action.MELD), disabled=True)

    def _rank(self, rank: Rank, count: int) -> Button:
        picked = self.draft.picked(rank)
        label = "2★" if rank == TWO else rank_symbol(rank)
        label += f" ✓{picked}" if picked else f" ×{count}"
        # Four buttons with faces fill a phone's row. A + is as wide as a ×, and a ✓ would wrap it.
        return Button(
            label,
            f"{self.stem}:{Action.PICK}:{rank}",
            Style.MAIN if picked else Style.PLAIN,
            face=rank,
            by_face=f"+{picked}" if picked else f"×{count}",
        )

    def _for_picks(self, ways: Ways) -> tuple[list[Button], str]:
        """What can be done with the picked cards, and what its label has no room to say."""
        picks, play = self.draft.picks, ways.plays[0]
        if ways.refusal:
            rank, *others = by_rank(picks)
            # Someone who taps a pair may expect Meld here, so that is no place for Discard.
            if others or self.draft.taking or (picks[1:] and shortcuts.can_meld(self.view)):
                return [self._idle("Not a meld yet")], ""
            return [self._button(f"Discard {spoken(rank)}", Action.DISCARD, rank)], ""
        if not ways.obvious:
            label = _fitting(
                f"Meld {cardwords.cards_spoken(picks)}…", f"Meld {counted(len(picks), 'card')}…"
            )
            return [self._button(label, Action.MELD, style=Style.GO)], ""

        told, count = self._told(play), len(cards_of(play.placements))
        label = _fitting(
            f"Meld {told}",
            f"Meld {counted(count, 'card')}",
            room=_FITS_BESIDE_ELSEWHERE if ways.hides_some else LABEL_FITS,
        )
        plain = count == len(picks) and WILD_CARDS.isdisjoint(picks) and len(by_rank(picks)) == 1
        buttons = [self._button(label, Action.MELD, style=Style.GO)]
        if ways.hides_some:
            buttons.append(self._button("Elsewhere…", Action.WHERE))
        return buttons, self._spelled(label, "" if plain or label.endswith(told) else told, play)

    def _told(self, play: Play) -> str:
        return choices.told(self.ahead, play.alone)

    def _shortcut(self, aim: Aim, play: Play) -> tuple[list[Button], str]:
        """Its button, and a line that names it in full if the label has no room to."""
        whole = Play(play.after + play.placements, taking=play.taking)
        full = choices.told(self.view, whole)
        if aim in (Aim.GO_OUT, Aim.FOOT):
            label = aim.value
            last = plays.left_after(self.ahead, play.placements)
            steps = [f"meld {full}"] if full else []
            steps += [f"discard {cardwords.cards_spoken(last)}"] if play.then_discard else []
            spelled = ", then ".join(steps)
        else:
            count = counted(len(cards_of(whole.placements)), "card")
            label = _fitting(f"{aim.value} {full}", f"{aim.value} {count}")
            spelled = "" if label.endswith(full) else full
        button = self._button(label, Action.PLAY, play.key, Style.GO)
        return [button], self._spelled(label, spelled, play)

    def _spelled(self, label: str, cards: str, play: Play) -> str:
        """What a button has no room to say."""
        wanted = "your last card" if self.view.melds else "more points"
        said = "; ".join(filter(None, [cards, f"waits for {wanted}" if play.waits else ""]))
        return f"-# **{label}**: {said}." if said else ""

    def _discards(self) -> Menu:
        view = self.view

        def note(rank: Rank, card: str) -> str:
            if rank in WILDS:
                return f"Wild, {view.rules.values[rank]} points"
            if rank == RED_THREE:
                return f"Blocks the pile; costs {view.rules.red_three_points} if you keep it"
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


def _fitting(*labels: str, room: int = LABEL_FITS) -> str:
    return next((label for label in labels if len(label) <= room), labels[-1])
