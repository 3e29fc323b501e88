import weakref

from bot.runtime import keyed_cache
from bot.runtime.keyed_cache import KeyedCache


class Thing:
    pass


def test_only_the_most_recently_used_are_kept():
    things = KeyedCache(Thing, 2)
    kept = {key: weakref.ref(things[key]) for key in "abac"}
    assert [key for key, ref in kept.items() if ref()] == ["a", "c"]


def test_one_left_unused_is_let_go_unless_someone_holds_it(monkeypatch):
    now = 0
    monkeypatch.setattr(keyed_cache, "monotonic", lambda: now)
    things = KeyedCache(Thing, 10, idle=60)
    held, unused, used = things["held"], weakref.ref(things["unused"]), weakref.ref(things["used"])
    now = 40
    things["used"]
    now = 80
    things["another"]
    assert (unused(), things["used"], things["held"]) == (None, used(), held)


def test_with_no_room_a_value_lasts_just_as_long_as_it_is_held():
    things = KeyedCache(Thing, 0)
    held, dropped = things["held"], weakref.ref(things["dropped"])
    assert (things["held"], dropped()) == (held, None)
