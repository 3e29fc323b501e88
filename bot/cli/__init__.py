"""The `handfoot` command line."""

from importlib import import_module

import click

_COMMANDS = ("run", "demo", "check", "backup", "replay", "simulate")


class _Commands(click.Group):
    """Imports a command only when it is used, so `replay` does not wait for discord.py."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"bot.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="handfoot")
def main() -> None:
    """Hand and Foot, the card game, as a Discord bot."""
