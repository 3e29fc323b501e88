"""The prompt and the controls for the player whose move it is."""

from bot.model.draft import WHERE, Draft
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
from bot.ui import cardwords, choices, turn_questions
from bot.ui.taps import first_meld, shortcuts
from bot.ui.taps.actions import Action
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import Aim
from bot.ui.taps.ways import Ways, ways_to_meld
from bot.ui.turn_questions import turn_button
from engine import judge, plays
from engine.cards import (
    BLACK_THREE,
    NATURALS,
    RANK_OF,
    RANK_VALUE,
    RED_THREE,
    TWO,
    WILD_CARDS,
    WILDS,
    Rank,
    by_rank,
    points,
    rank_name,
    rank_symbol,
    spoken,
)
from engine.errors import IllegalMove
from engine.melds import fits
from engine.moves import cards_of
from engine.views import Consent, Phase, SeatView
from renders.wording import counted

_RANKS_ACROSS = 4
"""As many as a phone shows side by side."""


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

    def screen(self, asker: str = "Your partner") -> Screen:
        view, draft = self.view, self.draft
        if view.table.unanswered:
            return turn_questions.answer(view, asker, self.stem)
        if draft.discarding:
            return turn_questions.unmelded(draft, self.stem)
        if draft.question == WHERE and not (ways := ways_to_meld(view, draft)).refusal:
            return turn_questions.where(self.ahead, draft, ways, self.stem)
        if draft.question in WILDS:
            return turn_questions.discard_wild(draft.question, self.stem)
        if view.table.phase is Phase.DRAW and not draft.taking:
            return self._draw()
        return self._play()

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
            prompt = lines("### Your turn: draw, or take the pile", drawing, *self._taking(play))
            size = counted(len(view.table.pile_on_offer), "card")
            take = self._button(f"Take pile ({size})", Action.TAKE, style=Style.GO)
            if len(plays.pile_pairs(view)) > 1:
                other = self._button("Take it another way…", Action.TAKE_OTHER)
        return [
            lines(prompt, self._consent()),
            *row(self._button("Draw", Action.DRAW, style=Style.MAIN), take, other, self._ask()),
        ]

    def _taking(self, play: Play) -> list[str]:
        view = self.view
        *buried, top = view.table.pile_on_offer
        rest = f", and gives you {cardwords.cards_spoken(buried)}" if buried else ""
        what = f"**Take pile** melds its {rank_name(RANK_OF[top])} with two of yours{rest}."
        if view.melds:
            waits = " It waits until you meld your last card too." if play.waits else ""
            return [what, f"-# {capitalised(cardwords.play_effect(view, play))}.{waits}"]
        worth, minimum = points((*cards_of(play.placements), top)), view.table.minimum
        if worth >= minimum:
            return [what, f"-# Those make {worth} points, enough for your first meld ({minimum})."]
        return [
            what,
            f"-# Those make {worth} points. Your first meld needs {minimum}, so you then add "
            "more from your hand.",
        ]

    def _play(self) -> Screen:
        view, draft = self.view, self.draft
        ways = ways_to_meld(view, draft) if draft.picks else None
        offers = None if self.lean else shortcuts.shortcuts(view, draft)
        labelled: dict[str, tuple[Button, str]] = {}
        for aim, play in offers.buttons if offers and not ways else ():
            button, spelled = self._shortcut(aim, play)
            labelled.setdefault(button.label, (button, spelled))
        ranks = [self._rank(rank, len(cards)) for rank, cards in by_rank(self.ahead.held).items()]
        # Chat is anchored at the bottom, so what comes and goes with a pick is above the ranks:
        # then they stay under the finger for the next tap.
        screen: Screen = [
            lines(*self._prompt(ways), *(spelled for _, spelled in labelled.values())),
            *rows(button for button, _ in labelled.values()),
            *rows(ranks, ROW_SIZE if self.lean else _RANKS_ACROSS),
            *row(*self._melding(ways)),
        ]
        if offers and (options := tuple(choices.options(self.ahead, offers.menu))):
            screen.append(Menu("Quick melds…", f"{self.stem}:{Action.PLAY}", options))
        if not draft.taking:
            screen.append(self._discards())
        return screen

    def _prompt(self, ways: Ways | None) -> list[str]:
        view, draft = self.view, self.draft
        picked = self._picked(ways) if ways else ""
        if draft.waiting:
            return [*self._waiting(), picked]
        if draft.taking:
            top = rank_name(RANK_OF[view.table.pile[-1]])
            return [
                "### Taking the pile",
                f"Pick the cards that go with its {top}, then press **Meld**.",
                "**Elsewhere…** sends them to another meld." if ways and ways.hides_some else "",
                picked,
            ]
        if ways:
            heading = "Press Meld, or pick more"
            if ways.refusal:
                one_rank = len(by_rank(draft.picks)) == 1
                heading = f"Pick more, or press {'Discard' if one_rank else 'Clear'}"
            return [f"### {heading}", self._goal(), picked]
        last = "" if view.table.stock else "**The stock is empty: the hand ends with this turn.**"
        if not shortcuts.can_meld(view):
            return ["### Now discard one card", last, self._goal() or "You have nothing to meld."]
        return [
            "### Meld if you like, then discard",
            last,
            self._goal(),
            "-# Tap the card buttons, then **Meld**.",
        ]

    def _picked(self, ways: Ways) -> str:
        picks = self.draft.picks
        play = ways.plays[0]
        spelled = ""
        if ways.obvious and not ways.refusal:
            label = self._meld_label(play)
            whole = len(cards_of(play.placements)) == len(picks)
            plain = whole and WILD_CARDS.isdisjoint(picks)
            told = self._told(play)
            spelled = self._spelled(label, "" if plain or label.endswith(told) else told, play)
        worth = "" if self.view.melds else f" ({points(picks)} points)"
        return lines(
            f"Picked: {cardwords.cards_spoken(picks)}{worth}.",
            spelled,
            f"-# {ways.refusal}" if ways.refusal else self._tap_again(),
        )

    def _tap_again(self) -> str:
        if RANK_OF[self.draft.picks[0]] in WILDS:
            return "-# Tap a wild again for one more."
        return "-# Tap again to put one back."

    def _goal(self) -> str:
        """What the side is playing for just now, if that bears on this turn."""
        view = self.view
        if not view.melds:
            most, minimum = first_meld.most_points(view), view.table.minimum
            if most >= minimum:
                return f"Your first meld needs {minimum} points."
            reach = f"yours make {most} so far" if most else "you have none yet"
            return f"Your first melds (3 or more of a kind) need {minimum} points; {reach}."
        if not view.in_foot:
            return ""
        obstacle = judge.going_out_obstacle(view, view.melds)
        goal = "Play every card and you go out."
        if obstacle:
            goal = f"To go out, {obstacle}" + ("" if obstacle.endswith('?"') else ".")
        if view.table.consent is Consent.GIVEN and obstacle:
            return f"**The answer is yes.** {goal}"
        return self._consent() or f"You are in your foot. {goal}"

    def _waiting(self) -> list[str]:
        view, draft = self.view, self.draft
        what = choices.told(view, Play(draft.waiting, taking=draft.taking))
        if draft.taking:
            what += f", with the pile’s {rank_name(RANK_OF[view.table.pile[-1]])}"
        worth = points(card for meld in self.ahead.melds for card in meld.cards)
        if view.melds or worth >= view.table.minimum:
            return [f"### Waiting: {what}", "Meld your last card too, and it all goes down."]
        most = first_meld.most_points(view, taking=draft.taking)
        return [
            f"### Waiting: {worth} of {view.table.minimum} points",
            f"Set aside, seen only by you: {what}.",
            f"Meld {view.table.minimum - worth} points more and it all goes down."
            if most >= view.table.minimum
            else f"Your cards make only {most} this turn. Discard, and these return to your hand.",
        ]

    def _consent(self) -> str:
        return {
            Consent.GIVEN: "**The answer is yes:** you may go out this turn.",
            Consent.REFUSED: "**The answer is no**, for this turn.",
        }.get(self.view.table.consent, "")

    def _ask(self) -> Button | None:
        if not shortcuts.offers_asking(self.view):
            return None
        return self._button("May I go out?", Action.ASK, style=Style.MAIN)

    def _rank(self, rank: Rank, count: int) -> Button:
        picked = self.draft.picked(rank)
        label = "2★" if rank == TWO else rank_symbol(rank)
        if picked:
            label = f"✓ {label}" + (f" {picked}/{count}" if count > 1 else "")
        elif count > 1:
            label += f" ×{count}"
        if not picked and any(RANK_OF[card] == rank for card in self.view.fresh):
            label += " •"
        return self._button(label, Action.PICK, rank, Style.MAIN if picked else Style.PLAIN)

    def _melding(self, ways: Ways | None) -> list[Button | None]:
        draft = self.draft
        back = None
        if draft.taking or draft.waiting:
            back = self._button("Take back" if draft.waiting else "Back", Action.TAKE_BACK)
        if ways is None:
            return [self._button("Meld", Action.MELD), back, self._ask()]

        clear, play = self._button("Clear", Action.CLEAR), ways.plays[0]
        if ways.refusal:
            ranks = list(by_rank(draft.picks))
            discard = None
            if len(ranks) == 1 and not draft.taking:
                discard = self._button(f"Discard {spoken(ranks[0])}", Action.DISCARD, ranks[0])
            return [self._button("Meld", Action.MELD), discard, clear, back]
        if ways.obvious:
            label = self._meld_label(play)
        else:
            label = _fitting(
                f"Meld {cardwords.cards_spoken(draft.picks)}…",
                f"Meld {counted(len(draft.picks), 'card')}…",
            )
        return [
            self._button(label, Action.MELD, style=Style.GO),
            self._button("Elsewhere…", Action.WHERE) if ways.hides_some else None,
            clear,
            back,
        ]

    def _meld_label(self, play: Play) -> str:
        return _fitting(
            f"Meld {self._told(play)}",
            f"Meld {cardwords.play_brief(self.ahead, play.alone)}",
            f"Meld {counted(len(cards_of(play.placements)), 'card')}",
        )

    def _told(self, play: Play) -> str:
        return choices.told(self.ahead, play.alone)

    def _shortcut(self, aim: Aim, play: Play) -> tuple[Button, str]:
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
        return button, self._spelled(label, spelled, play)

    def _spelled(self, label: str, cards: str, play: Play) -> str:
        """What a button has no room to say."""
        wanted = "your last card" if self.view.melds else "more points"
        said = "; ".join(filter(None, [cards, f"waits for {wanted}" if play.waits else ""]))
        return f"-# **{label}**: {said}." if said else ""

    def _discards(self) -> Menu:
        view = self.view

        def note(rank: Rank, card: str) -> str:
            if rank in WILDS:
                return f"Wild, {RANK_VALUE[rank]} points"
            if rank == RED_THREE:
                return f"Blocks the pile; costs {view.rules.red_three_points} if you keep it"
            if rank == BLACK_THREE:
                return "Blocks the pile; never melds"
            on_meld = rank in NATURALS and any(fits(view.rules, m, (card,)) for m in view.melds)
            return f"Plays on your {rank_name(rank, plural=True)}" if on_meld else ""

        options = tuple(
            Option(
                capitalised(rank_name(rank)),
                rank,
                " · ".join(filter(None, [note(rank, cards[0]), f"You hold {len(cards)}"])),
            )
            for rank, cards in by_rank(view.held).items()
        )
        return Menu("Discard and end your turn…", f"{self.stem}:{Action.DISCARD}", options)


def _fitting(*labels: str) -> str:
    return next((label for label in labels if len(label) <= LABEL_FITS), labels[-1])
