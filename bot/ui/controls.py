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
    SOLO = "solo"

    COVER = "cover"
    PAUSE = "pause"
    UNPAUSE = "unpause"
    COME_BACK = "comeback"
    SEATS = "seats"
    SIT = "sit"
    ADMIT = "admit"
    END = "end"
    END_VOTE = "endvote"
    UNVOTE = "unvote"
    UNSIT = "unsit"
    RESUME = "resume"

    RULES = "rules"
    TOPIC = "topic"
    PREFER = "prefer"
    DISMISS = "dismiss"
    SETTINGS = "settings"
    ERASE = "erase"
    ERASE_NOW = "erasenow"
    RECAP = "recap"
    DEFAULT_RULES = "defaultrules"
    CHECKUP = "checkup"

    DAILY = "daily"
    DAILY_START = "dailystart"
    PRACTICE = "practice"
    POST_SCORE = "postscore"
    BOARD = "board"
    BOARD_PAGE = "boardpage"

    HOUSE = "house"
    SET_RULE = "setrule"
    TYPE_RULE = "typerule"
    LOAD_RULES = "loadrules"
    NAME_RULES = "namerules"
    SAVE_RULES = "saverules"
    REPLACE_RULES = "replacerules"
    DELETE_RULES = "deleterules"
    DELETE_RULES_NOW = "deleterulesnow"

    LEARN = "learn"
    LESSON = "lesson"
    HINT = "hint"
    PLAY_HINT = "playhint"
    ALLOW_HINTS = "allowhints"
    REVIEW = "review"
    REVIEW_PAGE = "reviewpage"
    LINE = "line"
    EXPORT = "export"


def control(do: Do, *arguments: int | str) -> str:
    return ":".join(map(str, (PREFIX, do, *arguments)))
