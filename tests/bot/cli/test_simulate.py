import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine import records

CHECKOUT = Path(__file__).parents[3]


def simulate(options, *more):
    return CliRunner().invoke(main, ["simulate", *options.split(), *map(str, more)])


def recorded(path):
    return [records.loads(line) for line in path.read_text().splitlines()]


def test_reports_wins_points_endings_and_times_with_progress_apart(tmp_path):
    result = simulate("--levels normal,easy --games 4 --record", tmp_path / "games.jsonl")
    assert result.exit_code == 0
    games = recorded(tmp_path / "games.jsonl")
    sides = list(zip(games, (0, 1, 0, 1), strict=True))
    wins = sum(game.table.winners == (side,) for game, side in sides)
    points = sum(game.table.totals[side] for game, side in sides) / 16
    line = next(line for line in result.stdout.splitlines() if line.startswith("normal"))
    assert f" {wins}, {wins / 4:.1%} (" in line
    assert f" {points:,.0f} (" in line
    went_out = sum(t.outcome.went_out is not None for game in games for t in game.finished)
    assert f"16 hands: {went_out} (" in result.stdout
    assert "Decisions by easy: median" in result.stdout
    assert "0/4" in result.stderr
    assert "0/4" not in result.stdout


def test_one_level_serves_for_all_sides():
    result = simulate("--players 3 --levels easy --games 1")
    assert all(f"Side {side}" in result.stdout for side in (1, 2, 3))
    assert "too few games" in result.stdout


def test_an_odd_number_of_games_is_rounded_up_to_whole_pairs():
    result = simulate("--levels normal,easy --games 1 --rule minimums=50")
    assert "Playing 2 games" in result.stderr
    assert result.stdout.startswith("2 games")


def test_rules_take_truth_values_numbers_words_and_lists(tmp_path):
    simulate(
        "--preset classic --players 6 --games 1 --rule foot_size=11 --rule ask_partner=false "
        "--rule minimums=50,120,150 --rule wilds=fewer --rule target_score=1,000 "
        "--rule minimum_steps=-100,1500 --record",
        tmp_path / "games.jsonl",
    )
    (game,) = recorded(tmp_path / "games.jsonl")
    assert (game.rules.preset, game.rules.players) == ("classic", 6)
    assert game.rules.differences() == {
        "foot_size": 11,
        "ask_partner": False,
        "minimums": (50, 120, 150),
        "wilds": "fewer",
        "target_score": 1000,
        "minimum_steps": (-100, 1500),
    }


def test_says_when_a_target_was_never_reached():
    result = simulate("--players 2 --games 1 --rule decks=1 --rule target_score=1000000")
    assert "Given up: 1 game" in result.stdout


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--rule foot_size", "NAME=VALUE"),
        ("--rule feet=2", "no setting 'feet'"),
        ("--rule foot_size=99", "foot_size must be a whole number from 5 to 15"),
        ("--rule ask_partner=maybe", "ask_partner must be true or false"),
        ("--rule minimums=50,x", "each of minimums must be a whole number"),
        ("--rule need_wild=1", "wild melds are not allowed"),
        ("--players 4 --rule players=6", "players is given twice"),
        ("--players 9", "players must be a whole number from 2 to 8"),
        ("--levels normal,wizard", "no level 'wizard'"),
        ("--players 3 --levels normal,easy", "2 levels for 3 sides"),
        ("--games 0", "--games"),
        ("--preset bridge", "--preset"),
    ],
)
def test_bad_options_name_the_cause_and_leave_the_record_file_alone(options, reason, tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text("kept")
    result = simulate(options, "--record", file)
    assert (result.exit_code, result.stdout, file.read_text()) == (2, "", "kept")
    assert reason in result.stderr


@pytest.mark.parametrize("name", ["no such folder/games.jsonl", "."])
def test_an_unwritable_record_file_is_named_before_any_game(name, tmp_path):
    result = simulate("--record", tmp_path / name)
    assert result.exit_code == 2
    assert f"Cannot write to {tmp_path / name}: " in result.stderr
    assert "game/s" not in result.stderr


def test_the_seed_alone_decides_the_games(tmp_path):
    def games(seed, hash_seed):
        file = tmp_path / "games.jsonl"
        options = f"--preset classic --levels normal,easy --games 2 --seed {seed} --record"
        subprocess.run(
            [sys.executable, "-m", "bot", "simulate", *options.split(), file],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=CHECKOUT,
            check=True,
            capture_output=True,
        )
        return file.read_bytes()

    assert games("1", hash_seed="1") == games("1", hash_seed="2") != games("2", hash_seed="1")
