import re
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.cards import RANK_OF, rank_symbol
from engine.game import Game
from engine.rules import MAX_PLAYERS, NUMBERS, Rules
from engine.shuffle import shuffled_deck
from engine.views import Consent, SeatStatus, Side
from renders.changes import changes, last_round
from renders.drawing import MAX_HEIGHT, WIDTH, Colour
from renders.picture import ALT_LIMIT
from renders.table import draw_table, lay_out
from renders.wording import can_go_out, goal
from tests.renders.looking import collisions, opened
from tests.renders.tables import (
    FAMILY,
    GAMES,
    SEATINGS,
    WIDE,
    crowded,
    finished,
    meld,
    named,
    real_play,
    table_of,
)

FOUR = named(FAMILY[:4])


def faults(table, names):
    layout, height = lay_out(table, names[: table.rules.players])
    boxes = [(p.words, (x, y, x + p.width, y + p.height)) for x, y, p in layout if p.words]
    return collisions(boxes, WIDTH, min(height, MAX_HEIGHT))


def read(table, names=FAMILY, **options):
    """The picture's rows from the top, each as the words of its pieces from the left."""
    rows = defaultdict(list)
    for x, y, piece in lay_out(table, names[: table.rules.players], **options)[0]:
        if piece.words:
            middle = y + piece.height / 2
            row = next((each for each in rows if abs(each - middle) <= 1), middle)
            rows[row].append((x, piece.words.replace("\u2009", " ")))
    return [[words for _, words in sorted(rows[row])] for row in sorted(rows)]


def words_of(table, names=FAMILY, **options):
    return [words for row in read(table, names, **options) for words in row]


def melds_seen(table):
    """Each meld and book as a reader finds it: a card, or a small one after its row's label."""
    seen = Counter()
    for row in read(table):
        label = None
        for words, following in zip(row, [*row[1:], ""], strict=True):
            if card := re.fullmatch(r"(?:(new|grew) )?(\w+) (\d) of 7 (\w+)", words):
                change, rank, size, kind = card.groups()
                seen[rank, int(size), "wild" if rank == "Wild" else kind, change] += 1
            elif heading := re.fullmatch(r"(Clean|Dirty|Wild) (book|meld)s?", words):
                label = heading
            elif label and (small := re.fullmatch(r"(\d+|[JQKA]|Wild)(?: (new|grew))?", words)):
                size = int(following[0]) if label[2] == "meld" else 7
                seen[small[1], size, label[1].lower(), small[2]] += 1
    return seen


def melds_down(table, sides):
    return Counter(
        (rank_symbol(m.rank) if m.rank else "Wild", min(m.size, 7), m.kind, marked.get(at))
        for side in sides
        for marked in [changes(table, side)]
        for at, m in enumerate(table.sides[side].melds)
    )


def test_the_seatings_are_all_that_the_rules_allow():
    players = range(2, MAX_PLAYERS + 1)
    assert [(p, s) for p in players for s in NUMBERS["sides"] if p % s == 0] == SEATINGS


@pytest.mark.parametrize("kind", GAMES)
def test_real_tables_fit_and_tell_the_melds_and_who_can_go_out(kind):
    for table in (game.table for game in real_play(kind)[::-3]):
        assert faults(table, FAMILY) == []
        sides, own = range(table.rules.sides), table.rules.side_of(table.turn)
        if len(sides) == 2:
            assert melds_seen(table) == melds_down(table, sides)
        else:
            assert melds_down(table, [own]) <= melds_seen(table) <= melds_down(table, sides)
        if not table.outcome:
            words = " ".join(words_of(table)).lower()
            assert words.count("can go out") == sum(can_go_out(table, side) for side in sides)
            assert goal(table, own).lower() in words
            assert f"{FAMILY[table.to_act]}{' to answer' if table.unanswered else '’s turn'}" in (
                words_of(table)
            )


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_the_fullest_tables_fit_and_say_who_can_go_out(players, sides):
    table = crowded(players, sides)
    asking = replace(table, consent=Consent.WAITING, unanswered=(players - 1,))
    growing = crowded(players, sides, meld_limit=0, target_score=1_000_000)
    ready = crowded(players, sides, partner_in_foot=False)
    needy = crowded(players, sides, need_books=90, need_clean=30, need_dirty=30, need_sevens=True)
    for each in (asking, finished(table), growing, ready, needy):
        for names in (WIDE, FAMILY):
            assert faults(each, names) == []
            alt = draw_table(each, named(names[:players])).alt
            assert len(alt) <= ALT_LIMIT
            assert alt.count(" points") == sides
            assert alt.endswith(".")
    assert " ".join(words_of(ready, WIDE)).lower().count("can go out") == sides


