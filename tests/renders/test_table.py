from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import zip_longest
from statistics import median

import pytest

from engine.rules import Rules
from engine.views import Consent, SeatStatus, Side
from renders.kit.cache import CACHE, STRIPS
from renders.last_moves import LastMove
from renders.names import Name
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
BUSIEST = LastMove(took_pile=True, melded=38, books=3, took_foot=True, discard="TH")


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_nothing_overflows_or_overlaps_on_the_fullest_tables(marks, players, sides):
    table = crowded(players, sides)
    asking = replace(table, consent=Consent.WAITING, unanswered=(players - 1,))
    growing = crowded(players, sides, meld_limit=0, target_score=1_000_000)
    for each in (asking, finished(table), growing):
        for names in (WIDE, FAMILY):
            picture = draw_table(each, names[:players], (BUSIEST,) * players)
            assert len(picture.alt) <= ALT_LIMIT
            assert picture.alt.count(" points") == sides
            assert picture.alt.count("took the pile") == players
            assert picture.alt.endswith(".")
    assert min(marks.sizes) >= 2 * 12
    assert marks.faults() == []


def drawn(marks):
    """The words of the last table, with those of each tile as often as it was laid."""
    return Counter(marks.read(marks.last))


@pytest.mark.parametrize(("players", "sides"), [(4, 2), (3, 3), (4, 4)])
def test_every_book_and_meld_is_shown_however_many_there_are(marks, players, sides):
    rules = Rules.of(players=players, sides=sides)
    for books in range(0, 26, 5):
        for others in (0, 1, 7, 14):
            melds = *[meld("K", 7)] * books, *[meld("J", 3)] * others
            draw_table(table_of(*melds, rules=rules), FAMILY[:players])
            words = " ".join(drawn(marks).elements()).split()
            assert (words.count("K") + words.count("Ks"), words.count("J")) == (books, others)
    assert marks.faults() == []


def test_the_table_says_it_in_words(marks):
    melds = meld("K", 7), meld("9", 5, 2), meld(None, 0, 7), meld("T", 4, 1)
    draw_table(table_of(*melds, rules=Rules.of("classic"), turn=3), FOUR)
    assert set(marks.words) >= {
        *("Hand 2 of 4", "Playing now", "Ann & Patsy", "1,250", "−85", "11 in hand", "61"),
        *("clean", "dirty", "wild", "10", "×5", "1\u2009wild", "First meld needs 90 points"),
    }


def test_each_book_still_needed_has_a_slot(marks):
    draw_table(table_of(meld("K", 7)), FOUR)
    # Standard rules want 4 books, 2 of them clean. The other side has none.
    assert [drawn(marks)[word] for word in ("need", "clean", "book")] == [3 + 4, 1 + 1 + 2, 2 + 2]


def test_many_books_still_needed_share_a_slot(marks):
    draw_table(table_of(rules=Rules.of(need_books=30)), FOUR)
    assert {"need 2", "clean", "need 28", "more"} <= set(marks.words)


@pytest.mark.parametrize(
    ("side", "settings", "shown"),
    [
        (Side((meld("K", 7), meld("5", 3, 1)), 1), {}, "+705"),
        (Side((meld("7", 7),), 1), {"sevens_bonus": 5000, "red_three_points": 7}, "+5,042"),
        (Side((), 2), {}, "−200"),
    ],
)
def test_the_score_on_the_table_follows_the_rules(marks, side, settings, shown):
    picture = draw_table(table_of(rules=Rules.of(**settings), sides=(side, Side())), FOUR)
    assert [words for words in marks.words if "on table" in words] == [f"{shown} on table"]
    assert f"{shown} on the table" in picture.alt


def test_a_growing_book_shows_its_cards_and_wilds(marks):
    draw_table(table_of(meld("K", 8, 3), rules=Rules.of("kitchen")), FOUR)
    assert {"K ×11", "dirty ★3"} <= set(marks.words)


def test_asking_to_go_out_names_both_partners(marks):
    picture = draw_table(table_of(consent=Consent.WAITING, unanswered=(2,)), FOUR)
    words = marks.read(marks.last)
    assert words[words.index("May I go out?") - 1] == "Ann"
    assert words[words.index("Yes or no?") - 1] == "Patsy"
    assert "Ann asks Patsy: May I go out?" in picture.alt


@pytest.mark.parametrize(
    ("answer", "words"), [(Consent.GIVEN, "May go out"), (Consent.REFUSED, "May not go out")]
)
def test_the_partners_answer_is_told(marks, answer, words):
    assert words.lower() in draw_table(table_of(consent=answer), FOUR).alt
    assert words in marks.words


