"""People who use the app through their own accounts, where the bot is not."""

import contextlib
import itertools


def installed(channel, *people):
    """The same people in that channel. A DM's channel stands for a group DM."""
    there = [person.at(channel) for person in people]
    for person in there:
        person.own_install = True
    return there


async def fill(person, message, label, *answers):
    """Open a form with that button, and answer its fields in order. Those left over stay empty.

    `Person.fill_in` submits as SimCord does, which knows nothing of `own_install`.
    """
    await person.press(message, label)
    return await submit(person, message, *answers)


async def submit(person, message, *answers):
    """The same for a form that is open already."""
    form, lines, users = person.world.last_result[person.id].modal, [], {}
    for field, answer in itertools.zip_longest(form["components"], answers, fillvalue=""):
        given = {key: field["component"][key] for key in ("type", "custom_id")}
        if isinstance(answer, str):
            given["value"] = answer
        else:
            users = {str(each.id): _user(each) for each in answer}
            given["values"] = list(users)
        lines.append({"type": field["type"], "id": 1, "component": given})
    data = {"custom_id": form["custom_id"], "components": lines, "resolved": {"users": users}}
    return await person._settled(person._emit(5, data, message))


def _user(person):
    user = person.world.env.backend.users[person.id]
    names = {"username": user.name, "global_name": user.global_name}
    return {"id": str(person.id), "discriminator": "0", "avatar": None, **names}


@contextlib.contextmanager
def tokens_only(world):
    """Fails if the bot takes a route that needs it to be in the channel, or uses a dead token."""
    wrong = []

    async def line(call):
        if call.path.startswith("/channels"):
            wrong.append(call.path)
        try:
            return await call.send()
        except Exception:
            wrong.append(call.path)
            raise

    with world.intercepting(line):
        yield
    assert wrong == []
