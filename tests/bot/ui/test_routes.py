"""Every legal meld, take and discard can be made through the panel, up to suit."""

import random
from collections import Counter
from functools import partial

import pytest

from bot.model.draft import Draft
from bot.ui.taps.actions import Action
from engine.deal import Deal
from engine.moves import Verb
from engine.players import CHOOSERS
from engine.rules import PRESETS, Rules
from engine.shuffle import shuffled_deck
from tests.kit.positions import STANDARD_BOOKS, move, situation
from tests.kit.random_play import random_move, random_rules
from tests.kit.routes import (
    NoRoute,
    after_click,
    after_moves,
    clicks_on,
    follow,
    next_moves,
    position,
    route,
)
from tests.kit.sitting import prefer, put_deal, text_mode


def labels(deal, *texts, **options):
    moves = []
    for text in texts:
        moves.append(move(after_moves(deal, moves), text))
    return [click.label for click in route(deal, moves, **options)]


def test_the_plainest_turn_is_two_clicks():
    assert labels(situation("4 9 K", phase="draw"), "draw", "discard 4") == ["Draw", "4"]


def test_a_shortcut_saves_the_taps():
    deal = situation("4 8 8 8 9 K", melds=["K K K"])
    turn = ("meld 1:K", "meld new:8*3", "discard 4")
    assert labels(deal, *turn) == ["Meld three 8s, a king", "4"]
    assert labels(deal, *turn, shortcuts=False) == ["8 ×3", "K ×1", "Meld three 8s, a king", "4"]


def test_a_question_that_is_not_on_offer_has_no_route():
    with pytest.raises(NoRoute):
        labels(situation("4 9 K", in_foot=True, ask_partner=True), "ask")


@pytest.mark.parametrize(
    ("hand", "details", "text"),
    [
        pytest.param("K*5 4 9", {"melds": ["K*3"]}, "meld new:K*3", id="a second meld of a rank"),
        pytest.param(
            "K 4 9",
            {"melds": ["K*3 2", "K*3 JK"]},
            "meld 2:K",
            id="melds that differ only in their wild",
        ),
        pytest.param(
            "2 2 JK JK 4 9",
            {"melds": ["K*3", "Q*3"]},
            "meld 1:2,2 2:JK",
            id="the cheap wilds here and the dear one there",
        ),
        pytest.param(
            "4*7 JK 9 K",
            {},
            "meld new:4*4 new:4*3,JK",
            id="a first meld that splits a book to make room for a wild",
        ),
        pytest.param(
            "4*6 JK 9 K",
            {"phase": "draw", "pile": "Q 4"},
            "take new:4*3 new:4*3,JK",
            id="the same, with the pile",
        ),
        pytest.param(
            "8*7 9 K",
            {"phase": "draw", "pile": "Q 8D"},
            "take new:8*2 new:8*5",
            id="opening on the pile with seven of its rank",
        ),
        pytest.param(
            "K K 4 9",
            {"phase": "draw", "pile": "Q K", "melds": ["K*3"]},
            "take new:K,K",
            id="the pile to a new meld beside an open one",
        ),
        pytest.param(
            "K K JK 4 9",
            {"phase": "draw", "pile": "Q K", "melds": ["K*4"], "meld_limit": 0},
            "take 1:K,K,JK",
            id="a wild that must go with the pile or never",
        ),
        pytest.param(
            "K Q",
            {"in_foot": True, "melds": [*STANDARD_BOOKS[:2], "K*6", "Q*6"]},
            "meld 3:K 4:Q",
            id="the last two cards completing the last two books",
        ),
        pytest.param(
            "K K Q",
            {
                "in_foot": True,
                "phase": "draw",
                "pile": "K",
                "melds": [*STANDARD_BOOKS[:2], "K*4", "Q*6"],
            },
            "take 3:K,K 4:Q",
            id="going out with the pile",
        ),
        pytest.param(
            "Q Q 2 JK 4",
            {"phase": "draw", "pile": "Q", "melds": ["K*3"], "pile_needs": "meld"},
            "take new:Q,JK",
            id="the pile with one of a pair and a joker",
        ),
        pytest.param(
            "4 5",
            {"phase": "draw", "pile": "K", "melds": ["K*5", "K*3"], "pile_needs": "meld"},
            "take 2:",
            id="the top card alone on the shorter of two melds",
        ),
        pytest.param(
            "K K K 2 2 4",
            {"phase": "draw", "pile": "2", "melds": ["2*6"]}
            | dict.fromkeys(("wild_melds", "take_wilds", "one_open_meld"), True),
            "take new:K,K,K,2,2",
            id="a wild from the pile in a new meld of naturals",
        ),
        pytest.param(
            "2 4 5",
            {"phase": "draw", "pile": "K", "melds": ["K*6"], "pile_needs": "meld", "meld_limit": 0},
            "take 1:2",
            id="the top card and a wild, before the book is clean",
        ),
        pytest.param(
            "2 4 9",
            {"melds": [f"{rank}*{n}" for rank in "456789TJQKA" for n in (3, 4, 5)]},
            "meld 31:2",
            id="a wild on the last of 33 melds",
        ),
    ],
)
def test_an_unusual_move_can_be_made_without_shortcuts(hand, details, text):
    deal = situation(hand, **details)
    assert labels(deal, text, shortcuts=False, shortest=False)


