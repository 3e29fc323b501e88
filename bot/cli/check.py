"""`handfoot check`: the settings and the database, without going online."""

import os

import click

from bot.cli.hosting import NO_TOKEN, Trouble, configured
from bot.storage import schema, upkeep
from bot.storage.database import StorageError


@click.command()
@click.option("--all", "every_game", is_flag=True, help="Replay finished games too.")
def check(every_game: bool) -> None:
    """Validate the settings and the database offline, and print what is in force."""
    config = configured()
    token = config.discord_token.get_secret_value() if config.discord_token else ""
    path = config.database_path
    click.echo(f"DISCORD_TOKEN   {f'******** ({len(token)} characters)' if token else 'not set'}")
    click.echo(f"DATABASE_PATH   {path}")
    click.echo(f"DAILY_TIMEZONE  {config.daily_timezone}")
    click.echo(f"LOG_LEVEL       {config.log_level}\n")

    faults = []
    if not token:
        faults.append(NO_TOKEN)
    elif token.count(".") != 2:
        click.echo(
            "Note: a bot token has three parts joined by dots, and DISCORD_TOKEN does not. "
            "It may be the application's id, public key or client secret."
        )

    nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        faults.append(f"DATABASE_PATH cannot be used: this user cannot write to {nearest}.")
    elif nearest != path:
        click.echo("The database does not exist yet. The first start creates it.")
    else:
        try:
            report = upkeep.inspect(path, every_game=every_game)
        except StorageError as error:
            faults.append(str(error))
        else:
            games = ", ".join(f"{count:,} {status}" for status, count in report.games.items())
            upgrade = "" if report.version == schema.VERSION else ", upgraded at the next start"
            click.echo(f"The database is sound: schema {report.version}{upgrade}.")
            click.echo(f"Games: {games or 'none'}.")
            faults += [f"Game {n} cannot be read: {why}." for n, why in report.unreadable.items()]
    if faults:
        raise Trouble("\n".join(faults))
    click.echo("Ready to run. Only Discord can tell whether the token is good.")
