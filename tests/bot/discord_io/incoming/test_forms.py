"""Forms with each kind of field, through a feature made for the test."""

import string
from dataclasses import replace
from urllib.parse import quote

import pytest

from bot.discord_io.incoming.feature import OnClick
from bot.discord_io.wire.modals import modal_for, without_digest
from bot.model.forms import Choice, Form, Line, Look, Members
from bot.model.parts import Option

OPTIONS = (Option("Red", "r"), Option("Green", "g", chosen=True), Option("Blue", "b"))
FORM = Form(
    "Everything",
    "hf:answered",
    (
        Line("line", "A line", "as it was", required=False),
        Choice("radio", "One", OPTIONS),
        Choice("ticks", "Any", OPTIONS, Look.CHECKBOXES, required=False),
        Choice("menu", "From a menu", OPTIONS, Look.MENU),
        Members("who", "Members", 3),
    ),
)


@pytest.fixture
def asked(world):
    """Opens a form for someone, and gives the list in which its request will be."""

    async def ask(person, form):
        requests = []

        async def open_it(request):
            await request.reply.ask(form)

        async def answered(request):
            requests.append(request)

        world.env.bot._router.add(OnClick("asked"), open_it)
        world.env.bot._router.add(OnClick("answered"), answered)
        await person.send_control(await person.slash("settings"), "hf:asked")
        return requests

    return ask


async def test_answers_come_by_the_name_of_their_field(world, asked):
    ann, bob = world.people("Ann", "Bob")
    requests = await asked(ann, FORM)
    await ann.fill_in(
        {"A line": "hi", "One": "Blue", "Any": ["Red", "Blue"], "From a": "Red", "Members": [bob]}
    )
    answers = requests[0].answers
    assert [answers.text(name) for name in ("line", "radio", "menu")] == ["hi", "b", "r"]
    assert answers.chosen("ticks") == ("r", "b")
    assert [(each.id, each.name) for each in answers.members("who")] == [(bob.id, "Bob")]


async def test_a_field_can_be_left_as_it_was_or_emptied(world, asked):
    ann = world.person("Ann")
    requests = await asked(ann, FORM)
    await ann.fill_in({"Any": []})
    expected = {"line": ("as it was",), "radio": ("g",), "ticks": (), "menu": ("g",), "who": ()}
    assert requests[0].answers.values == expected


async def test_a_forms_id_changes_with_its_contents_and_only_with_them():
    def with_field(field):
        return replace(FORM, fields=(field,))

    line, choice, members = FORM.fields[0], FORM.fields[1], FORM.fields[-1]
    forms = [
        FORM,
        replace(FORM, title="Another"),
        *map(with_field, (line, replace(line, value="new"), replace(line, hint="new"))),
        *map(with_field, (choice, replace(choice, options=OPTIONS[:2]))),
        *map(with_field, (members, replace(members, chosen=(7,)))),
    ]
    ids = [modal_for(form).custom_id for form in forms]
    assert len(set(ids)) == len(forms)
    assert ids == [modal_for(form).custom_id for form in forms]
    assert set(map(without_digest, ids)) == {FORM.id}


def test_a_name_quoted_in_an_id_is_never_taken_for_a_digest():
    for mark in string.punctuation:
        control_id = "hf:named:" + quote(f"Ours{mark}0123456789", safe="")
        assert without_digest(control_id) == control_id
