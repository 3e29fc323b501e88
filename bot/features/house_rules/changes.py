"""Changing several settings at once, with whatever else must change for them to work."""

from collections.abc import Collection
from itertools import combinations
from typing import Any

from bot.model.parts import lines
from bot.model.room import Room
from bot.play import lobby
from bot.runtime.errors import Refusal
from bot.ui.rule_questions import SETTINGS
from bot.ui.rule_summary import length, phrases
from engine.rules import Rules, default_sides

_KINDS = ("need_clean", "need_dirty", "need_wild", "need_sevens")


def make(room: Room, answers: dict[str, Any]) -> str:
    """Makes as many of the changes as work together. Gives what to tell of them."""
    before = room.rules
    asked = {name: value for name, value in answers.items() if value != getattr(before, name)}
    made, reason = _most_that_work(room, asked)
    if room.rules != before:
        room.rules_name = ""
    carried = [
        n for n in SETTINGS if n not in made and getattr(room.rules, n) != getattr(before, n)
    ]
    if "minimums" in made and room.rules.minimum_steps:  # One phrase tells of both.
        carried = [name for name in carried if name != "minimum_steps"]
    lasts = length(room.rules)
    left = " · ".join(SETTINGS[name].say(asked[name]) for name in asked if name not in made)
    return lines(
        f"✅ {phrases(room.rules, made)}" if made else "",
        f"**To go with that:** {phrases(room.rules, carried)}" if carried else "",
        f"The game is now {lasts}." if room.rules.minimum_steps and lasts != length(before) else "",
        f"⚠️ **Not changed:** {left}. {reason}" if left else "",
    )


def _most_that_work(room: Room, asked: dict[str, Any]) -> tuple[Collection[str], str]:
    """The names of the changes made, and why not all were."""
    reason = ""
    for size in range(len(asked), 0, -1):
        for chosen in combinations(asked, size):
            changes = {name: asked[name] for name in chosen}
            try:
                companions = _companions(room.rules, changes)
                spare = {name: value for name, value in companions.items() if name not in asked}
                lobby.change_rules(room, changes | spare)
            except Refusal as refusal:
                reason = reason or str(refusal)
            else:
                return chosen, reason
    return (), reason


def _companions(rules: Rules, changes: dict[str, Any]) -> dict[str, Any]:
    """What else must change for these changes to work."""
    after, also = rules.to_dict() | changes, dict[str, Any]()
    if changes.get("take_wilds") or changes.get("need_wild"):
        also["wild_melds"] = True
    if changes.get("wild_melds") is False:
        also |= {"take_wilds": False, "need_wild": 0}
    if (kinds := sum(after[name] for name in _KINDS)) > after["need_books"]:
        also["need_books"] = kinds
    if "minimums" in changes and rules.minimum_steps:
        also["minimum_steps"] = lobby.steps_for(len(after["minimums"]), rules.minimum_steps)
    if players := changes.get("players"):
        also["sides"] = default_sides(players) if players % rules.sides else rules.sides
    return also
