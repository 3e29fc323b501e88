"""The trainer repeats the rules, the features and the network in C. The engine replays its hands.

Every move must be legal, every feature the same, and each hand must end with the same margin.
"""

import shutil
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from engine import legality
from engine.cards import BLACK_THREE, JOKER, NATURALS, RANK_OF, RED_THREE, TWO, by_rank, in_order
from engine.deal import Deal
from engine.moves import Move, Placement, Verb
from engine.players import normal
from engine.players.expert import features, weights
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position, Stage
from engine.rules import CHOICES, SETTINGS, Rules
from engine.views import SeatStatus, Side, TableView

TRAINING = Path(__file__).parents[3] / "training"
RANKS = (*NATURALS, TWO, JOKER, BLACK_THREE, RED_THREE)
CARD = [next(card for card in RANK_OF if RANK_OF[card] == rank) for rank in RANKS]
HIGHEST = {name: rows.count("\n") - 2 for name, rows in weights.ROWS.items()}
SEEDS = range(30)
ROUNDING = 6


@pytest.fixture(scope="module")
def trace(tmp_path_factory):
    if not (compiler := shutil.which("cc")):
        pytest.skip("Comparing the trainer with the engine needs a C compiler, as cc.")
    program = tmp_path_factory.mktemp("training") / "trace"
    subprocess.run([compiler, "-fsyntax-only", TRAINING / "train.c"], check=True)
    subprocess.run([compiler, TRAINING / "trace.c", "-o", program, "-lm"], check=True)

    @cache
    def output(seed, player):
        return subprocess.check_output([program, str(seed), player], text=True)

    def run(seed, player=weights.__file__):
        names, text = output(seed, player).split("\n", 1)
        dealt, played = (part.splitlines() for part in text.split("dealt\n")[1].split("play\n"))
        return names.split(), start(parsed(dealt), parsed(played)), parsed(played)

    return run


def parsed(lines):
    return [(word, [*map(int, numbers)]) for word, *numbers in map(str.split, lines)]


def rules_of(said):
    flat = {word: rows[0][0] for word, rows in said.items()}
    settings = {name: flat[name] for name in SETTINGS if name in flat}
    settings = {name: type(getattr(Rules.of(), name))(n) for name, n in settings.items()}
    for kind, need, bonus in zip(
        ("clean", "dirty", "wild"), *said["need"], *said["bonus"], strict=True
    ):
        settings |= {f"need_{kind}": need, f"{kind}_bonus": bonus}
    chosen_by = {
        "wilds": "wilds",
        "red_threes": "red_threes",
        "meld_limit": "books_grow",
        "foot_after_discard": "foot_next_turn",
        "pile_needs": "no_pair_needed",
        "short_stock": "short_stock_ends",
    }
    settings |= {name: CHOICES[name][flat[word]] for name, word in chosen_by.items()}
    return Rules.of(**settings, minimums=[flat["minimum"]] * 2)


def start(dealt, played):
    """The deal, with the stock in the order in which it will be drawn."""
    said = defaultdict(list)
    for word, numbers in dealt:
        said[word].append(numbers)
    held, feet = (
        tuple(in_order(c for c, n in zip(CARD, row, strict=True) for _ in range(n)) for row in rows)
        for rows in (said["held"], said["foot"])
    )
    stock = [CARD[numbers[0]] for word, numbers in played if word == "stock"]
    stock += CARD[:1] * (said["stock_size"][0][0] - len(stock))
    players = tuple(SeatStatus(len(cards)) for cards in held)
    sides = tuple(Side((), count) for (count,) in said["laid_red"])
    up, carried = CARD[said["pile"][0][0]], (0,) * len(sides)
    table = TableView(rules_of(said), 0, carried, players, sides, len(stock), up, (up,), turn=0)
    return Deal(table, held, ((),) * len(held), feet, tuple(stock))


