"""Reads a turn's screen as a player would, presses each control, and compares what happens.

It has its own reading of the words, and asks only the deal what happened.
"""

import random
import re
from collections import Counter

from bot.model.draft import Draft
from bot.model.parts import Menu, Row
from bot.ui.own_turn.turn import Turn
from bot.ui.taps.ways import ways_to_meld
from engine import legality
from engine.cards import RANK_OF, WILDS
from engine.melds import fits
from engine.moves import cards_of
from engine.views import Consent
from tests.kit.routes import Click, after_click

_NUMBERS = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANKS = {
    **{
        "jack": "J",
        "queen": "Q",
        "king": "K",
        "ace": "A",
        "joker": "JK",
        "10": "T",
        "2 (wild)": "2",
    },
    **{"black 3": "3", "red 3": "R3", "wild": None},
    **{symbol.lower(): symbol for symbol in "23456789JQKA"},
}
_FOOT = "Play out to your foot"
_PLACE = r"(.+?)(?: on (\w+)(?: \((.+)\))?)?( as a new meld)?"


def rank_called(name):
    return _RANKS[name.lower().removesuffix("s")]


def number(word):
    return int(word) if word.isdigit() else _NUMBERS.index(word) + 1


def cards_named(text):
    """From "two 9s, a king and a joker", "three kings + joker" or "K×3+Joker"."""
    found = Counter()
    if text.lower() in ("", "just its top card"):
        return found
    for words in re.split(r" ?\+ ?|, | and ", text.lower()):
        count, name = re.fullmatch(r"(?:(\w+) (?:× )?(?!3s?$))?(.+)", words).groups()
        name, _, times = name.partition("×")
        count = {"an": "a"}.get(count, count) or times or "a"
        found[rank_called(name)] += number(count)
    return found


def ranks(cards):
    return Counter(RANK_OF[card] for card in cards)


def is_as_told(meld, state):
    """From "five cards with a joker" or "a clean book of eight"."""
    size, kind, length, wilds = re.fullmatch(
        r"(?:(\w+) cards|a (\w+) book(?: of (\w+))?)(?: with (.+))?", state
    ).groups()
    held = Counter({rank: count for rank, count in ranks(meld.cards).items() if rank in WILDS})
    return (meld.size, kind or meld.kind, held) == (
        number(size or length or "7"),
        meld.kind,
        cards_named(wilds) if wilds else Counter(),
    )


