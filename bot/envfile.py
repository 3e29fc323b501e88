"""Reads `.env` as people write it. Nothing is an escape or a variable, so Windows paths hold."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from bot.textfiles import read_lines

QUOTES = "\"'`“”„‘’«»"  # noqa: RUF001
_LONGEST_LINE = 1 << 16
_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*=(.*)", re.IGNORECASE)
_QUOTED = [
    re.compile(rf"([{QUOTES}])(.*?){closing}\s*(?:#.*)?") for closing in (r"\1", f"[{QUOTES}]")
]
"""Closed by the same quote if possible, since a path may hold an apostrophe."""
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_STRAY_MARK = "ÿþ"
"""UTF-16's byte order mark, as it reads in the middle of a UTF-8 file."""


class ConfigError(Exception):
    """A setting that cannot be used. The text never quotes a value, as any might be the token."""


def read_values(path: Path, keys: Collection[str]) -> dict[str, str]:
    """The values that are given for `keys`. Those of other programs may be in any form."""
    values = {}
    for number, key, written in assignments(path):
        if key not in keys:
            continue
        value = written.strip()
        if quoted := next(filter(None, (form.fullmatch(value) for form in _QUOTED)), None):
            value = quoted[2].strip()
        elif value.startswith(tuple(QUOTES)):
            raise ConfigError(
                f"{key.upper()} on line {number} of {path} opens a quote but does not end with one."
            )
        else:
            value = re.split(r"\s#", written)[0].strip()
        if value:
            values[key] = value
    return values


def assignments(path: Path) -> Iterator[tuple[int, str, str]]:
    """Each line's number, its key in lower case, and what follows the equals sign."""
    try:
        if path.is_dir():  # Often a virtual environment.
            return
        with path.open("rb") as file:
            lines = list(read_lines(file, _LONGEST_LINE))
    except FileNotFoundError:
        return
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None

    for number, text, _ in lines:
        if text is None:
            raise ConfigError(f"Line {number} of {path} is too long to be a setting.")
        # PowerShell's >> appends UTF-16 to a UTF-8 file, leaving a zero byte beside each letter.
        text = _INVISIBLE.sub("", text).replace("\0", "").removeprefix(_STRAY_MARK).strip()
        if not text or text.startswith("#"):
            continue
        found = _ASSIGNMENT.fullmatch(text) or _ASSIGNMENT.fullmatch(bare(text))
        if not found:
            raise ConfigError(
                f"Line {number} of {path} cannot be read. Write KEY=value, such as "
                "DISCORD_TOKEN= and then the token, or start the line with # to skip it."
            )
        yield number, found[1].lower(), found[2]


def bare(value: str) -> str:
    """Without the spaces and quotes around it: `docker --env-file` and `set` leave them on."""
    value = _INVISIBLE.sub("", value).strip()
    quoted = len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES
    return value[1:-1].strip() if quoted else value
