"""Control ids: "hf:<what>:<argument>:…". Each carries all it needs, so it outlives a restart."""

from enum import StrEnum

PREFIX = "hf"


class Do(StrEnum):
    """These words, and the order of their arguments, are in buttons already posted.

    They never change. Add a word, or an optional last argument.
    """

    JOIN = "join"
    SWITCH = "switch"
    LEAVE = "leave"
    START = "start"

    HAND = "hand"
    TURN = "turn"
    HISTORY = "history"
    NEXT = "next"
    REMATCH = "rematch"
    ANEW = "anew"

    COVER = "cover"
    PAUSE = "pause"
    UNPAUSE = "unpause"
    COME_BACK = "comeback"
    SEATS = "seats"
    SIT = "sit"
    ADMIT = "admit"
    END = "end"
    END_VOTE = "endvote"
    RESUME = "resume"

    RULES = "rules"
    TOPIC = "topic"
    PREFER = "prefer"
    DISMISS = "dismiss"


def control(do: Do, *arguments: int | str) -> str:
    return ":".join(map(str, (PREFIX, do, *arguments)))