class Pressed:
    """What came of one click."""

    def __init__(self, deal, draft, click):
        self.seat = seat = deal.table.to_act
        self.deal, self.draft = deal, draft
        self.after, self.drafted = after_click(deal, draft, click)
        self.view, self.moved = deal.view(seat), self.after is not deal
        self.melds = self._with_waiting(self.after, self.drafted)

    def _with_waiting(self, deal, draft):
        return legality.melds_after(deal.view(self.seat), draft.waiting, taking=draft.taking)

    def changes(self, *, with_waiting):
        """Each meld that gained cards from the hand: as it was, as it is, and those cards."""
        before = self.view.melds if with_waiting else self._with_waiting(self.deal, self.draft)
        top = self.deal.table.pile[-1:] if self.deal.table.phase == "draw" else ()
        top = ranks(top if with_waiting or not self.draft.waiting else ())
        found = []
        for at, meld in enumerate(self.melds):
            old = before[at] if at < len(before) else None
            found.append((old, meld, ranks(meld.cards) - ranks(old.cards if old else ())))
        if top:
            min((each for each in found if each[2] >= top), key=lambda each: not each[2] > top)[
                2
            ].subtract(top)
        return [(old, new, +cards) for old, new, cards in found if not old or new.size > old.size]

    def check_laid(self, words, *, with_waiting, also=""):
        changes = self.changes(with_waiting=with_waiting)
        laid = sum((cards for *_, cards in changes), Counter())
        if count := re.fullmatch(r"(\d+) cards?", words):
            assert laid.total() == int(count[1])
            return
        told = cards_named(also) if also else Counter()
        for place in re.split(r", (?![^(]*\))", words):
            cards, onto, state, new = re.fullmatch(_PLACE, place).groups()
            told += (cards := cards_named(cards))
            fitting = [(old, meld) for old, meld, gained in changes if gained >= cards]
            if onto:
                fitting = [(old, meld) for old, meld in fitting if meld.rank == rank_called(onto)]
            if state:
                fitting = [old for old, _ in fitting if old and is_as_told(old, state)]
            if new:
                fitting = [meld for old, meld in fitting if old is None]
            assert fitting or not (onto or new or "+" in place), place
        assert told == laid

    def check_effects(self, note):
        changes = self.changes(with_waiting=False)
        if count := re.fullmatch(r"(\d+) cards in all", note):
            assert sum(cards.total() for *_, cards in changes) == int(count[1])
            return
        for effect in note.lower().split("; "):
            new = re.fullmatch(r"new meld of (\w+)(): (.+)", effect)
            told = new or re.fullmatch(r"(\w+) go from (\w+)(?: cards)? to (.+)", effect)
            assert any(
                (meld.rank, old.size if old else 0)
                == (rank_called(told[1]), number(told[2] or "0"))
                and is_as_told(meld, told[3])
                for old, meld, _ in changes
            ), effect

    def check_warning(self, label, *, with_waiting):
        """The label alone tells of every wild spent and every clean meld dirtied, and no more."""
        changes = self.changes(with_waiting=with_waiting)
        spent = Counter(r for *_, cards in changes for r in cards.elements() if r in WILDS)
        dirtied = [old for old, new, _ in changes if old and new.wilds and not old.wilds]
        told = re.search(
            r"(?:uses|using|:) (a joker|a wild|\w+ wilds)(?! on| \+|, [^d]| \()", label
        )
        told = re.search(r"\(uses (.+)\)$", label) or told
        if told and told[1] == "a joker":
            assert spent == {"JK": 1}
        elif told:
            assert spent.total() == number(told[1].split()[0])
        else:
            assert not spent or (spent.keys() == {"JK"} and "joker" in label)
        named = re.search(r"(?:dirties|^Makes) (\w+)( melds)?", label)
        named = named or re.search(r" on (\w+)() makes them dirty", label)
        if named and named[2]:
            assert number(named[1]) == len(dirtied)
        else:
            assert [meld.name for meld in dirtied] == ([named[1]] if named else [])

    def check_down(self, *, waits):
        """What was waiting stays as it was put, and it all goes down unless it says it waits."""
        assert self.moved != waits
        assert bool(self.drafted.waiting) == waits
        for old, new in zip(self._with_waiting(self.deal, self.draft), self.melds, strict=False):
            assert ranks(old.cards) <= ranks(new.cards)
        assert len(self.melds) >= len(self._with_waiting(self.deal, self.draft))

    def check_discarded(self, name):
        assert RANK_OF[self.after.table.pile[-1]] == rank_called(name)
        assert len(self.after.table.pile) == len(self.deal.table.pile) + 1
        assert self.after.table.turn != self.seat or self.after.table.outcome

    def next_heading(self):
        return re.search("### (.*)", _text(self.after, self.drafted))[1]


def _text(deal, draft):
    screen = Turn(deal.view(deal.table.to_act), draft, "").screen()
    return "\n".join(part for part in screen if isinstance(part, str))


def check_screen(deal, draft, seen):
    """Presses everything, counting each sort in `seen`. Gives where the presses led."""
    screen, text = Turn(deal.view(deal.table.to_act), draft, "").screen(), _text(deal, draft)
    buttons = [button for part in screen if isinstance(part, Row) for button in part.buttons]
    menus = [part for part in screen if isinstance(part, Menu)]
    controls = [each.label for each in buttons]
    controls += [menu.placeholder for menu in menus]
    options = [option for menu in menus for option in menu.options]
    chosen_among = [option.label for option in options]
    for labels in (controls, chosen_among):
        assert len({tuple(sorted(label.lower().split(", "))) for label in labels}) == len(labels)
    assert all(len(label) <= 34 for label in controls), controls
    assert all(len(each.label) <= 100 and len(each.note) <= 100 for each in options)
    seen["screens"] += 1

    presses = [(_button, Click(b.label, b.id), ()) for b in buttons if not b.disabled]
    for menu in menus:
        check = _discard if menu.placeholder.startswith("Discard") else _place
        presses += [(check, Click(o.label, menu.id, o.value), (o.note,)) for o in menu.options]
    led_to = []
    for check, click, told in presses:
        try:
            pressed = Pressed(deal, draft, click)
            sort = check(pressed, click.label, text, *told)
        except Exception as error:
            error.add_note(f"{click} {told}\n{text}\n{draft}\n{deal.view(deal.table.to_act)}")
            raise
        seen[sort] += 1
        led_to.append((sort, pressed))
    return led_to


