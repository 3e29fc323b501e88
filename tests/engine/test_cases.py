"""Generated records that carry the right verdict under `expect`."""

import json
from pathlib import Path

import pytest

from engine import records
from engine.errors import RecordError

LINES = (Path(__file__).parent / "data" / "cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]

REASONS = {
    "after the end": "hand is over",
    "below the minimum": "first meld needs",
    "cannot ask": "ask",
    "card not held": "hold",
    "changes the meld's kind": "never takes a natural|clean book",
    "meld size": "needs 3 cards|at most 7",
    "mixed ranks": "one rank",
    "must keep two cards": "Keep two cards",
    "newer format": "newer format",
    "no pair": "To take the pile",
    "out of turn": "Not yet",
    "pile blocked": "pile is blocked",
    "short deck": "The deck has",
    "threes": "3s are never melded",
    "too few cards": "Too few cards",
    "too many wilds": "Too many wilds|two of them",
    "unfinished hand before the last": "is unfinished",
    "unknown setting": "no setting",
    "unparsable": "is not a",
    "wild book without wild melds": "wild melds are not allowed",
    "wrong phase": "already drawn|Draw or take",
}


def those(wanted):
    return [
        pytest.param(case, id=f"line {number}, {case['about']}")
        for number, case in enumerate(CASES, 1)
        if wanted(case["expect"])
    ]


@pytest.mark.parametrize("case", those(lambda expect: expect["ok"]))
def test_a_sound_record_gives_its_scores(case):
    assert records.from_record(case).scores == case["expect"]["scores"]


@pytest.mark.parametrize("case", those(lambda expect: "move" in expect))
def test_an_illegal_move_is_refused_at_its_place_for_its_reason(case):
    with pytest.raises(records.RefusedMove, match=REASONS[case["about"]]) as refused:
        records.from_record(case)
    assert {"ok": False, "hand": refused.value.hand, "move": refused.value.move} == case["expect"]


@pytest.mark.parametrize("case", those(lambda expect: expect == {"ok": False}))
def test_a_malformed_record_is_refused_as_a_whole(case):
    with pytest.raises(RecordError, match=REASONS[case["about"]]):
        records.from_record(case)
