from pydantic import BaseModel

from bot.discord_io.games.messages import Messages, Ping
from bot.discord_io.wire.posted import Posted


def changeable(value):
    """The ids of everything in it that can be changed in place."""
    if isinstance(value, BaseModel):
        own = set() if value.model_config.get("frozen") else {id(value)}
        return own.union(*map(changeable, vars(value).values()))
    if isinstance(value, dict | list | set):
        inside = value.values() if isinstance(value, dict) else value
        return {id(value)}.union(*map(changeable, inside))
    return set()


def test_a_working_copy_shares_nothing_that_can_be_changed():
    posted = Posted(channel_id=1, message_id=2)
    ping = Ping(posted=posted, user_id=3, cue="")
    messages = Messages(table=posted, panels={3: posted}, askers={4: posted}, pings=[ping])
    copy = messages.working_copy()
    assert copy == messages
    assert not changeable(copy) & changeable(messages)
