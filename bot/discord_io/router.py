"""Sends every click and form to its handler, by the id of its control.

One router, not a view for each message: it also gets clicks on controls that have since been
replaced, or were posted before a restart.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import app_commands

from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.ui.controls import PREFIX
from bot.ui.controls import Do

Handler = Callable[..., Awaitable[None]]

_LARGEST_NUMBER = 2**63 - 1


@dataclass(frozen=True)
class Feature:
    commands: Sequence[app_commands.Command[Any, ..., None]]
    clicks: Mapping[Do, Handler]


class Router:
    """A handler takes the request and then the id's arguments, converted as it is annotated."""

    def __init__(self, handlers: Mapping[Do, Handler]) -> None:
        self._routes = {str(do): (run, inspect.signature(run)) for do, run in handlers.items()}

    async def route(self, request: Request, control_id: str) -> None:
        try:
            prefix, do, *words = control_id.split(":")
            handler, signature = self._routes[do if prefix == PREFIX else ""]
            signature.bind(request, *words)
            kinds = [parameter.annotation for parameter in signature.parameters.values()]
            arguments = [_read(kind, word) for kind, word in zip(kinds[1:], words, strict=False)]
        except (KeyError, TypeError, ValueError):
            raise Refusal(
                "I do not know that button. Use `/hand` for your current cards."
            ) from None
        await handler(request, *arguments)


def _read(kind: Any, word: str) -> Any:
    value = kind(word)
    if kind is int and not 0 <= value <= _LARGEST_NUMBER:
        raise ValueError(word)
    return value
