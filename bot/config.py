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

from bot.envfile import QUOTES, ConfigError, assignments, bare, read_values

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_FILE = Path(".env")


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
        if not re.fullmatch(r"[!-~]+", token) or set(token) & set(QUOTES):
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
            is_folder = path.is_dir() or (str(given).endswith(("/", os.sep)) and not path.exists())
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
    values: dict[str, Any] = read_values(_FILE, Config.model_fields) | environment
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
    for number, key, _ in assignments(_FILE):
        close = get_close_matches(key, Config.model_fields, n=1, cutoff=0.7)
        if close and close[0] != key:
            found.append(
                f"Line {number} of .env is not a setting. Did you mean {close[0].upper()}?"
            )
    return found