def wander(deal, rng: random.Random, seen, steps):
    """Checks each screen on a walk that keeps to the one turn, and lingers among drafts."""
    draft, seat = Draft(), deal.table.to_act
    for _ in range(steps):
        led_to = check_screen(deal, draft, seen)
        onward = [
            (sort, each)
            for sort, each in led_to
            if each.after.table.to_act == seat and not each.after.table.outcome
        ]
        sorts = sorted({sort for sort, each in onward if not each.moved or rng.random() < 0.3})
        sorts += [sort for sort in sorts if sort in ("pick", "meld", "meld…")] * 3
        if not sorts:
            return
        sort = "waits" if "waits" in sorts and rng.random() < 0.7 else rng.choice(sorts)
        chosen = rng.choice([each for its, each in onward if its == sort])
        deal, draft = chosen.after, chosen.drafted


def _without_warning(label):
    label = re.sub(r"^Makes [^:]+ dirty: | makes them dirty", "", label)
    return re.sub(r" \(uses .+\)$| using .+$|: [^:]+ dirties .+$", "", label)


def _place(pressed, label, text, note):
    if label == "Keep my wilds":
        assert (pressed.moved, pressed.drafted) == (False, pressed.draft)
        return label
    pressed.check_warning(label, with_waiting=False)
    label = _without_warning(label)
    also = re.search(r"you also meld (.+)\.", text)
    if label == _FOOT:
        assert pressed.after.table.players[pressed.seat].in_foot > pressed.view.in_foot
    else:
        pressed.check_laid(label, with_waiting=False, also=also[1] if also else "")
    pressed.check_effects(note.removeprefix("Set aside for now · "))
    pressed.check_down(waits=note.startswith("Set aside"))
    return (
        "waits"
        if note.startswith("Set aside")
        else "answer"
        if pressed.draft.question
        else "option"
    )


def _discard(pressed, label, text, note=""):
    view, draft, rank = pressed.view, pressed.draft, rank_called(label)
    if note:
        assert note.endswith(f"You hold {ranks(view.held)[rank]}")
        card = next(card for card in view.held if RANK_OF[card] == rank)
        plays = any(meld.rank == rank and fits(view.rules, meld, [card]) for meld in view.melds)
        assert ("Plays on" in note) == plays
    if pressed.moved:
        pressed.check_discarded(label)
        assert not draft.waiting
        assert not draft.picks or ways_to_meld(view, draft).refusal
        assert rank not in WILDS
        return "discard"
    asked = re.fullmatch(r"Discard an? (.+?)( without melding)?\?", pressed.next_heading())
    assert rank_called(asked[1]) == rank
    said_yes = view.table.consent is Consent.GIVEN
    assert (pressed.drafted.picks, pressed.drafted.waiting) == (draft.picks, draft.waiting)
    assert (draft.waiting or draft.picks) if asked[2] else rank in WILDS or said_yes
    return "warning" if asked[2] else "wild?"


