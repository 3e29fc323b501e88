"""What a feature is: commands, controls, and what it adds to things that all features share."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.discord_io.incoming.request import Request
from bot.model.kinds import PanelExtras
from bot.model.parts import Screen
from bot.model.room import Room
from bot.runtime.transaction import Transaction
from bot.storage.database import Database

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Argument:
    """An option of a slash command."""

    description: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """By value, its label."""
    between: tuple[int, int] | None = None
    suggest: Callable[[Database, int | None, str], Awaitable[list[str]]] | None = None
    """Given the server, and what has been typed so far."""


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    for_managers: bool = False

    def __call__(self, method: H) -> H:
        """Marks a method that takes the request and then the arguments, by name."""
        return _marked(method, self)


@dataclass(frozen=True)
class OnClick:
    word: str
    kind: str = ""
    """Only for games of that kind. The control's first argument is then the game's id."""

    def __call__(self, method: H) -> H:
        """Marks a method that takes the request and then the id's arguments, as annotated."""
        return _marked(method, self)


def _marked(method: H, mark: Command | OnClick) -> H:
    vars(method).setdefault("marks", []).append(mark)
    return method


class Feature:
    def handlers(self) -> Iterator[tuple[Any, Handler]]:
        """Each `Command` and `OnClick`, with the method it marks."""
        for name, method in vars(type(self)).items():
            yield from ((mark, getattr(self, name)) for mark in getattr(method, "marks", ()))

    async def start(self) -> None:
        """The database is open, and Discord is not yet connected."""

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        """For games of every kind."""

    async def series(self, room: Room) -> str:
        """A line on how the sides stand, for the lobby of a table and under its winner."""
        return ""

    async def own_settings(self, request: Request) -> Screen:
        """Its part of /settings, for anyone."""
        return []

    async def server_settings(self, request: Request, guild_id: int) -> Screen:
        """Its part of /settings, for someone who manages the server."""
        return []

    async def access_changed(self, guild_id: int | None) -> None:
        """The bot's permissions may have changed, in one server or in any."""

    async def servers_changed(self) -> None:
        """The bot may have been added to a server, or removed from one."""

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        """Their games are gone or anonymous by now."""

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        """Its tables are gone by now."""
