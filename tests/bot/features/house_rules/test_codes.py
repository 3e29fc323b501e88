"""Codes are pinned in people's channels: those here must read the same in every release."""

import json
import random

import pytest

from bot.features.house_rules import codes
from bot.features.house_rules.codes import code_of, read
from bot.model.rule_sets import RuleSet
from bot.runtime.errors import Refusal
from engine.rules import CHOICES, PRESETS, SETTINGS, Rules
from tests.kit.random_play import random_rules

CODE = "HF1-0F00-A122-133K-1K2K-3XZW-Z"
EVERY_SETTING_OF_VERSION_1 = {
    **{"players": 6, "sides": 3, "decks": 8, "hand_size": 13, "foot_size": 15, "draw": 3},
    **{"minimums": (15, 60, 100), "minimum_steps": (-100, 2500), "target_score": 12_345},
    **{"pile_take": 0, "pile_needs": "meld", "short_stock": "ends", "meld_limit": 0},
    **{"wilds": "fewer", "max_wilds": 2, "foot_after_discard": "next_turn"},
    **{"need_books": 7, "need_clean": 1, "need_dirty": 2, "need_wild": 1},
    **{"red_threes": "penalty", "red_three_points": 500, "black_three_points": 0, "tens_from": 9},
    **{"clean_bonus": 700, "dirty_bonus": 250, "wild_bonus": 2000, "sevens_bonus": 5000},
    **{"going_out_bonus": 200, "wild_melds": True, "take_wilds": True, "need_sevens": True},
    **{"open_before_taking": True, "one_open_meld": True, "final_discard": True},
    **{"partner_in_foot": True, "ask_partner": True},
}
FAMILY = {
    "black_three_points": 100,
    "tens_from": 10,
    "minimum_steps": (2000, 4000, 6000),
    "pile_needs": "meld",
}
PINNED = {
    CODE: RuleSet("", "standard", FAMILY),
    "HF1-011J-ERA": RuleSet("", "classic"),
    "HF1-0928-1M10-N125-PX5": RuleSet(
        "", "kitchen", {"wilds": "third", "red_threes": "always", "meld_limit": 7}
    ),
    "HF1-3V00-3112-132E-TC43-R7H3-A5R6-6R77-3829-T2AR-3B8C-G1D8-EG3F-"
    "R1G1-G4H1-R1J1-RWHR-1K11-M11N-11P1-G1Q1-1R11-S11T-11V1-1W1V-2X1T-3Y1S-"
    "CZ1K-1G2J-1H21-J21K-21M2-1SQ9-M": RuleSet("", "standard", EVERY_SETTING_OF_VERSION_1),
}


@pytest.mark.parametrize(("code", "rule_set"), PINNED.items())
def test_released_codes(code, rule_set):
    assert read(code) == rule_set
    assert code_of(rule_set) == code


def test_every_setting_preset_and_choice_has_a_place():
    assert set(codes._SETTINGS) == set(SETTINGS)
    assert set(codes._PRESETS) == set(PRESETS)
    assert all(set(codes._SETTINGS[name]) == set(CHOICES[name]) for name in CHOICES)


def test_any_rules_come_back_the_same():
    rng = random.Random(1)
    for _ in range(300):
        rules = random_rules(rng)
        settings = rules.differences() | {"players": rules.players, "sides": rules.sides}
        back = read(code_of(RuleSet("", rules.preset, json.loads(json.dumps(settings)))))
        assert Rules.of(back.preset, **back.settings) == rules


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        " ".join(CODE),
        f"```\n{CODE[:12]}\r\n{CODE[12:]}\n```",
        CODE.replace("-", "\u2013\u200b"),
        CODE.replace("0", "O").replace("1", "l"),
        CODE.replace("H", "\u041d").replace("A", "\u0391"),
        CODE.translate({0x21 + n: 0xFF01 + n for n in range(94)}),
        f"With five of us, try “{CODE}”. Have fun with 1 hand!",
        f"{next(reversed(PINNED))} was its name. {CODE}",
    ],
)
def test_a_code_survives_being_copied(text):
    assert read(text) == PINNED[CODE]


def test_every_slip_of_one_character_is_refused():
    plain = CODE.replace("-", "")
    slips = set()
    for at in range(len(plain)):
        before, after = plain[:at], plain[at + 1 :]
        slips |= {before + digit + after for digit in ["", *codes._DIGITS]}
        slips.add(before + after[:1] + plain[at] + after[1:])
    for slip in slips - {plain}:
        with pytest.raises(Refusal):
            read(slip)


def test_a_code_cut_anywhere_is_called_short():
    for end in range(len("HF1"), len(CODE)):
        with pytest.raises(Refusal, match="cut short"):
            read(CODE[:end])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Grandma’s rules", "no code there"),
        (CODE[:10] + "Z" + CODE[11:], "damaged"),
        (CODE.replace("HF1", "HF2"), "newer version"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        read(text)


def test_a_setting_added_later_is_called_newer(monkeypatch):
    with monkeypatch.context() as later:
        later.setitem(codes._SETTINGS, "knee_size", "number")
        code = code_of(RuleSet("", "standard", {"knee_size": 11}))
    with pytest.raises(Refusal, match="newer version"):
        read(code)
