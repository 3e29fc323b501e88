"""The House rules editor: the first questions, the topics, and the rules that can be loaded."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from bot.features.house_rules.controls import HouseDo
from bot.model import names
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.model.room import Room
from bot.model.rule_sets import RuleSet
from bot.ui import rule_summary
from bot.ui.controls import Do, control, menu_control
from bot.ui.rule_questions import FIRST_ASKED, SETTINGS, TOPICS
from engine.rules import Rules
from renders.wording import clipped, counted

TYPE_IT = "type"
"""The value of the choice that opens a form."""

LOADING_PAGE = "load"

_LONGEST_ID = 100
_STRIDES = (1_500, 2_000, 3_000, 5_000)
"""The usual distances between the scores at which the minimum goes up."""

_PRESETS = {
    "standard": "11 cards, four books to go out",
    "classic": "13 cards, a wild book, ask your partner to go out",
    "kitchen": "Red 3s count against you, one clean and one dirty book",
}


def first_page(room: Room, notice: str) -> Screen:
    screen: Screen = [f"### House rules\n-# {_whose(room)}"]
    for name in FIRST_ASKED:
        question, answers = SETTINGS[name].question, _answers(room.rules, name)
        screen += [question, Menu(question, control(HouseDo.SET_RULE, room.id, name), answers)]
    topics = tuple(Option(name, key) for key, name in TOPICS.items())
    return [
        *screen,
        Menu("More rules…", menu_control(Do.HOUSE, room.id), topics),
        notice,
        *row(
            Button("Done", control(Do.DISMISS), Style.GO),
            Button("Load", control(Do.HOUSE, room.id, LOADING_PAGE)),
            Button("Save as…", control(HouseDo.NAME_RULES, room.id)),
            Button("Post as a card", control(HouseDo.POST_CARD, room.id)),
        ),
    ]


def loading_page(
    room: Room, rule_sets: Sequence[RuleSet], deletable: Sequence[RuleSet], notice: str
) -> Screen:
    return [
        lines("### Load rules", "They take the place of this table’s.", notice),
        Menu(
            "Start again from…", control(HouseDo.LOAD_RULES, room.id), rule_set_options(rule_sets)
        ),
        Menu(
            "Delete saved rules…",
            control(HouseDo.DELETE_RULES, room.id),
            tuple(Option(each.name, each.key) for each in deletable),
        )
        if deletable
        else "",
        *row(
            Button("Enter a code…", control(HouseDo.ASK_CODE, room.id)),
            Button("Back", control(Do.HOUSE, room.id)),
        ),
    ]


def default_setting(rule_sets: Sequence[RuleSet], default: str) -> Screen:
    return [
        lines("**Default rules**", "-# For `/play` and `/solo`. Save your own from a lobby."),
        Menu(
            "Default rules…", control(HouseDo.DEFAULT_RULES), rule_set_options(rule_sets, default)
        ),
    ]


def deletion(room: Room, doomed: RuleSet) -> Screen:
    return [
        f"### Delete “{names.escaped(doomed.name)}” for this whole server?",
        *row(
            Button("Delete", control(HouseDo.DELETE_RULES_NOW, room.id, doomed.mark), Style.DANGER),
            Button("Keep them", control(Do.HOUSE, room.id)),
        ),
    ]


def replacing(room: Room, old: RuleSet, typed: str) -> Screen:
    """The name takes the spelling just `typed`, if that fits in the button's id."""
    replace = control(HouseDo.REPLACE_RULES, room.id, old.mark, quote(typed, safe=""))
    if len(replace) > _LONGEST_ID:
        replace = control(HouseDo.REPLACE_RULES, room.id, old.mark)
    return [
        lines(
            f"### Replace “{names.escaped(old.name)}” for this whole server?",
            "Rules of that name are already saved. This table’s would take their place.",
        ),
        *row(
            Button("Replace", replace, Style.DANGER),
            Button("Another name…", control(HouseDo.NAME_RULES, room.id)),
            Button("Keep them", control(Do.HOUSE, room.id)),
        ),
    ]


def rule_set_options(rule_sets: Sequence[RuleSet], chosen: str = "") -> tuple[Option, ...]:
    def option(each: RuleSet) -> Option:
        if each.is_preset:
            return Option(each.name.title(), each.key, _PRESETS[each.key], each.key == chosen)
        note = f"{each.preset.title()} with {counted(len(each.settings), 'change')}"
        return Option(each.name, each.key, note, each.key == chosen)

    return tuple(map(option, rule_sets))


def _whose(room: Room) -> str:
    changes = 0 if room.rules_name else len(room.rules.differences())
    return rule_summary.title(room) + (f" with {counted(changes, 'change')}" if changes else "")


def _answers(rules: Rules, name: str) -> tuple[Option, ...]:
    setting, current = SETTINGS[name], getattr(rules, name)
    usual: list[Any] = list(setting.usual)
    if name == "minimum_steps":
        later = range(1, len(rules.minimums))
        usual = [(), *(tuple(stride * n for n in later) for stride in _STRIDES)]
    plain = getattr(Rules.of(rules.preset), name)

    def note(value: Any) -> str:
        if name == "minimum_steps" and value:
            return rule_summary.minimums_by_score(replace(rules, minimum_steps=value))
        return f"As in {rules.preset}" if value == plain else ""

    options = [
        Option(setting.say(value), json.dumps(value), clipped(note(value), 100), value == current)
        for value in dict.fromkeys([*usual, current])
    ]
    return (*options, *([Option("Something else…", TYPE_IT)] if setting.typed else []))
