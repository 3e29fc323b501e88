"""The host's settings, from the environment and then from `.env` in the current folder."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.textfiles import read_lines

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_LONGEST_LINE = 1 << 16
_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*=(.*)", re.IGNORECASE)
_QUOTES = "\"'`“”„‘’«»"  # noqa: RUF001
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:#.*)?")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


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
        tidy = {key: _bare(v) if isinstance(v, str) else v for key, v in values.items()}
        return {key: value for key, value in tidy.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = _bare(re.sub(r"^bot\s+", "", value, flags=re.IGNORECASE))
        if not re.fullmatch(r"[!-~]+", token) or set(token) & set(_QUOTES):
            raise ValueError(
                "has a space, a quote or another character that no token has. "
                "Copy it again from the Bot page of the Discord Developer Portal."
            )
        return token

    @field_validator("database_path")
    @classmethod
    def _database_file(cls, path: Path) -> Path:
        try:
            path = path.expanduser().absolute()
            is_folder = path.is_dir()
        except RuntimeError:
            raise ValueError("starts with a home folder (~) that cannot be found.") from None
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
        close = [zone for zone in sorted(zones) if zone.endswith(f"/{name}")]
        close = close or get_close_matches(name, zones, n=1, cutoff=0.85)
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
    environment = {key.lower(): value for key, value in os.environ.items() if _bare(value)}
    values: dict[str, Any] = _read_env_file(Path(".env")) | environment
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


def _read_env_file(path: Path) -> dict[str, str]:
    """Keys in lower case. Nothing is an escape or a variable, so Windows paths stay as typed."""
    try:
        if path.is_dir():  # Often a virtual environment.
            return {}
        with path.open("rb") as file:
            lines = list(read_lines(file, _LONGEST_LINE))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None

    values = {}
    for number, text, _ in lines:
        if text is None:
            raise ConfigError(f"Line {number} of {path} is too long to be a setting.")
        # PowerShell's >> appends UTF-16 to a UTF-8 file, leaving a zero byte beside each letter.
        text = _INVISIBLE.sub("", text).replace("\0", "").strip()
        if not text or text.startswith("#"):
            continue
        found = _ASSIGNMENT.fullmatch(text) or _ASSIGNMENT.fullmatch(_bare(text))
        if not found:
            raise ConfigError(
                f"Line {number} of {path} cannot be read. Write KEY=value, such as "
                "DISCORD_TOKEN= and then the token, or start the line with # to skip it."
            )
        key, value = found[1].lower(), found[2].strip()
        if key not in Config.model_fields:
            continue
        if quoted := _QUOTED.fullmatch(value):
            value = quoted[1].strip()
        elif value.startswith(tuple(_QUOTES)):
            raise ConfigError(
                f"{key.upper()} on line {number} of {path} opens a quote but does not end with one."
            )
        else:
            value = re.split(r"\s#", found[2])[0].strip()
        if value:
            values[key] = value
    return values


def _bare(value: str) -> str:
    """Without the spaces and quotes around it: `docker --env-file` and `set` leave them on."""
    value = _INVISIBLE.sub("", value).strip()
    quoted = len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES
    return value[1:-1].strip() if quoted else value