@pytest.mark.parametrize(("players", "melds"), [(4, 19), (6, 27)])
def test_the_fullest_side_of_a_partnership_is_told_whole_on_its_turn(players, melds):
    table = crowded(players, 2, melds)
    assert melds_down(table, [0]) <= melds_seen(table)


def test_every_row_of_books_has_its_label():
    books = [meld(rank, 7 - wilds, wilds) for rank in "456789TJQKA" * 2 for wilds in (0, 2)]
    for count in range(1, len(books), 3):
        table = table_of(*books[:count])
        assert melds_seen(table) == melds_down(table, [0])


def test_a_table_in_words():
    melds = meld("K", 7), meld("9", 5, 2), meld(None, 0, 3), meld("T", 4, 1), meld("4", 6)
    table = table_of(*melds, rules=Rules.of("classic"), turn=3)
    assert read(table)[:2] == [
        ["Glen", "11 in hand", "Herb", "11 in hand", "Score −85"],
        ["Need 90 points for a first meld"],
    ]
    assert read(table)[-4:] == [
        ["Ann", "11 in hand", "Patsy", "11 in hand", "Score 1,250"],
        ["Clean book", "K", "Dirty book", "9"],
        ["4 6 of 7 clean", "10 5 of 7 dirty", "Wild 3 of 7 cards"],
        ["Still need 1 clean, 1 dirty and 1 wild book to go out"],
    ]


@pytest.mark.parametrize(
    ("top", "shown"), [("JK", "Joker"), ("3H", "red 3"), ("3S", "3"), ("TC", "10"), ("2D", "2")]
)
def test_the_top_of_the_pile_needs_no_key_and_no_eye_for_colour(top, shown):
    table = table_of(pile=(top,) * 120, rules=Rules.of(target_score=1_000_000))
    assert shown in words_of(table)
    assert faults(table, WIDE) == []


def test_a_melds_size_stands_clear_of_the_dirty_band():
    layout, _ = lay_out(table_of(meld("Q", 2, 1)), FAMILY[:4])
    card = next(piece for *_, piece in layout if "dirty" in piece.words).image.convert("RGB")
    rows = [{card.getpixel((x, y)) for x in range(12, card.width - 12)} for y in range(card.height)]
    band = rows.index({Colour.INK.value})
    assert rows[band - 4 : band] == [{Colour.IVORY.value}] * 4


def test_the_banner_names_only_those_whom_the_rules_let_go_out():
    rules = Rules.of(partner_in_foot=True, need_books=1, need_clean=1)
    done, waiting = SeatStatus(2, True, True), SeatStatus(5)
    table = table_of(meld("K", 7), rules=rules, players=(done, done, waiting, done))
    assert "Patsy can go out" in words_of(table)
    assert "Ann & Patsy can go out" in words_of(replace(table, players=(done,) * 4))


def test_a_paused_table_is_nobodys_turn():
    words = words_of(table_of(), paused=True)
    assert "Paused" in words
    assert "Ann’s turn" not in words


def test_a_finished_hand_shows_the_scores_that_it_led_to():
    table = finished(table_of(meld("K", 7)))
    assert table.totals == (670, -1335)
    assert {"The hand is over", "Score 670", "Score −1,335"} <= set(words_of(table))


