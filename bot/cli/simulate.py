"""`handfoot simulate`: computers play whole games, and the results are summed up."""

import re
import sys
import time
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from engine import records
from engine.analysis.match_statistics import Estimate, MatchResults, percentile
from engine.analysis.simulation import HAND_LIMIT, play_match, seatings, timed
from engine.errors import RulesError
from engine.game import Game
from engine.players import CHOOSERS, LEVELS
from engine.rules import PRESETS, SETTINGS, Rules


@click.command()
@click.option("--preset", type=click.Choice(list(PRESETS)), default="standard", show_default=True)
@click.option("--players", type=int, help="How many play.  [default: 4]")
@click.option(
    "--rule",
    "changes",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change a setting, as in foot_size=13, ask_partner=true or minimums=50,90,120. "
    "May be repeated.",
)
@click.option(
    "--levels",
    default="normal",
    show_default=True,
    metavar="LEVEL[,LEVEL...]",
    help=f"A level for each side, or one for all: {', '.join(LEVELS)}. With different levels, "
    "each set of decks is played again with the sides swapped.",
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    help="Games in all, rounded up so that every set of decks is played from every side.",
)
@click.option("--seed", default="1", show_default=True, help="The same seed gives the same games.")
@click.option(
    "--record",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Write each game to FILE as a record, one a line.",
)
def simulate(
    preset: str,
    players: int | None,
    changes: tuple[str, ...],
    levels: str,
    games: int,
    seed: str,
    record: Path | None,
) -> None:
    """Have computers play whole games, and sum up the results."""
    rules = _rules(preset, players, changes)
    names = _levels(levels, rules)
    rounds = len(seatings(names))
    if extra := -games % rounds:
        games += extra
        click.echo(f"Playing {games} games: each set of decks is played {rounds} times.", err=True)

    times = {name: array("d") for name in names}
    choosers = {name: timed(CHOOSERS[name], time.perf_counter, times[name]) for name in times}
    results = MatchResults()
    with _recording(record) as write:
        match = play_match(rules, names, choosers, games, seed)
        for played in tqdm(match, total=games, unit="game", file=sys.stderr, leave=False):
            results.add(played)
            write(played.game)

    swapped = f", each set of decks played {rounds} times with the sides swapped" * (rounds > 1)
    click.echo(
        f"{_counted(games, 'game')} of {preset}, {rules.players} players, seed {seed}{swapped}\n"
    )
    click.echo("\n".join(_summary(results)))
    for name, seconds in times.items():
        median, p99, most = (percentile(seconds, percent) * 1000 for percent in (50, 99, 100))
        click.echo(
            f"Decisions by {name}: median {median:.2f} ms, p99 {p99:.2f} ms, slowest {most:.2f} ms"
        )


def _rules(preset: str, players: int | None, changes: Sequence[str]) -> Rules:
    settings: dict[str, Any] = {} if players is None else {"players": players}
    for change in changes:
        name, equals, text = (part.strip() for part in change.partition("="))
        if not equals or not text:
            raise click.UsageError(f"--rule takes NAME=VALUE, like foot_size=13, not {change!r}.")
        if name not in SETTINGS:
            raise click.UsageError(
                f"There is no setting {name!r}. The settings are {', '.join(SETTINGS)}."
            )
        several = name in ("minimums", "minimum_steps")
        value = [_value(each) for each in text.split(",")] if several else _value(text)
        if settings.setdefault(name, value) != value:
            raise click.UsageError(f"{name} is given twice, as {settings[name]} and as {value}.")
    try:
        return Rules.of(preset, **settings)
    except RulesError as error:
        raise click.UsageError(str(error)) from None


def _value(text: str) -> bool | int | str:
    """What was typed as a truth value or a number (10000 or 10,000), if it is one."""
    text = text.strip().lower()
    if text in ("true", "false"):
        return text == "true"
    if re.fullmatch(r"-?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})", text):
        return int(text.replace(",", ""))
    return text


def _levels(text: str, rules: Rules) -> list[str]:
    """A level for each side."""
    names = [name.strip() for name in text.lower().split(",")]
    for name in names:
        if name not in LEVELS:
            raise click.UsageError(
                f"There is no level {name!r}; choose one of {', '.join(LEVELS)}."
            )
    if len(names) not in (1, rules.sides):
        raise click.UsageError(
            f"--levels names {len(names)} levels for {rules.sides} sides; "
            "give one for each side, or one for all."
        )
    return names * (rules.sides // len(names))


@contextmanager
def _recording(path: Path | None) -> Iterator[Callable[[Game], None]]:
    """Gives the function that records a game. The file is opened before any game is played."""
    if path is None:
        yield lambda game: None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield lambda game: print(records.dumps(game), file=file, flush=True)
    except OSError as error:
        raise click.UsageError(f"Cannot write to {path}: {error.strerror}.") from None


def _summary(results: MatchResults) -> Iterator[str]:
    yield f"{'':8}{'Games won (95% interval)':36}Points per hand (95% interval)"
    for name, wins in results.wins.items():
        count = f"{wins.total:.1f}".removesuffix(".0")
        won = f"{count}, {_estimate(wins.share(), '.1%')}"
        yield f"{name:8}{won:36}{_estimate(results.points[name].estimate(), ',.0f')}"
    yield ""
    if results.ties:
        yield f"Tied: {_counted(results.ties, 'game')}, split between the winners"
    if results.given_up:
        yield (
            f"Given up: {_counted(results.given_up, 'game')} in which no side had the target score "
            f"after {HAND_LIMIT} hands"
        )
    hands, went_out = results.hands, results.went_out
    ran_out = hands - went_out
    yield (
        f"{_counted(hands, 'hand')}: {went_out} ({went_out / hands:.1%}) "
        f"ended by going out, {ran_out} ({ran_out / hands:.1%}) by the stock running out"
    )


def _estimate(estimate: Estimate, style: str) -> str:
    if estimate.interval is None:
        return f"{estimate.mean:{style}} (too few games)"
    low, high = estimate.interval
    return f"{estimate.mean:{style}} ({low:{style}} to {high:{style}})"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
