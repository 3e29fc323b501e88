"""Someone who presses controls at random never finds a broken, unclear or dead-end screen."""

import random
from contextlib import suppress

import pytest

from bot.model.draft import Draft
from bot.model.parts import Menu
from bot.runtime.errors import Refusal
from bot.ui.own_turn.turn import Turn
from bot.ui.taps.actions import Action
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.shuffle import shuffled_deck
from tests.kit.random_play import random_rules
from tests.kit.routes import after_click, clicks_on

WAYS_ON = {Action.DRAW, Action.DISCARD, Action.YES, Action.BACK, Action.TAKE_BACK}


def answers(screen):
    for part in screen:
        if isinstance(part, Menu):
            yield from (option.label + option.note for option in part.options)


def has_a_way_on(deal, draft):
    """At once, or after Clear."""
    clicks = {click.action: click for click in clicks_on(deal.view(deal.table.to_act), draft)}
    if WAYS_ON.isdisjoint(clicks) and Action.CLEAR in clicks:
        return has_a_way_on(*after_click(deal, draft, clicks[Action.CLEAR]))
    return not WAYS_ON.isdisjoint(clicks)


@pytest.mark.parametrize("seed", range(8))
def test_every_control_on_offer_works(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, players=rng.choice([2, 4]))
    deal, draft = Deal.start(rules, shuffled_deck(rules, str(seed))), Draft()
    for _ in range(300):
        if deal.table.outcome:
            break
        view = deal.view(deal.table.to_act)
        clicks = list(clicks_on(view, draft))
        told = list(answers(Turn(view, draft, "").screen()))
        assert len({(click.control, click.choice) for click in clicks}) == len(clicks)
        assert len(set(told)) == len(told)
        assert has_a_way_on(deal, draft)

        action = rng.choice([*sorted({click.action for click in clicks}), *[Action.PICK] * 3])
        click = rng.choice([click for click in clicks if click.action is action] or clicks)
        # Only a Meld that promises nothing may be refused.
        bare_meld = (click.action, click.label) == (Action.MELD, "Meld")
        with suppress(*(Refusal, IllegalMove) if bare_meld else ()):
            deal, draft = after_click(deal, draft, click)