def replayed(deal, clicks):
    """Where clicks lead, each being checked against the screen it is made on."""
    draft = Draft()
    for click in clicks:
        assert click in clicks_on(deal.view(deal.table.to_act), draft)
        deal, draft = after_click(deal, draft, click)
    return deal


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_every_turn_of_a_computer_can_be_made(level, preset):
    rules = Rules.of(preset)
    deal = Deal.start(rules, shuffled_deck(rules, level), number=1)
    while not deal.table.outcome:
        moves = next_moves(deal, CHOOSERS[level])
        before, deal = deal, after_moves(deal, moves)
        assert position(replayed(before, route(before, moves))) == position(deal)


def test_every_move_of_a_random_player_can_be_made_under_random_rules():
    made = Counter()
    for seed in range(14):
        rng = random.Random(seed)
        rules = random_rules(rng)
        deal = Deal.start(rules, shuffled_deck(rules, str(seed)))
        while not deal.table.outcome:
            chosen = random_move(deal.view(deal.table.to_act), rng)
            before, deal = deal, deal.play(chosen)
            if chosen.verb is not Verb.ASK:
                clicks = route(before, [chosen], shortest=False)
                assert position(replayed(before, clicks)) == position(deal)
                made.update(click.action for click in clicks)
    assert made.keys() >= {Action.TAKE, Action.PICK, Action.MELD, Action.PLAY, Action.DISCARD_WILD}


@pytest.mark.parametrize("seed", range(3))
async def test_routes_make_the_same_moves_on_real_panels(world, seed):
    rng = random.Random(seed)
    rules = random_rules(rng, players=2, decks=2, ask_partner=False)
    choosers = [partial(random_move, rng=rng), CHOOSERS[("easy", "normal")[seed % 2]]]
    people = world.people("Ann", "Bob")
    await text_mode(people[1])
    await prefer(people[1], "draw_for_me", on=False)
    await world.start_table(*people, players=2)
    game_id = (await world.room()).id
    deal = Deal.start(rules, shuffled_deck(rules, str(seed)))
    await put_deal(world, game_id, deal)
    for person in people:
        await person.slash("hand")

    while not deal.table.outcome and deal.table.turns_played < 16:
        seat = deal.table.to_act
        moves = next_moves(deal, choosers[seat])
        await follow(people[seat], route(deal, moves, shortest=False, drawn_for=seat == 0))
        wanted = after_moves(deal, moves)
        deal = (await world.services.rooms.get(game_id)).game.logs[-1].deal
        assert position(deal) == position(wanted)
    assert any(side.melds for side in deal.table.sides)
