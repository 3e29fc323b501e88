"""The docs against the code: their tables, their examples and their links."""

import json
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.cli.simulate import simulate
from bot.config import Config
from engine.moves import Move, Verb
from engine.players import LEVELS
from engine.rules import CHOICES, MAX_HANDS, NUMBERS, PRESETS, SETTINGS, Rules

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def table(text, first_heading):
    """The rows of the table whose first column has that heading, each as a dict."""
    lines = re.search(rf"^\| {first_heading} \|.*\n(?:\|.*\n)+", text, re.MULTILINE)[0].splitlines()
    headings, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def written(value):
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def allowed(name):
    if name in NUMBERS:
        return f"{NUMBERS[name][0]} to {NUMBERS[name][-1]}"
    if name in CHOICES:
        return written(CHOICES[name])
    if name == "minimum_steps":
        return f"0 to {MAX_HANDS - 1} scores"
    kinds = {bool: "true, false", int: "a number", tuple: f"1 to {MAX_HANDS} numbers"}
    return kinds[type(getattr(Rules.of(), name))]


def test_the_settings_table_gives_every_setting_of_every_preset_and_its_range():
    rows = table(page("rules.md"), "Setting")
    assert all(row.pop("Meaning") for row in rows)
    assert rows == [
        {"Setting": name, "Values": allowed(name)}
        | {preset: written(getattr(Rules.of(preset), name)) for preset in PRESETS}
        for name in SETTINGS
    ]


def test_the_hosting_page_lists_every_setting_of_the_host():
    listed = [row["Setting"] for row in table(page("hosting.md"), "Setting")]
    assert listed == [name.upper() for name in Config.model_fields]


def test_the_records_page_shows_every_move_level_and_option_of_simulate():
    text = page("records.md")
    assert {Move.parse(row["Move"]).verb for row in table(text, "Move")} == set(Verb)
    assert [row["Option"] for row in table(text, "Option")] == [p.opts[0] for p in simulate.params]
    assert all(f"`{level}`" in text for level in LEVELS)


def test_the_commands_on_the_records_page_print_what_it_shows(tmp_path, monkeypatch):
    blocks = FENCED.findall(page("records.md"))
    (game,) = (body for language, body in blocks if language == "json")
    unfinished = json.loads(game)
    del unfinished["hands"][0]["moves"][3:]
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(game)
    Path("slip.json").write_text(game.replace("new:KS,KH,2S", "new:KS,KH"))
    Path("unfinished.json").write_text(json.dumps(unfinished))

    console = "".join(body for language, body in blocks if language == "console")
    _, *examples = console.split("$ handfoot ")
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        printed = CliRunner().invoke(main, shlex.split(command)).stdout
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert re.fullmatch(pattern, printed, re.DOTALL), f"{command} now prints:\n{printed}"


def test_the_manual_stays_short():
    assert sum(len(path.read_text(encoding="utf-8").split()) for path in PAGES) < 14_000


def prose(path):
    return FENCED.sub("", path.read_text(encoding="utf-8"))


def anchors(path):
    headings = re.findall(r"^#+ (.+)$", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(path):
    text = re.sub(r"`[^`\n]*`", "code", prose(path))
    for target in re.findall(r'(?:\]\(|\b(?:src|href)="|^\[[^]]+\]: *)([^\s)"]+)', text, re.M):
        if not re.match(r"[a-z]+:", target):
            name, _, anchor = unquote(target).partition("#")
            linked = path.parent / name if name else path
            if not linked.exists() or (
                anchor and linked.suffix == ".md" and anchor not in anchors(linked)
            ):
                yield target


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_relative_links_and_images_resolve(path):
    assert list(broken_links(path)) == []


def test_the_link_check_finds_missing_pages_pictures_and_headings(tmp_path):
    path = tmp_path / "page.md"
    path.write_text('# Top\n[a](#top) [b](#end) [c](gone.md) ![d](d.png) <img src="e.png">\n')
    assert list(broken_links(path)) == ["#end", "gone.md", "d.png", "e.png"]
