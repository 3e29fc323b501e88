import gc
import os

import pytest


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
