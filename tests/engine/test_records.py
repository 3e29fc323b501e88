"""The record format. Format 1 is public: its fixture must replay for ever, so never rewrite it."""

import json
from pathlib import Path

import pytest

from engine import records
from engine.errors import NotationError, RecordError
from engine.moves import Move, Placement, Verb
from engine.rules import SETTINGS, Rules

FORMAT_1 = (Path(__file__).parent / "data" / "record-format-1.jsonl").read_text().splitlines()
STANDARD, CLASSIC, HOUSE = FORMAT_1


@pytest.mark.parametrize(
    ("line", "scores", "winner"),
    [
        (STANDARD, [[2870, 690], [2710, 3600], [1035, 2195], [1635, 3450]], 1),
        (CLASSIC, [[7140, 8660], [9045, 6695]], 0),
        (HOUSE, [[485, 2695, 1650], [-105, 1265, 115], [1310, 870, -265], [1775, 1380, 285]], 1),
    ],
    ids=["standard", "classic for six", "kitchen with house rules"],
)
def test_whole_games_in_format_1_keep_their_scores_and_their_notation(line, scores, winner):
    game = records.loads(line)
    assert (game.scores, game.table.winners) == (scores, (winner,))
    assert records.to_record(game)["hands"] == json.loads(line)["hands"]


def test_games_share_their_draws_and_discards_to_save_memory():
    one, another = (records.loads(STANDARD).logs[0] for _ in range(2))
    plain = [pair for pair in zip(one.moves, another.moves, strict=True) if pair[0].card]
    assert plain
    assert all(mine is theirs for mine, theirs in plain)


def test_the_standard_rules_are_still_those_of_format_1():
    assert records.loads(STANDARD).rules == Rules.of()


def test_a_writer_spells_out_every_setting():
    written = records.to_record(records.from_record({"format": 1, "hands": []}))
    assert written["rules"].keys() == {"preset", *SETTINGS}
    assert (written["rules"]["sides"], written["rules"]["decks"]) == (2, 5)


def test_unknown_top_level_keys_are_ignored():
    assert records.from_record(json.loads(CLASSIC) | {"table": "Gran's"}).over


def test_a_hand_dealt_after_the_target_was_reached_is_one_too_many():
    record = json.loads(HOUSE)
    record["hands"].append(record["hands"][0] | {"moves": []})
    with pytest.raises(RecordError, match="Too many hands"):
        records.from_record(record)


def test_an_illegal_move_in_a_later_hand_is_placed_within_that_hand():
    record = json.loads(STANDARD)
    record["hands"][2]["moves"][0] = "0 draw"
    with pytest.raises(records.RefusedMove, match="not your turn") as refused:
        records.from_record(record)
    assert (refused.value.hand, refused.value.move) == (2, 0)


def test_melds_are_numbered_from_one_in_the_notation():
    placements = (Placement(None, ("9H", "9S", "JK")), Placement(2, ("7D",)))
    assert Move.parse("2 meld new:9H,9S,JK 3:7D") == Move(2, Verb.MELD, placements)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("draw", "write a seat"),
        ("-1 draw", "write a seat"),
        ("0 pass", "the moves are"),
        ("0 draw 2", "Nothing may follow"),
        ("0 discard KH KH", "exactly one card"),
        ("0 discard 10H", "not a card"),
        ("0 take", "needs a placement"),
        ("0 meld KH,KH,KH", "not a placement"),
        ("0 meld 1:KH,", "not a card"),
    ],
)
def test_text_that_is_not_a_move_is_told_apart_from_an_illegal_move(text, reason):
    with pytest.raises(NotationError, match=reason):
        Move.parse(text)
