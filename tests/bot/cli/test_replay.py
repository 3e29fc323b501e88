import asyncio
import json
import os
import re
import subprocess
import sys
import textwrap
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine import players, records
from engine.analysis.rating import rate_hand
from engine.analysis.simulation import play_hand
from engine.cards import without
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules
from engine.shuffle import shuffled_deck

CHECKOUT = Path(__file__).parents[3]
CASES_FILE = CHECKOUT / "tests/engine/data/cases.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]
FINISHED = next(case for case in CASES if case["expect"].get("scores") == [[3250, 3035]])
DECK = shuffled_deck(Rules.of(), "replay")
FINE = {"ok": True, "scores": []}
COMMAND = [sys.executable, "-m", "bot", "replay"]


def record(*moves, deck=DECK, **changes):
    return {"format": 1, "hands": [{"deck": " ".join(deck), "moves": list(moves)}]} | changes


GOOD = json.dumps(record("0 draw"))


@pytest.fixture
def replay(tmp_path):
    def run(content, *options):
        path = tmp_path / "games.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, ["replay", *options, str(path)], catch_exceptions=False)

    return run


def verdicts(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_case_gets_its_verdict_on_a_line_of_its_own(replay):
    result = replay(CASES_FILE.read_bytes(), "--json")
    assert result.exit_code == 1
    for verdict, case in zip(verdicts(result), CASES, strict=True):
        assert bool(verdict.pop("reason", None)) != verdict["ok"]
        assert verdict == case["expect"]


def test_people_get_an_itemised_sheet_and_the_winner(replay):
    result = replay(json.dumps(FINISHED))
    assert result.exit_code == 0
    assert [" ".join(line.split()) for line in result.stdout.splitlines()] == [
        "Record 1 (line 1): standard, 2 players",
        "Hand 1: seat 0 went out",
        "Seat 0 Seat 1",
        "Clean books 1,000 1,000",
        "Dirty books 1,200 900",
        "Going out 100 0",
        "Cards melded 750 765",
        "Red 3s 200 400",
        "Cards left 0 -30",
        "This hand 3,250 3,035",
        "Total 3,250 3,035",
        "Won by seat 0, with 3,250 points.",
    ]


def test_people_are_shown_the_illegal_move_counted_from_one_and_a_tally(replay):
    result = replay(f"{GOOD}\n\n{json.dumps(record('0 draw', '1 draw'))}\n")
    assert result.exit_code == 1
    assert "Hand 1 is unfinished: seat 0 is to act." in result.stdout
    assert 'Record 2 (line 3): refused at hand 1, move 2\n  "1 draw"\n  Not yet' in result.stdout
    assert result.stdout.endswith("2 records: 1 fine, 1 refused.\n")


def test_a_record_may_stop_before_the_first_deal(replay):
    empty = json.dumps(record(hands=[]))
    assert verdicts(replay(empty, "--json", "--suggest", "normal")) == [FINE]
    assert "Hand 1 has not been dealt." in replay(empty).stdout


@pytest.mark.parametrize("level", players.LEVELS)
def test_a_suggestion_is_that_levels_move_whatever_the_hidden_cards_are(replay, level):
    game = Game(Rules.of()).deal(DECK).play(Move.parse("0 draw"))
    other_deck = (*DECK[:44], *reversed(DECK[44:88]), *DECK[88:120], *reversed(DECK[120:]))
    lines = [records.dumps(game), json.dumps(record("0 draw", deck=other_deck))]
    found = verdicts(
        replay("\n".join([*lines, json.dumps(FINISHED)]), "--json", "--suggest", level)
    )
    wanted = str(players.choose(level, game.view(0)))
    assert found == [FINE | {"suggest": wanted}] * 2 + [FINISHED["expect"]]
    assert f"Suggested move: {wanted}\n" in replay(lines[0], "--suggest", level).stdout


def test_while_a_partner_is_asked_the_suggestion_is_the_partners_answer(replay):
    case, at = next(
        (case, at)
        for case in CASES
        if case["expect"]["ok"]
        for at, move in enumerate(case["hands"][0]["moves"])
        if move.endswith("ask")
    )
    hand = case["hands"][0]
    asked = case | {"hands": [hand | {"moves": hand["moves"][: at + 1]}]}
    (verdict,) = verdicts(replay(json.dumps(asked), "--json", "--suggest", "normal"))
    partner = hand["moves"][at + 1].split()[0]
    assert verdict["suggest"] in (f"{partner} yes", f"{partner} no")


def test_an_unknown_level_is_refused_with_the_choices(replay):
    result = replay(GOOD, "--suggest", "genius")
    assert result.exit_code == 2
    assert "normal" in result.stderr


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_a_file_that_cannot_be_read_is_named_with_status_2(tmp_path, name):
    result = CliRunner().invoke(main, ["replay", "--json", str(tmp_path / name)])
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"Cannot read {tmp_path / name}" in result.stderr


def test_an_empty_file_is_fine_and_said_to_be_empty(replay):
    result = replay("\n \n", "--json")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "no records" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_read_the_same_however_they_are_saved(replay, encoding, ending):
    named = json.dumps(record("0 draw", table="Zoë’s"), ensure_ascii=False)
    text = ending.join(["", named, "  ", "", json.dumps(record(), indent=2), GOOD])
    result = replay(text.encode(encoding), "--json")
    assert (result.exit_code, verdicts(result)) == (0, [FINE] * 3)


@pytest.mark.parametrize("indent", [0, 4, "\t"])
def test_a_pretty_printed_record_is_one_record(replay, indent):
    text = json.dumps(FINISHED | {"note": 'a "{" and a ]'}, indent=indent)
    assert verdicts(replay(text, "--json")) == [FINISHED["expect"]]


def test_a_pretty_printed_record_with_a_slip_is_refused_once(replay):
    text = json.dumps(record("0 draw"), indent=2).replace('"format": 1,', '"format": 1')
    broken, good = verdicts(replay(f"{text}\n{GOOD}", "--json"))
    assert "not JSON" in broken["reason"]
    assert "line 3" in broken["reason"]
    assert good == FINE


MALFORMED = {
    "words": (b"not a record", "not JSON"),
    "an open brace": (b"{", "not JSON"),
    "cut in a string": (GOOD[:100].encode(), "not JSON"),
    "cut after a comma": (b'{"format": 1,', "not JSON"),
    "bad bytes": (b"\x80\xfe\x00\x81{", "not JSON"),
    "deep nesting": (b"[" * 100_000, "not JSON"),
    "a number of 5,000 digits": (b'{"format": ' + b"9" * 5000 + b"}", "not JSON"),
    "null": (None, "JSON object"),
    "a list": ([record()], "JSON object"),
    "no format": ({"hands": []}, "format number"),
    "true for the format": (record(format=True), "format number"),
    "a newer format": (record(format=2), "newer format"),
    "rules as a list": (record(rules=[]), '"rules" must be'),
    "a list for a preset": (record(rules={"preset": []}), "no preset"),
    "true for a number": (record(rules={"draw": True}), "draw must be a whole number"),
    "a number for true": (record(rules={"wild_melds": 1}), "true or false"),
    "NaN": (record(rules={"players": float("nan")}), "players must be"),
    "a huge number": (record(rules={"pile_take": 10**400}), "pile_take must be"),
    "half a character": (record(rules={"\ud800☃": 1}), "no setting"),
    "hands as text": (record(hands="KH"), '"hands"'),
    "a hand as a number": (record(hands=[7]), '"deck"'),
    "moves as text": (record(hands=[{"deck": " ".join(DECK), "moves": "0 draw"}]), '"moves"'),
    "not a card": (record(deck=("ZZ", *DECK[1:])), "'ZZ' is not a card"),
    "the wrong cards": (record(deck=["KH"] * 270), "270 of KH"),
    "too many hands": (record(hands=record()["hands"] * 5), "Too many hands"),
    "a line over 1 MB": (record(note="x" * 1_000_000), "1 MB"),
}


@pytest.mark.parametrize(("line", "cause"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_record_is_refused_with_its_cause_and_the_next_is_read(replay, line, cause):
    line = line if isinstance(line, bytes) else json.dumps(line).encode()
    content = b"\n".join([GOOD.encode(), line, line, GOOD.encode()])
    result = replay(content, "--json")
    before, refused, again, after = verdicts(result)
    assert (result.exit_code, before, again, after) == (1, FINE, refused, FINE)
    assert cause in refused.pop("reason")
    assert refused == {"ok": False}
    assert replay(content).stdout.endswith("4 records: 2 fine, 2 refused.\n")


def test_nesting_just_shallow_enough_to_parse_is_refused_too(replay):
    nests = ["[" * depth + "]" * depth for depth in range(850, 1000)]
    as_settings = [f'{{"format": 1, "hands": [], "rules": {{"draw": {nest}}}}}' for nest in nests]
    as_moves = [GOOD.replace('"0 draw"', nest) for nest in nests]
    found = verdicts(replay("\n".join(as_settings + as_moves), "--json"))
    assert [verdict["ok"] for verdict in found] == [False] * 300


@pytest.mark.parametrize("move", ["", "0 fly", "9 draw", "0 discard", "0 meld 0:KH", "☃", 3, None])
def test_a_move_that_cannot_be_parsed_is_an_illegal_move_at_its_place(replay, move):
    (verdict,) = verdicts(replay(json.dumps(record("0 draw", move)), "--json"))
    assert (verdict["ok"], verdict["hand"], verdict["move"]) == (False, 0, 1)


def test_a_line_of_exactly_1_mb_is_read(replay):
    assert verdicts(replay(GOOD.ljust(1_000_000) + "\r\n", "--json")) == [FINE]


@pytest.mark.parametrize("filler", [b"x" * 1000, b' "' + b"x" * 995 + b'",\n'], ids=["one", "many"])
def test_an_endless_record_of_one_line_or_many_is_not_kept_in_memory(replay, filler):
    content = b'{"note": [' + filler * 20_000 + b"\n" + GOOD.encode()
    tracemalloc.start()
    try:
        refused, good = verdicts(replay(content, "--json"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "1 MB" in refused["reason"]
    assert good == FINE
    assert peak < 8_000_000


def started(*arguments, **streams):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    return subprocess.Popen([*COMMAND, *arguments], cwd=CHECKOUT, env=environment, **streams)


async def test_a_program_gets_each_answer_before_it_says_more():
    with started("--json", "-", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        async def answer_to(text):
            process.stdin.write(f"{text}\n".encode())
            process.stdin.flush()
            try:
                line = await asyncio.wait_for(asyncio.to_thread(process.stdout.readline), 30)
            except TimeoutError:
                process.kill()
                raise
            return json.loads(line)

        assert not (await answer_to("{"))["ok"]
        assert await answer_to(GOOD) == FINE
        assert not (await answer_to('{"format": 1, "hands": ['))["ok"]
        assert await answer_to(json.dumps(record(), indent=2)) == FINE
    assert process.returncode == 1


def test_a_reader_that_leaves_early_causes_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    with started(str(CASES_FILE), stdout=writing, stderr=subprocess.PIPE) as process:
        os.close(writing)
        assert process.stderr.read() == b""


def test_replaying_loads_neither_discord_nor_pictures():
    script = "import sys, bot.cli.replay; print({'discord', 'PIL', 'pydantic'} & set(sys.modules))"
    found = subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True)
    assert found.stdout.strip() == b"set()"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_lines_are_counted_across_any_endings_in_a_long_file(replay, encoding):
    text = " " + "\r\n" * 40_000 + f"{GOOD}\r{GOOD}\n\r\n{GOOD}"
    report = replay(text.encode(encoding)).stdout
    assert re.findall(r"line (\d+)\): standard", report) == ["40001", "40002", "40004"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_joined_end_to_end_lose_each_byte_order_mark(replay, encoding):
    assert verdicts(replay(f"{GOOD}\n".encode(encoding) * 2, "--json")) == [FINE] * 2


@pytest.mark.parametrize("margin", ["", "    "])
@pytest.mark.parametrize("indent", [None, 0, 2])
def test_records_pasted_under_a_title_are_told_apart(replay, margin, indent):
    text = textwrap.indent(json.dumps(record("0 draw"), indent=indent) + "\n", margin)
    title, *found = verdicts(replay("Our games\n" + text * 3, "--json"))
    assert (title["ok"], found) == (False, [FINE] * 3)


def test_rate_gives_a_row_for_each_finished_hand_and_an_entry_for_each_seat(replay):
    rules = Rules.of(players=3)
    game = Game(rules).deal(shuffled_deck(rules, "rate"))
    game = play_hand(game, list(players.CHOOSERS.values())).deal(shuffled_deck(rules, "next"))
    lines = "\n".join([records.dumps(game), GOOD, json.dumps(record("1 draw"))])
    result = replay(lines, "--json", "--rate", "--suggest", "easy")
    rated, unfinished, refused = verdicts(result)
    ratings = [rate_hand(game.logs[0], seat) for seat in range(3)]
    assert rated["ratings"] == [[{"skill": each.skill, "lost": each.lost} for each in ratings]]
    assert rated["suggest"]
    assert unfinished["ratings"] == []
    assert "ratings" not in refused
    assert result.exit_code == 1
    sheet = CliRunner().invoke(main, ["replay", "--rate", "-"], input=lines).stdout
    assert f"Seat 0: Skill {ratings[0].skill}, {ratings[0].lost:,} points lost\n" in sheet
    assert sheet.count("Skill") == 3


def test_rate_gives_whole_numbers_to_a_seat_that_never_had_a_turn(replay):
    rules = Rules.of(players=2, decks=1, hand_size=5, foot_size=5, need_books=0, need_clean=0)
    top = "AS AH AD KS KH 4S 5S 6S 7S 8S QS QH QD QC JH 4H 5H 6H 7H 8H 9S AC KD"
    deck = [*top.split(), *without(shuffled_deck(rules, "rate"), top.split())]
    moves = ("0 draw", "0 meld new:AS,AH,AD,AC new:KS,KH,KD", "0 meld new:QS,QH,QD,QC")
    text = json.dumps(record(*moves, "0 discard JH", deck=deck, rules=rules.to_dict()))
    (verdict,) = verdicts(replay(text, "--json", "--rate"))
    assert verdict["ratings"][0][1] == {"skill": 100, "lost": 0}
