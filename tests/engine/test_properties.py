"""What holds in any game: seeded random play under random settings."""

import pickle
import random
from collections import Counter
from functools import cache

import pytest

from engine import legality, records
from engine.cards import ONE_DECK, RANK_OF, RED_THREE
from engine.errors import IllegalMove
from engine.game import Game
from engine.melds import books_missing, fits
from engine.moves import Move, Placement, Verb
from engine.rules import CHOICES, SETTINGS
from engine.shuffle import shuffled_deck
from engine.views import Phase
from tests.kit.random_play import random_move, random_rules

SEEDS = range(50)
every_seed = pytest.mark.parametrize("seed", SEEDS)


@cache
def moments(seed):
    """Up to two hands of a game, after each deal and move."""
    rng = random.Random(seed)
    game, seen = Game(random_rules(rng)), []
    while not game.over and len(game.logs) < 2:
        game = game.deal(shuffled_deck(game.rules, f"{seed}/{len(game.logs)}"))
        seen.append(game)
        # A turn draws or melds a card, a meld uses one, and a turn has at most one asking.
        most_moves = len(game.logs[-1].deck) * 8
        while game.in_play and len(game.logs[-1].moves) < most_moves:
            game = game.play(random_move(game.view(game.table.to_act), rng))
            seen.append(game)
        if game.in_play:
            break
    return seen


@every_seed
def test_every_hand_ends(seed):
    assert not moments(seed)[-1].in_play


@every_seed
def test_no_card_is_made_or_lost(seed):
    for game in moments(seed):
        deal, table = game.logs[-1].deal, game.table
        melds = [meld.cards for side in table.sides for meld in side.melds]
        found = Counter(deal.stock + table.pile + sum((*deal.held, *deal.feet, *melds), ()))
        laid = sum(side.red_threes for side in table.sides)
        missing = Counter(ONE_DECK * game.rules.decks) - found
        assert found.total() + laid == len(ONE_DECK) * game.rules.decks
        assert [RANK_OF[card] for card in missing.elements()] == [RED_THREE] * laid
        assert table.stock == len(deal.stock)
        assert [player.cards for player in table.players] == list(map(len, deal.held))


@every_seed
def test_red_threes_are_always_laid_down_or_never(seed):
    for game in moments(seed):
        if game.rules.red_threes == "penalty":
            assert not any(side.red_threes for side in game.table.sides)
        else:
            assert {"3H", "3D"}.isdisjoint(sum(game.logs[-1].deal.held, game.table.pile))


@every_seed
def test_the_seat_to_act_can_always_answer_draw_or_discard(seed):
    for game in moments(seed):
        if game.in_play:
            view = game.view(game.table.to_act)
            if game.table.unanswered:
                plainest = Move(view.seat, Verb.NO)
            elif game.table.phase is Phase.DRAW:
                plainest = Move(view.seat, Verb.DRAW)
            else:
                plainest = Move(view.seat, Verb.DISCARD, card=view.held[0])
            assert legality.refusal(view, plainest) is None


@every_seed
def test_a_hand_ends_with_sound_melds_and_someone_out_or_the_stock_empty(seed):
    game = moments(seed)[-1]
    for table in game.finished:
        assert all(fits(game.rules, None, m.cards) for side in table.sides for m in side.melds)
        if (seat := table.outcome.went_out) is None:
            assert table.stock < (game.rules.draw if game.rules.short_stock == "ends" else 1)
        else:
            assert (table.players[seat].cards, table.players[seat].in_foot) == (0, True)
            assert not books_missing(game.rules, table.sides[game.rules.side_of(seat)].melds)


def any_move(game, rng):
    """Usually illegal, and often only in its last placement."""
    seat = rng.choice([game.table.to_act] * 4 + [rng.randrange(game.rules.players)])
    view = game.view(seat)
    pool = view.held or ONE_DECK
    target = rng.choice([None, rng.randrange(len(view.melds) + 1)])
    stray = Placement(target, tuple(rng.choices(pool, k=rng.randint(1, 4))))
    if seat == game.table.to_act and (sound := random_move(view, rng)).placements:
        return Move(seat, sound.verb, (*sound.placements, stray))
    verb = rng.choice(list(Verb))
    placements = (stray,) if verb in (Verb.MELD, Verb.TAKE) else ()
    return Move(seat, verb, placements, rng.choice(ONE_DECK) if verb is Verb.DISCARD else None)


@every_seed
def test_a_refused_move_changes_nothing(seed):
    rng, refused = random.Random(seed), 0
    for game in rng.sample([game for game in moments(seed) if game.in_play], 4):
        before = pickle.dumps(game)
        for _ in range(8):
            try:
                game.play(any_move(game, rng))
            except IllegalMove:
                refused += 1
        assert game == pickle.loads(before)
    assert refused


@every_seed
def test_replay_gives_the_same_state_wherever_the_record_stops(seed):
    for game in (random.Random(seed).choice(moments(seed)), moments(seed)[-1]):
        assert records.loads(records.dumps(game)) == game


def test_these_games_vary_every_setting_and_make_every_kind_of_move_and_ending():
    games = [moments(seed)[-1] for seed in SEEDS]
    for name in SETTINGS:
        values = {getattr(game.rules, name) for game in games}
        assert values == set(CHOICES[name]) if name in CHOICES else len(values) > 1, name
    assert {game.rules.players for game in games} == set(range(2, 9))
    assert {move.verb for game in games for log in game.logs for move in log.moves} == set(Verb)
    stock_ran_out = Counter(t.outcome.went_out is None for game in games for t in game.finished)
    assert min(stock_ran_out[True], stock_ran_out[False]) >= 10