def _button(pressed, label, text):
    view, draft, drafted, table = pressed.view, pressed.draft, pressed.drafted, pressed.after.table
    whole, label = label, _without_warning(label)
    label = {"To your foot": _FOOT, "To foot": _FOOT}.get(label, label)
    if label.startswith(("Go out", _FOOT, "Meld", "Take pile")) and (
        pressed.moved or drafted.waiting != draft.waiting
    ):
        pressed.check_warning(whole, with_waiting=not draft.picks)
    line = re.search(r"^-# \*\*(?:Meld|Go out|.+ foot)\*\*: (.+)\.$", text, re.MULTILINE)
    until = f"set aside until you reach {view.minimum}|needs your last card too"
    spelled, waits = re.subn(f"(?:; )?(?:{until})$", "", line[1] if line else "")

    if label == "Go out" and not pressed.moved:
        assert pressed.next_heading() in ("Discard a 2 to go out?", "Discard a joker to go out?")
        return "wild?"
    if label == "Go out" and (asked := re.match(r"### Discard an? (.+) to go out", text)):
        pressed.check_discarded(asked[1])
        assert table.outcome.went_out == view.seat
        return label
    if label in ("Go out", _FOOT):
        melded, discarded = re.fullmatch(
            r"(?:meld (.+?))?(?:(?:, then )?discard an? (.+))?", spelled
        ).groups()
        if melded:
            pressed.check_laid(melded, with_waiting=True)
        if discarded:
            pressed.check_discarded(discarded)
        pressed.check_down(waits=False)
        if label == "Go out":
            assert table.outcome.went_out == view.seat
        else:
            assert (view.in_foot, table.players[view.seat].in_foot) == (False, True)
        return label
    if label == "Elsewhere…" or re.fullmatch("Meld .+…", label):
        assert not pressed.moved
        asked = re.fullmatch(r"Where should (.+) go\?", pressed.next_heading())
        assert cards_named(asked[1]) == ranks(draft.picks)
        if label != "Elsewhere…" and label != f"Meld {len(draft.picks)} cards…":
            assert cards_named(label[5:-1]) == ranks(draft.picks)
        return "meld…"
    if told := re.fullmatch(r"Meld ?(.*)", label):
        for words in filter(None, (told[1], spelled)):
            pressed.check_laid(words, with_waiting=not draft.picks)
        if re.fullmatch(r"(\d+ cards?)?", told[1]) and not spelled:
            picked = re.search(r"Picked: \d+ cards.*\n-# (.+)\.", text)
            picked = picked or re.search(r"Picked: ([^.(*\n]+\w)", text)
            pressed.check_laid(picked[1], with_waiting=False)
        pressed.check_down(waits=bool(waits))
        return "waits" if waits else "meld" if draft.picks else "shortcut"
    if told := re.fullmatch(r"Discard an? (.+?)( anyway)?", label):
        if not re.match("### Discard", text):
            return _discard(pressed, told[1], text)
        pressed.check_discarded(told[1])
        return "anyway" if told[2] else "discard"
    if told := re.fullmatch(r"Take pile(?: \((?:top )?(\d+)(?: cards?)?\))?", label):
        pressed.check_down(waits="you then add more" in text or "It waits" in text)
        top, mates = re.search(r"melds its (.+?) (?:with (.+) of yours|by itself)", text).groups()
        laid = sum((cards for *_, cards in pressed.changes(with_waiting=True)), Counter())
        assert RANK_OF[view.table.pile[-1]] == rank_called(top)
        assert laid == ({rank_called(top): 2} if mates == "two" else cards_named(mates or ""))
        if view.melds:
            pressed.check_effects(re.search(r"-# (.+?)\.", text)[1])
        if pressed.moved:
            assert not told[1] or len(view.table.pile) - len(table.pile) == int(told[1])
            given = re.search(r"(?:of yours|by itself), and gives you (.+)\.", text)
            buried = view.table.pile[len(table.pile) : -1]
            assert ranks(buried) == (cards_named(given[1]) if given else {})
        return "take"

    kept = (drafted.picks, drafted.waiting) == (draft.picks, draft.waiting) and not pressed.moved
    match label:
        case "Draw":
            assert table.phase == "play"
        case "Take it another way…":
            assert pressed.next_heading() == "Taking the pile"
        case "Clear":
            assert (drafted.picks, drafted.waiting, pressed.moved) == ((), draft.waiting, False)
        case "Take back":
            assert (drafted, pressed.moved) == (Draft(), False)
        case "Back" if text.startswith("### Taking the pile"):
            assert pressed.next_heading().startswith("Your turn")
        case "Back" | "Keep it":
            assert kept
            assert not pressed.next_heading().endswith("?")
        case "May I go out?":
            assert table.unanswered == view.rules.partners_of(view.seat)
        case "Yes" | "No":
            assert table.events[-1].yes == (label == "Yes")
        case _:
            name, count = re.fullmatch(r"(.+) ×(\d+)", label).groups()
            rank, before, after = rank_called(name), ranks(draft.picks), ranks(drafted.picks)
            held = (ranks(view.held) - ranks(cards_of(draft.waiting)))[rank]
            assert int(count) == held
            assert ((before - after) + (after - before)).keys() == {rank}
            assert (drafted.waiting, pressed.moved) == (draft.waiting, False)
            return "pick"
    return label