def laying(deal, steps, taking):
    """The deal after the trainer's steps. It numbers only the melds that can take a card."""
    view, placements = deal.view(deal.table.turn), ()
    groups = by_rank(view.held)
    while steps:
        (rank, target, naturals, wilds), steps = steps[:4], steps[4:]
        cards = [groups[RANKS[rank]].pop() for _ in range(naturals - (taking and not placements))]
        cards += ((groups.get(JOKER) or groups[TWO]).pop() for _ in range(wilds))
        melds = legality.melds_after(view, placements, taking=taking)
        places = [at for at, meld in enumerate(melds) if takes_cards(view.rules, meld)]
        placements += (Placement(places[target] if target >= 0 else None, tuple(cards)),)
        melds = legality.melds_after(view, placements, taking=taking)
        if taking and sum(view.rules.points(meld.cards) for meld in melds) >= view.minimum:
            return laying(deal.play(Move(view.seat, Verb.TAKE, placements)), steps, False)
    return deal.play(Move(view.seat, Verb.MELD, placements)) if placements else deal


def takes_cards(rules, meld):
    return not (rules.meld_limit and meld.is_book)


def levels(outlook, position):
    """Each feature's name and level, in the trainer's order."""
    sight, found = outlook.sight, []
    whole = features.own_table(outlook.view, sight.table, position)
    for rank in NATURALS:
        held, melds = position.held[rank], position.melds[rank]
        own = features.own_rank(
            sight.table, held, outlook.secret[rank], melds, thrown=rank == position.thrown
        )
        found += (
            sight.ranks[rank],
            sight.every_rank,
            own,
            features.own_of_every_rank(whole, position),
        )
    found += (sight.table, whole)
    return [(name, min(n, HIGHEST[name])) for each in found for name, n in each._asdict().items()]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_agrees_with_all_that_the_trainer_does_and_sees(trace, seed):
    names, deal, played = trace(seed)
    of_a_rank = names.index("time")
    names = names[:of_a_rank] * len(NATURALS) + names[of_a_rank:]
    outlook, taking, notes = None, False, 0
    for word, numbers in played:
        view = deal.view(deal.table.turn)
        if word == "draw":
            deal = deal.play(Move(view.seat, Verb.DRAW))
        elif word == "take":
            taking = True
        elif word == "lay":
            outlook = Outlook.of(view).with_pile_taken() if taking else Outlook.of(view)
            deal, taking = laying(deal, numbers, taking), False
        elif word == "discard":
            deal = deal.play(Move(view.seat, Verb.DISCARD, card=CARD[numbers[0]]))
        elif word == "note":
            stage, top, value, *theirs = numbers
            position = Position.of(view)._replace(stage=Stage(stage))
            if stage == Stage.TO_DRAW:
                outlook = Outlook.of(view)
            elif view.in_foot != outlook.view.in_foot:  # The trainer has yet to pick it up.
                position = Position.having(view, (), view.melds)
            elif stage == Stage.DISCARDED:
                position = position.discarding(RANKS[top])
            assert levels(outlook, position) == list(zip(names, theirs, strict=True))
            assert outlook.expected(position) == pytest.approx(value, abs=ROUNDING)
            notes += 1
        elif word == "margin":
            if len(view.held) == 1 and not deal.table.outcome:
                deal = deal.play(Move(view.seat, Verb.DISCARD, card=view.held[0]))
            ours, *others = deal.table.totals
            assert deal.table.outcome
            assert ours - sum(others) / len(others) == pytest.approx(numbers[0], abs=1)
    assert notes


def test_those_hands_vary_every_setting_that_the_trainer_knows(trace):
    tables = [trace(seed)[1].table.rules for seed in SEEDS]
    fixed = {name for name in SETTINGS if len({getattr(rules, name) for rules in tables}) == 1}
    assert fixed == {"target_score", "minimum_steps", "ask_partner", "final_discard"}


def test_its_copy_of_normal_ends_nearly_every_hand_as_normal_does(trace):
    """Of two ways out with the same books, the copy may choose the other and throw another card."""
    gaps = []
    for seed in SEEDS:
        _, deal, played = trace(seed, "normal")
        while not deal.table.outcome:
            deal = deal.play(normal.choose(deal.view(deal.table.to_act)))
        ours, theirs = deal.table.totals
        gaps.append(abs(ours - theirs - played[-1][1][0]))
    assert sum(gap > 50 for gap in gaps) <= 1, gaps
