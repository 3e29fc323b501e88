"""`handfoot check`: the settings and the database, without going online."""

import click

from bot.app import create_bot
from bot.cli.hosting import NO_TOKEN, HostError, configured
from bot.config import Config, doubts
from bot.storage import schema, upkeep
from bot.storage.database import StorageError


@click.command()
@click.option("--all", "every_game", is_flag=True, help="Replay finished games too.")
def check(every_game: bool) -> None:
    """Validate the settings and the database offline, and print what is in force."""
    config = configured()
    token = config.discord_token.get_secret_value() if config.discord_token else ""
    click.echo(f"DISCORD_TOKEN   {f'******** ({len(token)} characters)' if token else 'not set'}")
    click.echo(f"DATABASE_PATH   {config.database_path}")
    click.echo(f"DAILY_TIMEZONE  {config.daily_timezone}")
    click.echo(f"LOG_LEVEL       {config.log_level}\n")

    for doubt in doubts(config):
        click.echo(f"Note: {doubt}")
    faults = [] if token else [NO_TOKEN]
    try:
        faults += _check_database(config, every_game=every_game)
    except StorageError as error:
        faults.append(str(error))
    if faults:
        raise HostError("\n".join(faults))
    click.echo("Ready to run. Only Discord can tell whether the token is good.")


def _check_database(config: Config, *, every_game: bool) -> list[str]:
    path = config.database_path
    upkeep.check_writable(path)
    if not path.exists():
        click.echo("The database does not exist yet. The first start creates it.")
        return []
    upkeep.check_identity(path)
    report = upkeep.inspect(path, create_bot(config).services.rooms.kinds, every_game=every_game)
    if not report.version:
        click.echo("The database is empty. If it once held games, restore a backup.")
        return []
    games = ", ".join(f"{count:,} {status}" for status, count in report.games.items())
    upgrade = "" if report.version == schema.VERSION else ", upgraded at the next start"
    click.echo(f"The database is sound: schema {report.version}{upgrade}.")
    click.echo(f"Games: {games or 'none'}.")
    for number, why in report.set_aside.items():
        click.echo(f"Note: game {number} has been set aside, as {why}.")
    return [f"Game {number} cannot be read: {why}." for number, why in report.unreadable.items()]
