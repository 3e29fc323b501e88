"""A discard is asked about if it is wild, a meld is picked or waiting, or the player wants that."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.model.draft import Draft
from bot.runtime.errors import Refusal
from bot.ui.taps.actions import Action, act
from engine.cards import WILD_CARDS
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.shuffle import shuffled_deck
from tests.kit.positions import STANDARD_BOOKS
from tests.kit.random_play import random_move, random_rules
from tests.kit.routes import clicks_on
from tests.kit.sitting import cards_held, discard, prefer, sit_down, tap

pytestmark = pytest.mark.usefixtures("undrawn")

ANSWERS = {Action.DISCARD_WILD, Action.DISCARD_ANYWAY, Action.GO_OUT}


def positions(seed):
    rng = Random(seed)
    rules = random_rules(rng, players=rng.choice([2, 4]), need_books=1, need_wild=0, decks=4)
    deal = Deal.start(rules, shuffled_deck(rules, str(seed)))
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        if rng.random() < (0.15 if len(view.held) > 5 else 1):
            yield view
        deal = deal.play(random_move(view, rng))


def fiddle(view, rng, met):
    """Presses at random. At each screen it also tries every control that it has seen so far."""
    draft, seen, confirming = Draft(), {}, rng.random() < 0.4
    for _ in range(6):
        shown, drafts = list(clicks_on(view, draft)), []
        seen |= dict.fromkeys(shown)
        melding = any(click.action is Action.MELD for click in shown)
        for click in seen:
            with suppress(Refusal, IllegalMove):
                result = act(view, draft, click.action, click.value, confirming=confirming)
                if isinstance(result, Draft):
                    drafts += [result] * (click in shown)
                elif card := result[-1].card:
                    if click.action in ANSWERS and click in shown:
                        met[click.action] += 1
                        continue
                    owed = confirming or card in WILD_CARDS
                    if click.action is not Action.PLAY:  # Go out leaves nothing unmelded.
                        owed = owed or draft.waiting or melding
                    assert not owed, (click, view.held, draft, confirming)
                    met["unasked"] += 1
        draft = rng.choice(drafts or [draft])


def test_no_control_old_or_new_makes_a_discard_that_was_to_be_asked_about():
    met = Counter()
    for seed in range(12):
        rng = Random(seed)
        for view in positions(seed):
            fiddle(view, rng, met)
    assert set(met) == {*ANSWERS, "unasked"}


@pytest.mark.parametrize(
    ("hand", "taps", "card", "asked"),
    [
        ("K K K 7", ["K"], "King", "Discard a king without melding?"),
        ("9 9 2 5 7", ["9", "2", "5"], "7", "Discard a 7 without melding?"),
        ("2", [], "2", "Discard a 2?"),
    ],
)
async def test_the_menu_asks(world, hand, taps, card, asked):
    ann = world.person("Ann")
    await sit_down(world, [ann], hand, melds=["Q Q 2"])
    await tap(ann, *taps)
    assert asked in (await discard(ann, card)).text


async def test_a_yes_to_a_question_that_was_declined_is_asked_about_again(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "K K K 7 2", melds=["Q*3"])
    question = await discard(ann, "2")
    await tap(ann, "Keep it", "K")
    assert "without melding?" in (await ann.press(question, "Discard a 2")).text


async def test_play_the_hint_asks_about_a_wild(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "2 2", melds=["4*7"], in_foot=True)
    question = await tap(ann, "Hint", "Play the hint")
    assert "### Discard a 2?" in question.text
    assert not question.button("Play the hint")


async def test_go_out_confirms_its_discard_before_anything_is_melded(world):
    ann = world.person("Ann")
    await prefer(ann, "confirm_discards", on=True)
    await sit_down(world, [ann], "K K K 3", melds=STANDARD_BOOKS, in_foot=True)
    panel = ann.panel
    for _ in range(2):
        assert "### Discard a black 3 to go out?" in (await ann.press(panel, "Go out")).text
    assert await cards_held(world) == "3 K K K"
    assert "Ann went out" in (await tap(ann, "Back", "Go out", "Go out")).text
