import gc
import os

import pytest
from hypothesis import HealthCheck, settings

# By default Hypothesis fails an example that takes 200 ms, as any can on a busy machine.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")

_LONGEST = ("test_chaos", "test_whole_games")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays, so the garbage collector is told to pass it by, as in the bot."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_collection_modifyitems(items):
    """One worker begins with the tests that mostly wait, and the next with the longest others.

    xdist cuts the list into equal shares, and a worker that runs out takes the end of another's.
    """
    second_share = len(items) // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    longest = [item for item in items if item.path.stem in _LONGEST]
    items[:] = [item for item in items if item.path.stem not in _LONGEST]
    items.sort(key=_starts_later)
    items[second_share:second_share] = longest


def _starts_later(item):
    return item.path.parent.name != "end_to_end" and item.path.stem != "test_rate_limits"


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests on real sockets spend most of their time waiting."""
    return (os.cpu_count() or 1) + 1