@pytest.mark.parametrize(
    ("move", "roomy", "tight"),
    [
        (LastMove(), "discarded", "discarded"),
        (LastMove(melded=3), "melded ×3", "melded ×3"),
        (LastMove(melded=3, books=1), "made a book", "new book"),
        (LastMove(melded=9, books=2), "made 2 books", "2 books"),
        (LastMove(melded=3, took_foot=True), "picked up foot", "took foot"),
        (LastMove(took_pile=True, melded=3), "took the pile", "took pile"),
        (LastMove(took_pile=True, melded=3, books=1), "took pile + book", "took pile"),
        (LastMove(melded=3, books=1, took_foot=True), "new book + foot", "new book"),
    ],
)
def test_a_plate_tells_the_last_move(marks, move, roomy, tight):
    for players, deed in ((4, roomy), (6, tight)):
        moves = (LastMove(), move._replace(discard="TH"), *[LastMove()] * (players - 2))
        draw_table(table_of(rules=Rules.of(players=players)), FAMILY[:players], moves)
        words = marks.read(marks.last)
        plate = words[words.index("Glen") + 1 :]
        assert plate[0] == deed
        assert "10" in plate[1:3]
    assert marks.faults() == []


def test_a_game_to_a_target_has_no_last_hand():
    picture = draw_table(table_of(rules=Rules.of(target_score=10_000)), FOUR)
    assert picture.alt.startswith("Hand 2, game to 10,000.")


def test_alt_text_describes_the_position():
    table = table_of(meld("K", 7), meld("9", 3, 1), pile=())
    assert draw_table(table, FOUR).alt == (
        "Hand 2 of 4. Ann’s turn. Stock 61. The pile is empty. Playing order: Ann (11 in hand), "
        "Glen (11 in hand), Patsy (11 in hand), Herb (11 in hand). Ann and Patsy: 1,250 points; "
        "+620 on the table; "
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
        replace(table, carried=(1255, -85)),
        replace(table, rules=Rules.of(need_books=5)),
        replace(table, rules=Rules.of(minimums=[50, 95, 120, 150])),
        replace(table, turn=1),
        replace(table, players=(SeatStatus(11, in_foot=True), *table.players[1:])),
        replace(table, sides=(table.sides[0], Side(red_threes=1))),
        finished(table),
        finished(table, None),
    ]
    assert len({afresh(each, FOUR)[0] for each in tables}) == len(tables)
    for each in tables:
        draw_table(table, FOUR)
        assert seen(draw_table(each, FOUR)) == afresh(each, FOUR)


def test_real_tables_are_small_files_of_one_height_that_a_phone_can_read(marks):
    pictures = [draw_table(game.table, FOUR) for game in real_play()[::6]]
    assert {opened(picture).size for picture in pictures} == {(2 * 302, 2 * 285)}
    assert median(len(picture.png) for picture in pictures) <= 24_000
    assert marks.smallest(pictures[0]) >= 12
    assert marks.faults() == []


def test_books_close_up_before_they_make_the_table_taller(marks):
    books = [meld(rank, 7 - wilds, wilds) for rank in "456789JQ" for wilds in (0, 2)]
    picture = draw_table(table_of(sides=(Side(tuple(books), 6),) * 2), FOUR)
    assert opened(picture).height == 2 * 285
    assert {"8 clean books", "8 dirty books"} <= set(marks.words)


@pytest.mark.parametrize(("players", "melds"), [(4, 19), (6, 27)])
def test_the_fullest_partnership_tables_are_not_shrunk_by_discord(players, melds):
    width, height = opened(draw_table(crowded(players, 2, melds), FAMILY[:players])).size
    assert height * 302 / width <= 350


def test_a_side_is_drawn_again_only_when_it_changes(marks):
    table = table_of(meld("K", 4))
    draw_table(table, FOUR)
    draw_table(replace(table, turn=1, stock=59), FOUR)
    draw_table(table_of(meld("K", 5)), FOUR)
    assert (marks.words.count("Ann & Patsy"), marks.words.count("Glen & Herb")) == (2, 1)


def seen(picture):
    return opened(picture).tobytes(), picture.alt


def afresh(table, names):
    STRIPS.clear()
    return seen(draw_table(table, names))


def test_what_is_kept_never_shows_in_another_picture():
    """Whole hands at tables that take turns, some with the same names and some the same cards."""
    others = [Name(name.display + "a", name.username) for name in FOUR]
    games = [
        (real_play(), FOUR),
        (real_play()[::3], others),
        (real_play(4, 2, "kitchen")[::3], FOUR),
        (real_play(4, 4, "classic")[::3], others),
        (real_play(5, 5), FAMILY[:5]),
    ]
    rounds = zip_longest(*([(game.table, names) for game in play] for play, names in games))
    jobs = [job for jobs in rounds for job in jobs if job]
    jobs += [(game.table, FAMILY[4:]) for game in real_play()[::2]]
    kept = [hash(seen(draw_table(*job))) for job in jobs]
    assert kept == [hash(afresh(*job)) for job in jobs]


def test_threads_draw_the_same_even_while_the_caches_forget():
    def draw(table):
        if table.turn == 0:
            CACHE.clear()
        return seen(draw_table(table, FOUR))

    tables = [game.table for game in real_play()[::5]]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(draw, tables)) == [afresh(table, FOUR) for table in tables]
