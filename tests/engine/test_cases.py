"""Generated records that carry the right verdict under `expect`."""

import json
from pathlib import Path

import pytest

from engine import records
from engine.errors import RecordError

DATA = Path(__file__).parent / "data"
CASES = {
    f"{name} {number}": json.loads(line)
    for name in ("cases", "wider-rules")
    for number, line in enumerate((DATA / f"{name}.jsonl").read_text().splitlines(), 1)
}

REASONS = {
    "after the end": "hand is over",
    "below the minimum": "first meld needs",
    "cannot ask": "ask",
    "card not held": "hold",
    "changes the meld's kind": "never takes a natural|clean book",
    "meld size": "needs 3 cards|at most 7",
    "minimum by score": "first meld needs",
    "mixed ranks": "one rank|can join or start",
    "must keep two cards": "Keep two cards",
    "newer format": "newer format",
    "no pair": "To take the pile",
    "no wild melds": "meld of their own|wild melds are allowed",
    "out of turn": "Not yet|Nobody has asked",
    "pile blocked": "pile is blocked",
    "second open meld": "before you start another|needs 3 cards",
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
        pytest.param(case, id=f"{line}, {case['about']}")
        for line, case in CASES.items()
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
