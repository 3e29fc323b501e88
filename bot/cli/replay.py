"""`handfoot replay FILE`: checks game records and scores them."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from io import BufferedIOBase
from pathlib import Path
from typing import Any, cast

import click

from bot.cli.record_file import LONGEST, read_records
from bot.cli.score_sheet import score_sheet
from engine import players, records
from engine.analysis.rating import Rating, rate_seats
from engine.errors import RecordError
from engine.game import Game
from engine.records import RefusedMove

Verdict = Game | RecordError | RefusedMove
Ratings = list[list[Rating]]
"""A row per finished hand and an entry per seat."""


class _FileTrouble(click.ClickException):
    exit_code = 2


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
@click.option(
    "--suggest",
    "level",
    type=click.Choice(players.LEVELS, case_sensitive=False),
    help="Where the last hand is unfinished, add the move that this computer player would make.",
)
@click.option("--rate", is_flag=True, help="Add each seat's Skill in each finished hand.")
def replay(file: str, as_json: bool, level: str | None, rate: bool) -> None:
    """Check and score the game records in FILE.

    Prints each record's score sheet, or its first illegal move and why. A FILE of - is standard
    input. The exit status is 0 if all are fine, 1 if any is refused, 2 if FILE cannot be read.
    """
    count = refused = 0
    for count, (line, text) in enumerate(_records(file, as_json=as_json), 1):
        verdict = _judged(text)
        refused += not isinstance(verdict, Game)
        suggestion = _suggestion(verdict, level)
        ratings = _ratings(verdict) if rate else None
        if as_json:
            _print(json.dumps(_for_programs(verdict, suggestion, ratings)))
        else:
            lines = "\n".join(_for_people(verdict, suggestion, ratings))
            _print("\n" * (count > 1) + f"Record {count} (line {line}): {lines}")
    if not count:
        click.echo("There are no records to check.", err=True)
    elif count > 1 and not as_json:
        _print(f"\n{count:,} records: {count - refused:,} fine, {refused:,} refused.")
    sys.exit(1 if refused else 0)


def _records(file: str, *, as_json: bool) -> Iterator[tuple[int, str]]:
    try:
        with ExitStack() as stack:
            if file != "-":
                stream: BufferedIOBase = stack.enter_context(Path(file).open("rb"))
            elif sys.stdin is None:
                raise OSError(errno.EBADF, "it is closed")
            else:
                stream = cast(BufferedIOBase, sys.stdin.buffer)
            yield from read_records(stream, conversation=as_json and not stream.seekable())
    except OSError as error:
        name = "standard input" if file == "-" else click.format_filename(file)
        raise _FileTrouble(f"Cannot read {name}: {error.strerror}.") from None


def _judged(text: str) -> Verdict:
    if len(text.encode()) > LONGEST:
        return RecordError(f"This record is too long: the limit is 1 MB ({LONGEST:,} bytes).")
    try:
        return records.loads(text)
    except (RecordError, RefusedMove) as error:
        return error


def _suggestion(verdict: Verdict, level: str | None) -> str | None:
    if level and isinstance(verdict, Game) and verdict.in_play:
        return str(players.choose(level, verdict.view(verdict.table.to_act)))
    return None


def _ratings(verdict: Verdict) -> Ratings:
    logs = verdict.logs if isinstance(verdict, Game) else ()
    return [rate_seats(log) for log in logs if log.deal.table.outcome]


def _for_programs(
    verdict: Verdict, suggestion: str | None, ratings: Ratings | None
) -> dict[str, Any]:
    if isinstance(verdict, RefusedMove):
        return {"ok": False, "hand": verdict.hand, "move": verdict.move, "reason": str(verdict)}
    if isinstance(verdict, RecordError):
        return {"ok": False, "reason": str(verdict)}
    answer: dict[str, Any] = {"ok": True, "scores": verdict.scores}
    if suggestion:
        answer["suggest"] = suggestion
    if ratings is not None:
        # Programs are promised a whole number, even for a seat that had nothing to decide.
        answer["ratings"] = [
            [{"skill": r.tentative, "lost": r.lost} for r in row] for row in ratings
        ]
    return answer


def _for_people(verdict: Verdict, suggestion: str | None, ratings: Ratings | None) -> Iterator[str]:
    if isinstance(verdict, RefusedMove):
        yield f"refused at hand {verdict.hand + 1}, move {verdict.move + 1}"
        yield f"  {verdict.written}"
        yield f"  {verdict}"
    elif isinstance(verdict, RecordError):
        yield "refused"
        yield f"  {verdict}"
    else:
        yield f"{verdict.rules.preset}, {verdict.rules.players} players"
        yield from score_sheet(verdict)
        for number, row in enumerate(ratings or [], 1):
            yield f"Ratings for hand {number}"
            for seat, rating in enumerate(row):
                yield f"  Seat {seat}: Skill {rating.tentative}, {rating.lost:,} points lost"
        if suggestion:
            yield f"Suggested move: {suggestion}"


def _print(text: str) -> None:
    """At once, and in ASCII, since a refusal can quote anything and a terminal cannot show it."""
    try:
        click.echo(text.encode("ascii", "backslashreplace").decode())
    except BrokenPipeError:
        raise  # click exits quietly.
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with its own status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise _FileTrouble(f"Cannot write the results: {error.strerror}.") from None
