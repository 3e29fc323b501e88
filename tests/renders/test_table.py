from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.rules import Rules
from engine.views import Consent, Player, Side
from renders.kit.cache import CACHE, Cache
from renders.picture import ALT_LIMIT
from renders.table import draw_table
from tests.renders.tables import (
    FAMILY,
    SEATINGS,
    WIDE,
    crowded,
    finished,
    meld,
    opened,
    real_play,
    table_of,
)

FOUR = FAMILY[:4]


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_nothing_overflows_or_overlaps_on_the_fullest_tables(marks, players, sides):
    table = crowded(players, sides)
    asking = replace(table, consent=Consent.WAITING, unanswered=(players - 1,))
    growing = crowded(players, sides, meld_limit=0, target_score=1_000_000)
    for each in (asking, finished(table), growing):
        alt = draw_table(each, WIDE[:players]).alt
        assert len(alt) <= ALT_LIMIT
        assert alt.count(" points") == sides
        assert alt.endswith(".")
    assert marks.faults() == []


def test_every_meld_has_a_tile_of_its_own_however_many_are_books(marks):
    for books in range(0, 20, 3):
        for others in (0, 1, 7, 10):
            marks.on.clear()
            draw_table(table_of(*[meld("K", 7)] * books, *[meld("5", 3)] * others), FOUR)
            tiles = [box for on in marks.on.values() for what, box in on if what is None]
            stock_and_pile = 2
            assert len(tiles) == books + others + stock_and_pile
            assert marks.faults() == []


def test_the_table_says_it_in_words(marks):
    melds = meld("K", 7), meld("9", 5, 2), meld(None, 0, 7), meld("T", 4, 1)
    draw_table(table_of(*melds, rules=Rules.of("classic"), turn=3), FOUR)
    assert set(marks.words) >= {
        *("Hand 2 of 4", "Herb’s turn", "Ann & Patsy", "1,250", "−85", "11 in hand", "61"),
        *("clean", "dirty", "wild", "10", "×5", "1 wild", "1 clean + 1 dirty book"),
        "first meld needs 90 points",
    }


def test_a_growing_book_shows_its_cards_and_wilds(marks):
    draw_table(table_of(meld("K", 8, 3), rules=Rules.of("kitchen")), FOUR)
    assert {"×11", "★3", "dirty"} <= set(marks.words)


def test_asking_to_go_out_names_both_partners(marks):
    picture = draw_table(table_of(consent=Consent.WAITING, unanswered=(2,)), FOUR)
    assert {"“May I go out?”", "Ann asks Patsy"} <= set(marks.words)
    assert "Ann asks Patsy: May I go out?" in picture.alt


def test_a_game_to_a_target_has_no_last_hand():
    picture = draw_table(table_of(rules=Rules.of(target_score=10_000)), FOUR)
    assert picture.alt.startswith("Hand 2, game to 10,000.")


def test_alt_text_describes_the_position():
    table = table_of(meld("K", 7), meld("9", 3, 1), pile=())
    assert draw_table(table, FOUR).alt == (
        "Hand 2 of 4. Ann’s turn. Stock 61. The pile is empty. Playing order: Ann (11 in hand), "
        "Glen (11 in hand), Patsy (11 in hand), Herb (11 in hand). Ann and Patsy: 1,250 points; "
        "books: 1 clean (kings); melds: 9s ×4 (1 wild); needs 1 clean + 2 more books to go out. "
        "Glen and Herb: −85 points; not opened, needs 90."
    )


def test_every_public_change_changes_the_picture():
    table = table_of(meld("K", 4))
    tables = [
        table,
        *(table_of(m) for m in (meld("Q", 4), meld("K", 5), meld("K", 3, 1), meld("K", 7))),
        *(replace(table, pile=(top,)) for top in ("QS", "QH", "QD", "QC", "2S", "JK", "3H")),
        *(replace(table, consent=answer) for answer in (Consent.GIVEN, Consent.REFUSED)),
        replace(table, pile=()),
        replace(table, stock=0),
        replace(table, turn=1),
        replace(table, players=(Player(11, in_foot=True), *table.players[1:])),
        replace(table, sides=(table.sides[0], Side(red_threes=1))),
        finished(table),
        finished(table, None),
    ]
    assert len({draw_table(each, FOUR).png for each in tables}) == len(tables)


def test_real_tables_are_small_files_and_near_square():
    for game in real_play()[::12]:
        picture = draw_table(game.table, FOUR)
        width, height = opened(picture).size
        assert len(picture.png) <= 80_000
        assert height <= 1.2 * width


@pytest.mark.parametrize(("players", "melds"), [(4, 19), (6, 27)])
def test_the_fullest_partnership_tables_stay_compact(players, melds):
    width, height = opened(draw_table(crowded(players, 2, melds), FAMILY[:players])).size
    assert height <= 1.4 * width


def test_threads_draw_the_same_bytes_even_while_the_cache_forgets(monkeypatch):
    tables = [game.table for game in real_play()[::16]]
    alone = [draw_table(table, FOUR) for table in tables]
    monkeypatch.setattr(CACHE, "_entries", Cache(500_000)._entries)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(lambda table: draw_table(table, FOUR), tables)) == alone
    assert 0 < CACHE.used <= 500_000
