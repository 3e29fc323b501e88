"""What a side is said to need, held against the engine's judge."""

import re
from dataclasses import replace
from itertools import product

import pytest

from engine.legality import going_out_obstacle
from engine.rules import PRESETS, Rules
from engine.views import Consent, SeatStatus, SeatView
from renders.wording import can_go_out, goal, ordinal, who_can_go_out
from tests.renders.tables import GAMES, meld, real_play, table_of

BOOKS = {"clean": meld("K", 7), "dirty": meld("Q", 5, 2), "wild": meld(None, 0, 7)}
BOOKS["sevens"] = meld("7", 7)
IN_FOOT = SeatStatus(3, in_foot=True, played_from_foot=True)


def allowed(table, side, extra=()):
    """The seats that the engine would let go out, with their partners' leave."""
    table = replace(table, consent=Consent.GIVEN)
    melds = (*table.sides[side].melds, *extra)
    seats = table.rules.seats_of(side)
    return [seat for seat in seats if not going_out_obstacle(SeatView(table, seat, ()), melds)]


def books_asked_for(sentence):
    """The kinds as a reader takes them. A book of any kind is taken to be dirty."""
    named = re.findall(r"(\d+) (?:more |other |of them )?(clean|dirty|wild)", sentence)
    kinds = [kind for count, kind in named for _ in range(int(count))]
    kinds += ["sevens"] * ("a clean book of 7s" in sentence)
    if any_kind := re.search(r"(\d+) books? of any kind", sentence):
        kinds += ["dirty"] * int(any_kind[1])
    elif in_all := re.search(r"(\d+) (?:more )?books? to go out", sentence):
        kinds += ["dirty"] * (int(in_all[1]) - len(kinds))
    return [BOOKS[kind] for kind in kinds]


@pytest.mark.parametrize("kind", GAMES)
def test_those_said_to_be_able_to_go_out_are_those_whom_the_engine_would_let(kind):
    for table in (game.table for game in real_play(kind)):
        for side in range(table.rules.sides):
            assert who_can_go_out(table, side) == allowed(table, side)
            assert (goal(table, side) == "Can go out") == bool(allowed(table, side))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "settings",
    [{}, {"need_books": 7}, {"need_books": 6, "need_sevens": True}, {"need_clean": 0}],
    ids=str,
)
def test_the_books_asked_for_are_enough_and_each_is_needed(preset, settings):
    rules = Rules.of(preset, **settings)
    for counts in product(range(4), range(4), range(2), range(3)):
        books = [book for book, n in zip(BOOKS.values(), counts, strict=True) for _ in range(n)]
        table = table_of(meld("4", 3), *books, rules=rules, players=(IN_FOOT,) * 4)
        asked = books_asked_for(goal(table, 0))
        assert can_go_out(table, 0) == (not asked)
        assert allowed(table, 0, asked)
        assert not any(allowed(table, 0, asked[:n] + asked[n + 1 :]) for n in range(len(asked)))


@pytest.mark.parametrize(
    ("played", "sentence"),
    [
        (0, "Need 2 partners to play from the foot"),
        (1, "Need a partner to play from the foot"),
        (2, "Can go out"),
        (3, "Can go out"),
    ],
)
def test_partners_who_must_play_from_the_foot_are_counted(played, sentence):
    rules = Rules.of(players=6, partner_in_foot=True, need_books=1, need_clean=1)
    players = (IN_FOOT,) * 2 * played + (SeatStatus(11, in_foot=True),) * 2 * (3 - played)
    table = table_of(BOOKS["clean"], rules=rules, players=players)
    assert goal(table, 0) == sentence
    assert who_can_go_out(table, 0) == allowed(table, 0)


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({}, "Need 90 points for a first meld"),
        ({"players": 2}, "Needs 90 points for a first meld"),
        ({"minimums": [50, 1200], "minimum_steps": [1000]}, "Need 1,200 points for a first meld"),
        ({"need_books": 0, "need_clean": 0}, "Need 90 points for a first meld"),
        ({"minimums": [0, 0]}, "Need a first meld"),
    ],
)
def test_a_side_with_no_meld_needs_its_first(settings, sentence):
    assert goal(table_of(rules=Rules.of(**settings)), 0) == sentence


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112, 1002)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"
