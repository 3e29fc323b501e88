"""The pages on which two names become one person."""

from collections.abc import Mapping

from bot.features.record_book.controls import BookDo
from bot.features.record_book.mending.name_queries import Join, Joins
from bot.model.forms import MOST_OPTIONS, Choice, Field, Form, Look, Members
from bot.model.names import escaped, isolated
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.model.room import Person
from bot.ui.controls import control, menu_control
from bot.ui.record_book import RECORD_BOOK, back_to_sheet
from renders.wording import counted

WHO_MAY = (
    "To join a name, ask a member with **Manage Server**, "
    "or someone who may correct every game that has it."
)
DECLINED: Screen = ["The name stays as it is."]


def offer(
    result_id: int, names: Mapping[str, str], joins: Joins, here: set[str | None], *, barred: bool
) -> Screen:
    """`here` has the keys of the names typed for this game, whose joins are listed first."""
    options = tuple(Option(isolated(name), key) for key, name in names.items())
    order = sorted(joins, key=lambda key: (key not in here, joins[key].typed_name.casefold()))
    undo = tuple(
        Option(f"{isolated(joins[key].typed_name)} is not {isolated(joins[key].to_name)}", key)
        for key in order[:MOST_OPTIONS]
    )
    what = "A typed name may be someone on Discord, or another spelling. Joined, they count as one."
    none = "This game has no typed name to join." * (not names and not barred)
    return [
        lines("### Two names, one person", what, WHO_MAY * barred, none),
        Menu("Choose a name to join…", menu_control(BookDo.ASK_WHO), options) if options else "",
        Menu("Undo a join…", menu_control(BookDo.PART), undo) if undo else "",
        *row(back_to_sheet(result_id)),
    ]


def who_form(typed: str, name: str, others: Mapping[str, str]) -> Form:
    asked = "They are asked in this channel, and must agree"
    fields: list[Field] = [Members("member", "Someone on Discord", 1, hint=asked)]
    if options := tuple(Option(isolated(other), key) for key, other in others.items()):
        kept = "The book keeps the one that you choose here"
        fields.append(Choice("name", "Or another name", options, Look.MENU, kept, required=False))
    return Form(f"Who is {isolated(name)}?", control(BookDo.JOIN, typed), tuple(fields))


def call(question_id: int, asker: Person, member: Person) -> Screen:
    """Public, so it tells of no name and no game."""
    return [
        f"**{escaped(asker.name)}** has a question for <@{member.id}> about the record book.",
        *row(Button("See the question", control(BookDo.QUESTION, question_id))),
    ]


def asked(name: str, member: Person) -> Screen:
    return [
        f"A question for **{escaped(member.name)}** is in the chat below. It rings no phone, so "
        f"tell them. Once they agree, the games of **{escaped(name)}** count as theirs.",
        *row(RECORD_BOOK),
    ]


def question(question_id: int, name: str, games: int) -> Screen:
    return [
        lines(
            f"### Are you {escaped(name)}?",
            f"That name was typed for {counted(games, 'game')} that you can see. If it is you, "
            "every game with it counts as yours, under your name. You can undo that.",
        ),
        *row(
            Button("Yes, that is me", control(BookDo.ANSWER, question_id, 1), Style.MAIN),
            Button("No", control(BookDo.ANSWER, question_id, 0)),
        ),
    ]


def joined(typed: str, join: Join) -> Screen:
    """A join to a member is finished only by that member."""
    whose = "yours" if join.to.isdecimal() else f"**{escaped(join.to_name)}**’s"
    return [
        f"The games of **{escaped(join.typed_name)}** now count as {whose}, later ones too.",
        *row(RECORD_BOOK, Button("Undo", control(BookDo.PART, typed))),
    ]


def parted(join: Join) -> Screen:
    both = f"**{escaped(join.typed_name)}** and **{escaped(join.to_name)}**"
    return [f"{both} are two people again.", *row(RECORD_BOOK)]
