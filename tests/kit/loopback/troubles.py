"""Things that go wrong on Discord while people play. Each lasts as long as its `with`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from itertools import product

from tests.kit.loopback.api import DEFERRED, THINKING
from tests.kit.loopback.line import Call, Fate
from tests.kit.loopback.payloads import ATTACH_FILES
from tests.kit.loopback.people import Table

Trouble = Callable[[Table], AbstractContextManager[object]]

_CHANNEL_ROUTES = ("post", "edit", "delete")
ROUTES = ("callback", "follow-up", "token edit", *_CHANNEL_ROUTES)
SLOW_LINE = 8000
"""Bytes a second at which a panel's pictures take over 3 s."""


@contextmanager
def setting(owner: object, **values: object) -> Iterator[None]:
    before = {name: getattr(owner, name) for name in values}
    vars(owner).update(values)
    try:
        yield
    finally:
        vars(owner).update(before)


@contextmanager
def no_attach_files(table: Table) -> Iterator[None]:
    before = table.channel.permissions
    table.discord.permit(table.channel, before & ~ATTACH_FILES)
    yield
    table.discord.permit(table.channel, before)


@contextmanager
def coming_back_from_tea(table: Table) -> Iterator[None]:
    """Every token has expired, and chat has buried the table."""
    table.expire_tokens()
    with chatting(table):
        yield


def chatting(table: Table) -> AbstractContextManager[None]:
    """Chat buries the table, so the bot posts it anew and has no token for it."""
    for person in table.people * 2:
        table.discord.say(table.channel, person.user)
    return nullcontext()


def is_answer(call: Call) -> bool:
    """A first reply that is more than a deferral."""
    return call.route == "callback" and call.body["type"] not in (DEFERRED, THINKING)


def _mishap(route: str, fate: Fate, table: Table) -> AbstractContextManager[None]:
    strikes = is_answer if route == "callback" else lambda call: call.route == route
    table.discord.line.once(fate, strikes)
    return coming_back_from_tea(table) if route in _CHANNEL_ROUTES else nullcontext()


def mishaps(fates: Iterable[Fate], routes: Iterable[str] = ROUTES) -> list[Trouble]:
    """Each waits for the next request by its route, however long that takes."""
    return [partial(_mishap, route, fate) for fate, route in product(fates, routes)]


def slow_uploads(table: Table) -> AbstractContextManager[None]:
    return setting(table.discord.line, bytes_a_second=SLOW_LINE)


SPELLS: list[Trouble] = [
    no_attach_files,
    coming_back_from_tea,
    lambda table: setting(table.discord, keeps_attachments=False),
    lambda table: setting(table.discord, reaches_clicked_by_id=False),
    lambda table: setting(table.channel, uploads_limited=True),
]
"""The bot goes on in words for some minutes after the last."""