def test_alt_text_describes_the_position():
    table = table_of(meld("K", 7), meld("9", 3, 1), pile=())
    assert draw_table(table, FOUR).alt == (
        "Hand 2 of 4. Ann’s turn. Stock 61. The pile is empty. Playing order: Ann (11 in hand), "
        "Glen (11 in hand), Patsy (11 in hand), Herb (11 in hand). Ann and Patsy: 1,250 points; "
        "need 3 more books to go out, 1 of them clean; books: 1 clean (kings); "
        "melds: 9s 4 of 7 dirty. Glen and Herb: −85 points; need 90 points for a first meld."
    )


@pytest.mark.parametrize(
    ("consent", "words"),
    [
        ({"consent": Consent.WAITING, "unanswered": (2,)}, "Ann asks Patsy: May I go out?"),
        ({"consent": Consent.GIVEN}, "Ann’s turn, and may go out."),
        ({"consent": Consent.REFUSED}, "Ann’s turn, and may not go out."),
    ],
)
def test_alt_text_tells_of_asking_to_go_out(consent, words):
    assert words in draw_table(table_of(**consent), FOUR).alt


@pytest.mark.parametrize("kind", GAMES)
def test_real_alt_text_is_whole_and_the_last_round_of_events_is_enough(kind):
    for table in (game.table for game in real_play(kind)[-2::-60]):
        names = named(WIDE[: table.rules.players])
        picture = draw_table(table, names)
        assert len(picture.alt) <= ALT_LIMIT
        assert picture.alt.endswith(".")
        assert opened(picture).width == WIDTH
        assert draw_table(replace(table, events=last_round(table)), names) == picture


def test_every_public_change_changes_the_picture():
    table = table_of(meld("K", 4))
    tables = [
        table,
        *(table_of(m) for m in (meld("Q", 4), meld("K", 5), meld("K", 3, 1), meld("K", 7))),
        *(replace(table, pile=(top,)) for top in ("QS", "2S", "JK", "3H", "3S")),
        replace(table, pile=()),
        replace(table, stock=0),
        replace(table, carried=(1255, -85)),
        replace(table, rules=Rules.of(need_books=5)),
        replace(table, rules=Rules.of(minimums=[50, 95, 120, 150])),
        replace(table, turn=1),
        replace(table, players=(SeatStatus(11, in_foot=True), *table.players[1:])),
        replace(table, sides=(table.sides[0], Side(red_threes=1))),
        finished(table),
    ]
    assert len({draw_table(each, FOUR).png for each in tables}) == len(tables)


def test_hidden_cards_do_not_change_a_byte():
    rules = Rules.of()
    deck = list(shuffled_deck(rules, "pictures"))
    one = Game(rules).deal(tuple(deck))
    # Red 3s and the card turned up are seen. All the rest change places.
    hidden = [at for at, c in enumerate(deck) if RANK_OF[c] in "456789TJQKA"]
    hidden = [at for at in hidden if deck[at] != one.table.first_up]
    for at, card in zip(hidden, [deck[at] for at in reversed(hidden)], strict=True):
        deck[at] = card
    other = Game(rules).deal(tuple(deck))
    assert all(one.view(seat).held != other.view(seat).held for seat in range(4))
    assert draw_table(one.table, FOUR) == draw_table(other.table, FOUR)


def test_cards_under_the_top_of_the_pile_do_not_change_a_byte():
    one, other = (table_of(pile=(under, "QS"), first_up=under) for under in ("4D", "JK"))
    assert draw_table(one, FOUR) == draw_table(other, FOUR)


def test_a_picture_is_the_same_whatever_was_drawn_before_or_beside_it():
    tables = [game.table for game in real_play("classic")[::12]]
    in_order = [draw_table(table, FOUR) for table in tables]
    with ThreadPoolExecutor(4) as threads:
        backwards = list(threads.map(lambda table: draw_table(table, FOUR), tables[::-1]))
    assert backwards[::-1] == in_order
