"""Turns a form into Discord's modal, and a submitted one into answers.

A form's id ends in a digest of its contents, since a phone may show what it first saw under an id.
Handlers never see the digest.
"""

import hashlib
import json
import re
from typing import Any

import discord
from discord import ui

from bot.model.forms import Answers, Choice, Field, Form, Line, Look, Members
from bot.model.room import Person
from renders.wording import clipped

_DIGEST = re.compile(r"#[0-9a-f]{10}$")


def modal_for(form: Form) -> ui.Modal:
    modal = ui.Modal(title=clipped(form.title, 45), custom_id=form.id, timeout=None)
    for field in form.fields:
        label, hint = clipped(field.label, 45), clipped(field.hint, 100) or None
        modal.add_item(ui.Label(text=label, description=hint, component=_input(field)))
    # A phone may show the contents that it first saw under an id, so new contents get a new id.
    contents = json.dumps(modal.to_dict(), sort_keys=True).encode()
    modal.custom_id = f"{form.id}#{hashlib.blake2b(contents, digest_size=5).hexdigest()}"
    modal.stop()
    return modal


def without_digest(custom_id: str) -> str:
    """A submitted form's id as its feature wrote it. Any other id is unchanged."""
    return _DIGEST.sub("", custom_id)


def answers_in(data: Any) -> Answers:
    """The answers in the data of a submitted modal's interaction."""
    values = {}
    for label in data.get("components", ()):
        given = label["component"]
        values[given["custom_id"]] = tuple(
            filter(None, given.get("values") or [given.get("value")])
        )
    resolved, people = data.get("resolved", {}), {}
    for key, user in resolved.get("users", {}).items():
        if not user.get("bot"):
            nick = resolved.get("members", {}).get(key, {}).get("nick")
            name = nick or user.get("global_name") or user["username"]
            people[key] = Person(id=int(key), name=name, username=user["username"])
    return Answers(values, people)


def _input(field: Field) -> ui.Item[ui.Modal]:
    if isinstance(field, Line):
        return ui.TextInput(
            custom_id=field.name,
            default=field.value[: field.longest] or None,
            placeholder=clipped(field.example, 100) or None,
            required=field.required,
            max_length=field.longest,
        )
    if isinstance(field, Members):
        return ui.UserSelect(
            custom_id=field.name,
            required=False,
            min_values=0,
            max_values=field.most,
            default_values=[discord.Object(each) for each in field.chosen],
        )
    return _choice(field)


def _choice(field: Choice) -> ui.Item[ui.Modal]:
    name, required = field.name, field.required
    most = 1 if field.look is Look.MENU else len(field.options)
    bounds: dict[str, Any] = {"min_values": int(required), "max_values": most}
    group: ui.RadioGroup[ui.Modal] | ui.CheckboxGroup[ui.Modal] | ui.Select[ui.Modal]
    if field.look is Look.RADIO:
        group = ui.RadioGroup(custom_id=name, required=required)
    elif field.look is Look.CHECKBOXES:
        group = ui.CheckboxGroup(custom_id=name, required=required, **bounds)
    else:
        group = ui.Select(custom_id=name, required=required, **bounds)
    for option in field.options:
        group.add_option(
            label=clipped(option.label, 100),
            value=option.value,
            description=clipped(option.note, 100) or None,
            default=option.chosen,
        )
    return group
