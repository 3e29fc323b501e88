"""The Daily Deal's cards come from a seeded shuffle and its computers are `normal`.

If either changed, an upgrade would change a deal under its players. So when one of these tests
fails, undo the change to the code; do not renew the figures. Better play belongs in another level.
"""

import hashlib
import json
from pathlib import Path

import pytest

from engine.analysis.simulation import play_game
from engine.game import Game
from engine.moves import Move
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.shuffle import shuffled, shuffled_deck

NORMAL = CHOOSERS["normal"]
ERRATIC = Path(__file__).parents[1] / "data" / "normal-with-erratic-seat-0.jsonl"
"""Standard games, some of one hand, in which seat 0 made random legal moves."""

AMONG_THEMSELVES = [
    ((17445, 14985), "3a15e56ca24cc5fd"),
    ((14430, 18585), "1604190c254bfc4c"),
    ((18050, 13560), "390760695c0fab4b"),
    ((9170, 12995), "ed8d33496b37ea8f"),
    ((11740, 13985), "41ee3a96aec8d0f1"),
    ((14610, 15750), "33a5c2197d0d7a42"),
    ((13265, 9570), "8b7ec836ea81105d"),
    ((13140, 13540), "10316ffbe029aee6"),
    ((9350, 11885), "6b46cbf43e73c362"),
    ((16855, 13795), "83bfce687e1a8d4a"),
    ((14415, 15545), "58fc12b290169a2f"),
    ((12620, 14340), "b49315ef05d34e2c"),
]
"""Each game's totals, and the digest of its moves."""


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_a_seed_always_gives_the_same_shuffle():
    deck = " ".join(shuffled_deck(Rules.of(), "pinned"))
    assert deck.startswith("2C 5C 8D 3C JH QC 5S JS AC 7S 8D 9S")
    assert digest(deck) == "d303aee16c70098c"
    assert "".join(shuffled("ABCDEFGHIJ", b"\x00\xff")) == "AGIHEJDBCF"
    assert "".join(shuffled("ABCDEFGHIJ", "Zoë")) == "CBJDIAHEGF"


@pytest.mark.parametrize("number", range(len(AMONG_THEMSELVES)))
def test_four_normal_players_play_as_they_always_have(number):
    game = play_game(Rules.of(), [NORMAL] * 4, f"pinned/{number}")
    moves = "\n".join(str(move) for log in game.logs for move in log.moves)
    assert (game.table.totals, digest(moves)) == AMONG_THEMSELVES[number]


@pytest.mark.parametrize(
    "record",
    [
        pytest.param(json.loads(line), id=f"line {number}")
        for number, line in enumerate(ERRATIC.read_text().splitlines(), 1)
    ],
)
def test_normal_answers_an_erratic_seat_0_as_it_always_has(record):
    game = Game(Rules.from_dict(record["rules"]))
    for hand in record["hands"]:
        game = game.deal(hand["deck"].split())
        for text in hand["moves"]:
            move = Move.parse(text)
            if move.seat:
                assert str(NORMAL(game.view(move.seat))) == text
            game = game.play(move)
    assert game.over
