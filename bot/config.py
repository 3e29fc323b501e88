"""The host's settings, from the environment and then from `.env` in the current folder."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from charset_normalizer import CharsetMatch, from_bytes
from dotenv import set_key
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_FILE = Path(".env")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_QUOTES = "\"'`“”„‘’«»"  # noqa: RUF001
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
"""Characters that pasting a value from a web page or a chat leaves behind."""


class ConfigError(Exception):
    """A setting that cannot be used. The text never quotes a value, as any might be the token."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_path: Path = Field(
        default_factory=lambda: user_data_path("handfoot", appauthor=False) / "handfoot.db"
    )
    daily_timezone: ZoneInfo = Field(default_factory=lambda: ZoneInfo("UTC"))
    log_level: str = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _without_empty_values(cls, values: dict[str, Any]) -> dict[str, Any]:
        tidy = {key: bare(v) if isinstance(v, str) else v for key, v in values.items()}
        return {key: value for key, value in tidy.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = bare(re.sub(r"^bot\s+", "", value, flags=re.IGNORECASE))
        if not re.fullmatch(r"[!-~]+", token) or set(token) & set(_QUOTES):
            raise ValueError(
                "has a space, a quote or another character that no token has. "
                "Copy it again from the Bot page of the Discord Developer Portal."
            )
        return token

    @field_validator("database_path", mode="before")
    @classmethod
    def _database_file(cls, given: str | Path) -> Path:
        try:
            path = Path(given).expanduser().absolute()
            os.fsencode(path)
            is_folder = path.is_dir() or (str(given).endswith(("/", os.sep)) and not path.exists())
        except RuntimeError:
            raise ValueError("starts with a home folder (~) that cannot be found.") from None
        except UnicodeEncodeError:
            raise ValueError("has a letter that this locale lacks. Set LANG=C.UTF-8.") from None
        except OSError as error:
            raise ValueError(f"cannot be used: {error.strerror}.") from None
        if is_folder:
            raise ValueError("is a folder. Add a file name, such as handfoot.db.")
        return path

    @field_validator("daily_timezone", mode="before")
    @classmethod
    def _zone(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        zones = {zone.lower(): zone for zone in available_timezones()}
        name = re.sub(r"\s*[/\\]\s*", "/", value.lower()).replace(" ", "_")
        if name in zones:
            return ZoneInfo(zones[name])
        # Etc/GMT+2 is two hours behind UTC, which nobody who writes GMT+2 means.
        places = sorted(zone for zone in zones if not re.search(r"gmt[+-]", zone))
        close = [zone for zone in places if zone.endswith(f"/{name}")]
        close = close or get_close_matches(name, places, n=1, cutoff=0.85)
        hint = f"Did you mean {zones[close[0]]}?" if close else "Use a name like America/Chicago."
        raise ValueError(f"is not a time zone. {hint}")

    @field_validator("log_level")
    @classmethod
    def _level(cls, value: str) -> str:
        level = "WARNING" if value.upper() == "WARN" else value.upper()
        if level not in _LEVELS:
            raise ValueError(f"must be one of {', '.join(_LEVELS)}.")
        return level


def load_config() -> Config:
    """Raises `ConfigError`."""
    environment = {key.lower(): value for key, value in os.environ.items() if bare(value)}
    values: dict[str, Any] = {key: value for _, key, value in _assignments() if value}
    values |= environment
    try:
        config = Config(**{key: values[key] for key in Config.model_fields if key in values})
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            key = str(fault["loc"][0])
            source = "the environment" if key in environment else ".env"
            cause = fault["msg"].removeprefix("Value error, ")
            faults.append(f"{key.upper()} in {source} {cause}")
        raise ConfigError("\n".join(faults)) from None
    if config.discord_token is None and Path(".env.txt").is_file():
        raise ConfigError(
            "Your settings are in .env.txt, which is not read: Notepad adds .txt to the name. "
            "Rename the file to .env."
        )
    return config


def doubts(config: Config) -> list[str]:
    """What is allowed, but probably not what the host meant."""
    found = []
    token = config.discord_token.get_secret_value() if config.discord_token else ""
    if token and token.count(".") != 2:
        found.append(
            "A bot token has three parts joined by dots, and DISCORD_TOKEN does not. "
            "It may be the application's id, public key or client secret."
        )
    elif not re.fullmatch(r"[\w.-]*", token):
        found.append(
            "DISCORD_TOKEN has a sign such as <, ; or = in it. A bot token has only letters, "
            "digits, dots, hyphens and underscores."
        )
    for number, key, _ in _assignments():
        close = get_close_matches(key, Config.model_fields, n=1, cutoff=0.7)
        if close and close[0] != key:
            found.append(
                f"Line {number} of .env is not a setting. Did you mean {close[0].upper()}?"
            )
    return found


def is_in_environment(setting: str) -> bool:
    return any(key.lower() == setting and bare(value) for key, value in os.environ.items())


def check_savable() -> None:
    """Raises `ConfigError` if `save_token` is bound to fail."""
    file = Path(os.path.realpath(_FILE))
    if file.is_dir():
        raise _unsavable(f"{file} is a folder")
    if not os.access(file.parent, os.W_OK):
        raise _unsavable(f"this user cannot write to {file.parent}")


def save_token(token: str) -> Path:
    """Into `.env`, which keeps its other lines and its encoding. Raises `ConfigError`."""
    text = _decoded()
    encoding = "utf_8_sig" if text.bom and text.encoding == "utf_8" else text.encoding
    values = {}
    for line in parse_stream(StringIO(str(text), newline=None)):
        if line.key and line.key.lower() == "discord_token":
            # dotenv replaces the whole line, with any comment at its end.
            values[line.key] = token + "".join(re.findall(r"[ \t]+#.*", line.original.string))
    try:
        if _FILE.exists():  # dotenv writes a private file, then gives it the old one's mode.
            _FILE.chmod(0o600)
        for key, value in (values or {"DISCORD_TOKEN": token}).items():
            set_key(_FILE, key, value, quote_mode="never", encoding=encoding, follow_symlinks=True)
    except OSError as error:
        raise _unsavable(f"{_FILE.absolute()} cannot be written ({error.strerror})") from None
    return _FILE.absolute()


def _unsavable(why: str) -> ConfigError:
    return ConfigError(
        f"A token cannot be saved here, as {why}. "
        "Run handfoot in another folder, or set DISCORD_TOKEN in the environment."
    )


def _decoded() -> CharsetMatch:
    try:  # A folder of that name is often a virtual environment.
        content = _FILE.read_bytes() if _FILE.exists() and not _FILE.is_dir() else b""
    except OSError as error:
        raise ConfigError(f".env cannot be read: {error.strerror}.") from None
    text = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise ConfigError(".env is not plain text. Type it afresh, and save it as UTF-8.")
    return text


def _assignments() -> Iterator[tuple[int, str, str]]:
    """Each line of `.env` that sets something: its number, its key in lower case and its value."""
    lines = StringIO(str(_decoded()), newline=None)
    for key, value, (written, start), failed in parse_stream(lines):
        # dotenv counts the blank lines above a setting as part of it.
        number = start + written.removesuffix(written.lstrip()).count("\n")
        if failed or (key and (value is None or not key.isascii())):
            raise ConfigError(
                f"Line {number} of .env cannot be read. Write KEY=value with any quotes in pairs, "
                "or start the line with # to skip it, and save it as UTF-8."
            )
        if key and value is not None:
            is_as_typed = re.search(rf"""=\s*['"]?{re.escape(value)}""", written)
            if key.lower() in Config.model_fields and not is_as_typed:
                raise ConfigError(
                    f"{key.upper()} on line {number} of .env has a backslash inside quotes, "
                    "which changes its meaning. Leave the quotes out."
                )
            yield number, key.lower(), bare(value)


def bare(value: str) -> str:
    """Without the spaces and quotes around it: `docker --env-file` and `set` leave them on."""
    value = _INVISIBLE.sub("", value).strip()
    quoted = len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES
    return value[1:-1].strip() if quoted else value
