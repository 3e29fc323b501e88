"""The last round in words, on a player's own turn and on the table."""

from dataclasses import replace

import pytest

from engine.events import Answered, Asked, Discarded, Drew, Melded, PickedUpFoot, TookPile
from engine.melds import grown
from engine.rules import Rules
from tests.kit.positions import cards, situation
from tests.kit.sitting import put_deal

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def plain(seat, card):
    return [Drew(seat, 2), Discarded(seat, card)]


def book(seat, text):
    meld = grown(Rules.of(), None, cards(text))
    return Melded(seat, meld.cards[-1:], meld)


async def told(world, players, happened):
    """The lines above Ann's prompt, which are those of the public table too."""
    people = world.people(*NAMES[:players])
    await world.start_table(*people, players=players)
    deal = situation("K K 5", phase="draw", players=players)
    events = (*plain(0, "AS"), *happened)
    game_id = (await world.room()).id
    await put_deal(world, game_id, replace(deal, table=replace(deal.table, events=events)))
    panel, table = await people[0].slash("hand"), await people[0].slash("table")
    lines = panel.text.partition("###")[0].replace("-# ", "").strip().splitlines()
    assert table.text.partition("###")[0].strip().splitlines() == lines
    return [line.replace("**", "") for line in lines]


async def test_each_other_player_has_a_line_with_what_mattered(world, undrawn):
    busy = [TookPile(2, cards("4 K")), book(2, "K*7"), PickedUpFoot(2), Discarded(2, "9H")]
    twice = [Drew(3, 2), book(3, "Q*6 2"), book(3, "J*7"), Discarded(3, "JK")]
    assert await told(world, 4, [*plain(1, "4H"), *busy, *twice]) == [
        "Bob discarded a 4.",
        "Cy took the pile, made a book, picked up the foot and discarded a 9.",
        "Di made 2 books and discarded a joker.",
    ]


async def test_with_many_players_the_quiet_turns_share_a_line(world, undrawn):
    dirty = [Drew(2, 2), book(2, "Q*6 2"), Discarded(2, "9H")]
    happened = [*plain(1, "4H"), *dirty, *plain(3, "KH"), *plain(4, "5H"), *plain(5, "6H")]
    assert await told(world, 6, happened) == [
        "Bob discarded a 4, Di a king and Ed a 5.",
        "Cy made a book and discarded a 9.",
        "Flo discarded a 6.",
    ]


@pytest.mark.parametrize(("yes", "word"), [(True, "yes"), (False, "no")])
async def test_an_answer_is_told_once_in_the_askers_line(world, undrawn, yes, word):
    asking = [Drew(1, 2), Asked(1), Answered(3, yes), Discarded(1, "4H")]
    assert await told(world, 4, [*asking, *plain(2, "5H"), *plain(3, "6H")]) == [
        f"Bob asked to go out (Di said {word}) and discarded a 4.",
        "Cy discarded a 5.",
        "Di discarded a 6.",
    ]


@pytest.mark.parametrize(("yes", "words"), [(True, "all said yes"), (False, "Flo said no")])
async def test_the_answers_of_several_partners_are_told_as_one(world, undrawn, yes, words):
    asking = [Drew(1, 2), Asked(1), Answered(3, yes=True), Answered(5, yes), Discarded(1, "4H")]
    assert await told(world, 6, asking) == [f"Bob asked to go out ({words}) and discarded a 4."]


async def test_a_sides_first_meld_is_of_note_and_later_ones_are_not(world, undrawn):
    def melding(seat, text):
        meld = grown(Rules.of(), None, cards(text))
        return [Drew(seat, 2), Melded(seat, meld.cards, meld), Discarded(seat, "4H")]

    assert await told(world, 4, [*melding(1, "A*3"), *plain(2, "5H"), *melding(3, "K*3")]) == [
        "Bob made a first meld and discarded a 4.",
        "Cy discarded a 5.",
        "Di discarded a 4.",
    ]


async def test_all_said_yes_only_once_every_partner_has(world, undrawn):
    asking = [Drew(1, 2), Asked(1), Answered(3, yes=True), Answered(5, yes=True)]
    assert await told(world, 8, asking) == ["Bob asked to go out (Di and Flo said yes)."]
