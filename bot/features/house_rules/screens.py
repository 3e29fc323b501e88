"""The House rules editor: a page of menus for each topic."""

import json
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from bot.features.house_rules.controls import HouseDo
from bot.model import names
from bot.model.parts import Button, Menu, Option, Question, Screen, Style, lines, row, rows
from bot.model.room import Room
from bot.model.rule_sets import LONGEST_NAME, RuleSet
from bot.ui import rule_summary
from bot.ui.controls import Do, control
from bot.ui.rule_questions import SETTINGS, TOPICS
from engine.rules import Rules
from renders.wording import counted

TYPE_IT = "type"
"""The value of the choice that opens a form."""

_LONGEST_ID = 100

_PRESETS = {
    "standard": "11 cards, four books to go out",
    "classic": "13 cards, a wild book, ask your partner to go out",
    "kitchen": "Red 3s cost 500, one clean and one dirty book",
}


def overview(
    room: Room, rule_sets: Sequence[RuleSet], deletable: Sequence[RuleSet], notice: str
) -> Screen:
    return [
        lines("## House rules", rule_summary.in_a_line(room), rule_summary.house_rules(room.rules)),
        lines(notice, "**What would you like to change?**"),
        *rows((Button(name, control(Do.HOUSE, room.id, key)) for key, name in TOPICS.items()), 2),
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
            Button("Save as…", control(HouseDo.NAME_RULES, room.id), Style.MAIN),
            Button("Done", control(Do.DISMISS), Style.GO),
        ),
    ]


def topic_page(room: Room, topic: str, notice: str) -> Screen:
    screen: Screen = [f"## {TOPICS[topic]}"]
    for name, setting in SETTINGS.items():
        if setting.topic == topic:
            menu = Menu(
                setting.question[:100],
                control(HouseDo.SET_RULE, room.id, name),
                _answers(room.rules, name),
            )
            screen += [f"**{setting.question}**", menu]
    return [*screen, notice, *row(Button("Back", control(Do.HOUSE, room.id), Style.MAIN))]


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


def number_form(room: Room, name: str) -> Question:
    value, form = getattr(room.rules, name), control(HouseDo.TYPE_RULE, room.id, name)
    title, question = TOPICS[SETTINGS[name].topic], SETTINGS[name].question
    if name == "minimums":
        typed = " ".join(map(str, value))
        return Question(title, form, "First melds, one for each hand", typed, "Like 50 90 120 150")
    return Question(title, form, "Type a number", f"{value:,}", question)


def name_form(room: Room) -> Question:
    return Question(
        "Save these rules",
        control(HouseDo.SAVE_RULES, room.id),
        "A name for them",
        hint=f"Such as Grandma’s rules. Up to {LONGEST_NAME} letters.",
    )


def rule_set_options(rule_sets: Sequence[RuleSet], chosen: str = "") -> tuple[Option, ...]:
    def option(each: RuleSet) -> Option:
        if each.is_preset:
            return Option(each.name.title(), each.key, _PRESETS[each.key], each.key == chosen)
        note = f"{each.preset.title()} with {counted(len(each.settings), 'change')}"
        return Option(each.name, each.key, note, each.key == chosen)

    return tuple(map(option, rule_sets))


def _answers(rules: Rules, name: str) -> tuple[Option, ...]:
    setting, current = SETTINGS[name], getattr(rules, name)
    values: list[Any] = list(dict.fromkeys([*setting.usual, current]))
    if name == "sides":
        values = [sides for sides in values if rules.players % sides == 0]
    plain = getattr(Rules.of(rules.preset, players=rules.players), name)

    def note(value: Any) -> str:
        if name == "sides":
            each = rules.players // value
            return f"{each} on a side" if each > 1 else "Everyone for themselves"
        return f"As in {rules.preset}" if value == plain and name != "players" else ""

    options = [
        Option(setting.say(value), json.dumps(value), note(value), value == current)
        for value in values
    ]
    return (*options, *([Option("Something else…", TYPE_IT)] if setting.typed else []))
