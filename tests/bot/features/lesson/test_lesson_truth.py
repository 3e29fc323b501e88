"""However a learner strays, the guide agrees with the position and with the panel under it."""

import re
from random import Random

from bot.features.lesson import deal as prepared
from bot.features.lesson import guide, screens, teacher
from bot.model.draft import Draft
from bot.model.parts import Beside, Menu, Row
from bot.runtime.errors import Refusal
from bot.ui.own_turn.turn import Turn
from bot.ui.taps import shortcuts
from bot.ui.taps.actions import Action, act
from engine import going_out
from engine.cards import rank_symbol
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.melds import books_missing
from engine.moves import Verb
from tests.kit.positions import play, situation

LEARNERS = 25


def controls(screen):
    """Each as its label, its id's action and value, and the words beside it."""
    for part in screen:
        if isinstance(part, Menu):
            action = part.id.split(":")[1]
            yield from ((each.label, action, each.value, part.placeholder) for each in part.options)
        elif isinstance(part, Row | Beside):
            beside = getattr(part, "text", "")
            for button in [part.button] if beside else part.buttons:
                if not button.disabled:
                    _, action, value, *_ = (*button.id.split(":"), "")
                    yield button.label, action, value, beside


def as_told(told, offered):
    """The control that the line with the pointing hand names. It must be there."""
    bold = re.findall(r"\*\*(.+?)\*\*", told)
    if told.startswith("Open"):
        found = [c for c in offered if c[3].startswith(bold[0]) and c[0] == bold[1]]
    elif told.startswith("Tap"):
        found = [c for c in offered if c[1] == Action.PICK and rank_symbol(c[2]) == bold[0]]
    elif told.startswith("Choose"):
        found = [c for c in offered if c[1] == Action.PLAY and "".join(bold) in c[0] + c[3]]
    else:
        found = [c for c in offered if c[0].startswith(bold[0])]
    assert found, (told, offered)
    return found[0]


def check(view, draft, said, panel):
    missing = books_missing(view.rules, view.melds)
    claims = {
        "You have your books": lambda: not missing and "still needs" not in panel,
        "you still need": lambda: missing and "Play every card and you go out" not in panel,
        "can finish": lambda: guide.next_step(view).verb is Verb.MELD,
        "you **go out**": lambda: going_out.lay_out(view.rules, view.melds, view.held) is not None,
        "Nothing more to meld": lambda: not shortcuts.can_meld(view),
        "do not make a first meld": lambda: not view.melds and not shortcuts.can_meld(view),
        "You could meld": lambda: "nothing to meld" not in panel and shortcuts.can_meld(view),
        "You are in your foot": lambda: view.in_foot,
        "you pick up your **foot**": lambda: not view.in_foot,
        "so these cards are your **foot**": lambda: view.in_foot,
        "cannot go down by itself": lambda: "Waiting" in panel,
        "Open **Discard**": lambda: "Press Meld" not in panel,
        "not melded yet": lambda: "without melding?" in panel,
        "nothing better to throw": lambda: guide.next_step(view).verb is Verb.DISCARD,
    }
    made = {words for words in claims if words in said}
    assert all(claims[words]() for words in made), (said, panel, view.held, draft)
    return made


def wander(seed):
    """One lesson, with a stretch in which some clicks are random. Gives the claims met."""
    rng, met = Random(seed), set()
    deal, draft = Deal.start(prepared.RULES, prepared.deck()), Draft()
    straying, start = rng.choice((0.1, 0.3, 0.7)), rng.randrange(25)
    for click in range(600):
        while deal.table.to_act and not deal.table.outcome:
            deal = deal.play(teacher.choose(deal.view(1)))
        if deal.table.outcome:
            assert deal.table.outcome.went_out == 0
            assert "so these cards are your **foot**" in met
            return met
        view = deal.view(0)
        said, screen = screens.advice(view, draft), Turn(view, draft, "stem").screen()
        met |= check(view, draft, said, "\n".join(p for p in screen if isinstance(p, str)))
        offered = list(controls(screen))
        told = chosen = as_told(said.partition("👉 ")[2], offered)
        if start <= click < start + 40 and rng.random() < straying:
            chosen = rng.choice(offered)
        try:
            result = act(view, draft, Action(chosen[1]), chosen[2])
        except (Refusal, IllegalMove):
            assert chosen != told, said
            continue
        assert not (chosen == told and getattr(result, "discarding", "")), said
        draft = result if isinstance(result, Draft) else Draft()
        for move in () if isinstance(result, Draft) else result:
            deal = deal.play(move)
    raise AssertionError(f"The lesson never ends: {said}")


def test_the_guide_never_contradicts_the_position_or_the_panel():
    met = set().union(*map(wander, range(LEARNERS)))
    assert {"You have your books", "can finish", "you still need", "You could meld"} <= met


def test_a_foot_reached_by_a_discard_is_explained_and_counts_once_it_is_played_from():
    deal = situation("9", melds=["K*3"], foot="K 4 5", players=2, hands={1: "3 3"})
    assert "New: your foot" in screens.advice(deal.view(0), Draft())
    deal = play(deal, "discard 9", "draw", "discard 3", "draw")
    assert "these cards are your **foot**" in screens.advice(deal.view(0), Draft())
    assert guide.Topic.FOOT not in guide.covered(deal.view(0))
    assert guide.Topic.FOOT in guide.covered(play(deal, "meld 1:K").view(0))
