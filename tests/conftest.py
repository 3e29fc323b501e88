import gc
import os

import pytest
from hypothesis import HealthCheck, settings

# By default Hypothesis fails an example that takes 200 ms, as any can on a busy machine.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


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
    """The longest tests go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "end_to_end")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests on real sockets spend most of their time waiting."""
    return (os.cpu_count() or 1) + 1
