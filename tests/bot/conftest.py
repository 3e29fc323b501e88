import logging
import os
import shutil

import pytest

from bot.runtime import workers
from bot.storage.files import PRAGMAS
from bot.storage.upgrade import upgrade
from tests.kit.one_thread import use_one_thread
from tests.kit.shared_answers import SharedAnswers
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


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """It is migrated once, and copied for each test."""
    path = tmp_path_factory.mktemp("empty") / "handfoot.db"
    upgrade(path, 0)
    return path


@pytest.fixture
async def world(request, monkeypatch, tmp_path, errors, empty_database):
    if not request.node.get_closest_marker("real_threads"):
        use_one_thread(monkeypatch)
    if not (tmp_path / "handfoot.db").exists():
        shutil.copy(empty_database, tmp_path)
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


@pytest.fixture(autouse=True)
def shared_answers(monkeypatch, tmp_path_factory):
    """Ratings, par, hints and reviews are worked out once for all the tests that ask the same."""
    folder = tmp_path_factory.getbasetemp()
    answers = SharedAnswers(folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder)
    for pool in (workers.TURNS, workers.STUDY, workers.RATINGS):
        monkeypatch.setattr(pool, "_see_through", answers.see_through)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. A bot in a process of its own still waits."""
    for module in ("database", "upgrade"):
        monkeypatch.setattr(f"bot.storage.{module}.PRAGMAS", PRAGMAS.replace("= FULL", "= OFF"))
