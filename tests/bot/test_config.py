import re
from pathlib import Path

import pytest

from bot.config import Config, ConfigError, doubts, load_config

TOKEN = "first-part.second.third_part"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def loaded(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config()


def token(config):
    return config.discord_token.get_secret_value()


def test_with_no_settings_there_are_defaults_and_no_token():
    config = load_config()
    assert (config.discord_token, config.daily_timezone.key) == (None, "UTC")
    assert (config.log_level, config.database_path.name) == ("INFO", "handfoot.db")


def test_the_example_file_lists_every_setting_and_changes_none():
    keys = re.findall(r"^(\w+)=", EXAMPLE.read_text(), re.MULTILINE)
    assert keys == [name.upper() for name in Config.model_fields]
    assert load_config() == loaded(EXAMPLE.read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_file_reads_the_same_however_it_is_saved(encoding, ending):
    text = ending.join([f"DISCORD_TOKEN={TOKEN}", "", "# Ours", "DATABASE_PATH=Zoë.db", ""])
    config = loaded(text.encode(encoding))
    assert (token(config), config.database_path) == (TOKEN, Path.cwd() / "Zoë.db")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16"])
def test_a_line_added_by_powershell_to_a_copy_of_the_example_is_refused_with_the_cure(encoding):
    with pytest.raises(ConfigError, match="save it as UTF-8"):
        loaded(EXAMPLE.read_bytes() + f"DISCORD_TOKEN={TOKEN}\r\n".encode(encoding))


@pytest.mark.parametrize(
    "line",
    [
        "  DISCORD_TOKEN = {}  ",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=' {} '  # mine",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN={} # mine",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="bot {}"',
        "DISCORD_TOKEN=\u200b{}\u00a0",
        "discord_token={}",
        "export DISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN={}\nOTHER_PROGRAM='any\\nthing'",
    ],
)
def test_the_token_is_found_however_it_is_typed(line):
    assert token(loaded(line.format(TOKEN))) == TOKEN


def test_the_environment_wins_unless_it_is_empty_and_may_keep_its_quotes(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {TOKEN}"\r')
    monkeypatch.setenv("LOG_LEVEL", "")
    config = loaded("DISCORD_TOKEN=other\nLOG_LEVEL=warn")
    assert (token(config), config.log_level) == (TOKEN, "WARNING")


@pytest.mark.parametrize("name", ["america/new_york", "AMERICA/NEW_YORK", "America / New York"])
def test_a_time_zone_is_found_in_any_case(name):
    assert loaded(f"DAILY_TIMEZONE={name}").daily_timezone.key == "America/New_York"


def test_a_path_keeps_its_backslashes_and_a_tilde_is_the_home_folder():
    path = loaded(r"DATABASE_PATH='games\new #1\table.db'").database_path
    assert path == Path.cwd() / r"games\new #1\table.db"
    assert loaded('DATABASE_PATH="Joes\' #1.db" # Ours').database_path.name == "Joes' #1.db"
    assert loaded("DATABASE_PATH=~/cards.db").database_path == Path.home() / "cards.db"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DAILY_TIMEZONE=Chicago", "DAILY_TIMEZONE in .env .* Did you mean America/Chicago"),
        ("DAILY_TIMEZONE=Europe/Lodnon", "Did you mean Europe/London"),
        ("DAILY_TIMEZONE={}", "DAILY_TIMEZONE in .env is not a time zone"),
        ("DAILY_TIMEZONE=GMT+2", "Use a name like America/Chicago"),
        ("DATABASE_PATH=data/", "DATABASE_PATH in .env is a folder"),
        ("LOG_LEVEL={}", "LOG_LEVEL in .env must be one of"),
        ("DATABASE_PATH=.", "DATABASE_PATH in .env is a folder"),
        ("DISCORD_TOKEN={} and more", "DISCORD_TOKEN in .env has a space"),
        ('DISCORD_TOKEN="{}', "Line 1 of .env cannot be read.* quotes in pairs"),
        ("\n\nOTHER='a\nDISCORD_TOKEN={}", "Line 3 of .env cannot be read"),
        ("set DISCORD_TOKEN={}", "Line 1 of .env cannot be read"),
        (r'DATABASE_PATH="C:\new.db"', "DATABASE_PATH on line 1 of .env has a backslash"),
        (r"DATABASE_PATH='\\nas\x.db'", "DATABASE_PATH on line 1 of .env has a backslash"),
        ("# Token\n{}", "Line 2 of .env cannot be read"),
        ("DISCORD_TOKEN: {}", "Line 1 of .env cannot be read"),
        ("LOG_LEVEL=1\nDAILY_TIMEZONE=2", "DAILY_TIMEZONE .*\nLOG_LEVEL"),
    ],
)
def test_a_wrong_value_names_its_key_or_line_and_is_never_quoted(text, cause):
    with pytest.raises(ConfigError, match=cause) as refused:
        loaded(text.format(TOKEN))
    assert TOKEN not in str(refused.value)


def test_a_path_that_the_locale_cannot_spell_is_refused(monkeypatch):
    monkeypatch.setattr("os.fsencode", lambda path: str(path).encode("ascii"))
    with pytest.raises(ConfigError, match=r"DATABASE_PATH in \.env has a letter"):
        loaded("DATABASE_PATH=Zoë.db")


def test_printing_the_settings_does_not_show_the_token():
    config = loaded(f"DISCORD_TOKEN={TOKEN}")
    assert TOKEN not in f"{config} {config!r}"


def test_the_name_that_notepad_gives_the_file_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(ConfigError, match="Rename the file"):
        load_config()


def test_a_virtual_environment_named_env_is_no_trouble():
    Path(".env").mkdir()
    assert load_config().discord_token is None


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("DISCORD_BOT_TOKEN={}", "Line 1 of .env is not a setting. Did you mean DISCORD_TOKEN?"),
        ("\nDAILY_TIME_ZONE=UTC", "Line 2 of .env is not a setting. Did you mean DAILY_TIMEZONE?"),
        ('$env:DISCORD_TOKEN = "{}"', "Did you mean DISCORD_TOKEN?"),
        ('"DISCORD_TOKEN={}" ', "Did you mean DISCORD_TOKEN?"),
        ("LOGLEVEL=debug", "Did you mean LOG_LEVEL?"),
        ("DATABASE=cards.db", "Did you mean DATABASE_PATH?"),
        ("DISCORD_TOKEN=<{}>", "has a sign"),
        ("DISCORD_TOKEN=DISCORD_TOKEN={}", "has a sign"),
        ("DISCORD_TOKEN={}LOG_LEVEL=DEBUG", "has a sign"),
    ],
)
def test_a_likely_slip_is_pointed_out(text, doubt):
    (found,) = doubts(loaded(text.format(TOKEN)))
    assert doubt in found
    assert TOKEN not in found


def test_sound_settings_and_those_of_other_programs_raise_no_doubt():
    assert doubts(loaded(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=\nEDITOR=nano")) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("path", [r"C:\new\José’s\a.db", r"\\nas\李\${HOME}$x.db", "Joe's.db"])
def test_a_path_without_quotes_is_taken_as_typed(encoding, path):
    config = loaded(f"DATABASE_PATH={path}\r\n".encode(encoding))
    assert config.database_path == Path.cwd() / path


@pytest.mark.parametrize("name", ["Zoë", "Zoëy", "Zoey"])
def test_a_file_of_two_encodings_is_refused_rather_than_misread(name):
    with pytest.raises(ConfigError, match="save it as UTF-8"):
        loaded(f"DATABASE_PATH={name}.db\n".encode() + "LOG_LEVEL=INFO\r\n".encode("utf-16"))
