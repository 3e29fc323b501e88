import logging

import pytest

from tests.kit.situations import blank_pictures
from tests.kit.world import running, seeded_decks


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.messages = []

    def emit(self, record):
        self.messages.append(self.format(record))


@pytest.fixture
def errors():
    """What the bot logged as errors. Any that the test does not clear fail it."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.messages
    logging.getLogger().removeHandler(handler)
    assert not handler.messages, "\n".join(handler.messages)


@pytest.fixture
async def world(tmp_path, errors):
    with seeded_decks():
        async with running(tmp_path / "handfoot.db", frozen=True) as world:
            yield world


@pytest.fixture
def undrawn():
    with blank_pictures():
        yield


@pytest.fixture
def pressing_draw(monkeypatch):
    """As if everyone had turned off Draw for me, for tests that need some click to make."""
    monkeypatch.setattr("bot.discord_io.games.panels.as_if_drawn", lambda room, seat: room)


@pytest.fixture(autouse=True)
def quick_pars(monkeypatch):
    """Par is made as ever, from fewer plays."""
    monkeypatch.setattr("engine.analysis.par.PLAYS", 3)
