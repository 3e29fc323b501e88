"""A form for each topic, and the settings that its answers ask for."""

import json
from typing import Any

from bot.features.house_rules import numbers
from bot.features.house_rules.controls import HouseDo
from bot.model import names
from bot.model.forms import Answers, Choice, Field, Form, Line, Look
from bot.model.parts import Option
from bot.model.room import Room
from bot.model.rule_sets import LONGEST_NAME
from bot.runtime.errors import Refusal
from bot.ui.controls import control
from bot.ui.rule_questions import SETTINGS, TOPICS, under
from engine.rules import CHOICES, LARGEST, MAX_HANDS, Rules

CODE, NAME = "code", "name"
_TICKS = "ticks"
_AS_IT_IS = "same"
"""The answer that a form opens with. Seats and decks may change meanwhile, as people join."""


def topic_form(room: Room, topic: str) -> Form:
    rules, ticks = room.rules, _ticks(topic)
    fields = [_field(rules, name) for name in under(topic) if name not in ticks]
    if ticks:
        boxes = tuple(Option(SETTINGS[n].say(True), n, chosen=getattr(rules, n)) for n in ticks)
        question = SETTINGS[ticks[0]].question
        fields.append(Choice(_TICKS, question, boxes, Look.CHECKBOXES, required=False))
    return Form(TOPICS[topic], control(HouseDo.SET_TOPIC, room.id, topic), tuple(fields))


def code_form(room: Room) -> Form:
    hint = "Paste the code, or the whole card that it is on"
    line = Line(CODE, "The code", hint=hint, longest=4000, example="HF1-…")
    return Form("Load rules from a code", control(HouseDo.LOAD_CODE, room.id), (line,))


def name_form(room: Room) -> Form:
    hint = f"Such as Grandma’s rules. Up to {LONGEST_NAME} letters."
    line = Line(NAME, "A name for them", hint=hint)
    return Form("Save these rules", control(HouseDo.SAVE_RULES, room.id), (line,))


def read(topic: str, answers: Answers) -> tuple[dict[str, Any], list[str]]:
    """The settings asked for, and a line about each answer that cannot be read."""
    asked: dict[str, Any] = {name: name in answers.chosen(_TICKS) for name in _ticks(topic)}
    faults = []
    for name in under(topic):
        setting, text = SETTINGS[name], answers.text(name)
        try:
            if setting.typed and (text or name == "minimum_steps"):
                asked[name] = typed(name, text)
            elif text not in ("", _AS_IT_IS):
                asked[name] = chosen(name, text)
        except Refusal as refusal:
            faults.append(
                f"⚠️ **Not changed:** {setting.question} “{names.escaped(text)}”. {refusal}"
            )
    return asked, faults


def chosen(name: str, choice: str) -> Any:
    """The value of a menu's option."""
    try:
        value = json.loads(choice)
        SETTINGS[name].say(value)
    except (ValueError, LookupError, TypeError):
        raise Refusal("I do not know that choice.") from None
    return tuple(value) if isinstance(value, list) else value


def typed(name: str, text: str) -> int | tuple[int, ...]:
    if name == "minimums":
        found = numbers.several_numbers(text)
        if len(found) > MAX_HANDS:
            raise Refusal(f"That is {len(found)} hands, and a game has at most {MAX_HANDS}.")
    elif name == "minimum_steps":
        found = numbers.scores(text)
        if len(found) >= MAX_HANDS:
            raise Refusal(f"That is {len(found)} scores, and the most is {MAX_HANDS - 1}.")
    else:
        cost, limit = name.endswith("three_points"), name in ("pile_take", "max_wilds")
        found = [numbers.one_number(text, is_cost=cost, zero_is_no_limit=limit)]
    if (largest := max(map(abs, found), default=0)) > LARGEST:
        raise Refusal(f"{largest:,} is too large; the most is {LARGEST:,}.")
    return tuple(found) if name.startswith("minimum") else found[0]


def _ticks(topic: str) -> list[str]:
    return [name for name in under(topic) if isinstance(getattr(Rules.of(), name), bool)]


def _field(rules: Rules, name: str) -> Field:
    setting, current = SETTINGS[name], getattr(rules, name)
    if setting.typed:
        text = " ".join(map(str, current)) if isinstance(current, tuple) else f"{current:,}"
        if name == "minimum_steps":
            example = "Like 2000 4000 6000"
            return Line(name, setting.question, text, setting.hint, required=False, example=example)
        return Line(name, setting.question, text, setting.hint)
    options = tuple(
        Option(setting.say(value), _AS_IT_IS, chosen=True)
        if value == current
        else Option(setting.say(value), json.dumps(value))
        for value in dict.fromkeys([*setting.usual, current])
    )
    return Choice(name, setting.question, options, Look.RADIO if name in CHOICES else Look.MENU)
