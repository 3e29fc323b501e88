"""People's names stay text, and ping nobody."""

import re

import pytest

from bot.model.names import escaped
from tests.kit.positions import STANDARD_BOOKS
from tests.kit.sitting import discard, sit_down, tap, text_mode


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**Ann** _x_ ~~y~~", r"\*\*Ann\*\* \_x\_ \~\~y\~\~"),
        ("||a|| `b`", r"\|\|a\|\| \`b\`"),
        ("# Big", r"\# Big"),
        ("-# small", r"\-\# small"),
        ("> 1. quote", r"\> 1\. quote"),
        ("[a](https://b.example)", r"\[a\](https\://b.example)"),
        ("<@1> :smile:", "\\<@\u200b1\\> \\:smile\\:"),
        ("back\\", "back\\\\"),
        ("two\nlines\u202e", "two lines"),
    ],
)
def test_markdown_in_a_name_is_shown_as_typed(name, shown):
    assert escaped(name) == shown


async def test_no_message_of_a_game_lets_a_name_style_or_ping(world):
    loud, bold = world.people("@everyone <@&1>", "__Bob__ ||x||")
    await text_mode(bold)
    await sit_down(
        world, [loud, bold], "4", in_foot=True, melds=STANDARD_BOOKS, minimums=[50], players=2
    )
    await bold.send_control(bold.table, loud.panel.button("4")["custom_id"])
    await tap(bold, "History")
    await discard(loud, "4")
    await bold.slash("rules")

    bodies = [
        request.json.get("data") or request.json
        for request in world.requests_since(0)
        if isinstance(request.json, dict)
    ]
    messages = [body for body in bodies if "components" in body]
    texts = "\n".join(text for body in messages for text in contents(body))
    assert "@\u200beveryone" in texts
    assert r"\_\_Bob\_\_ \|\|x\|\|" in texts
    assert not re.search(r"@everyone|<@&|__Bob|\|\|", texts)
    assert all(body["allowed_mentions"] == {"parse": []} for body in messages)


def contents(part):
    yield part.get("content") or ""
    for child in part.get("components", ()):
        yield from contents(child)


async def test_two_people_with_one_name_go_by_their_usernames(world):
    first, second = world.people("Ann", "Ann")
    await world.start_table(first, second)
    assert f"You play after {first.actor.name}." in second.panel.text
