from enum import StrEnum


class TableDo(StrEnum):
    """These words, and the order of their arguments, are in buttons already posted."""

    SIT = "sit"
    END_VOTE = "endvote"
    UNVOTE = "unvote"
    UNSIT = "unsit"
    RESUME = "resume"
    SET_PACE = "setpace"
    START_TIME = "starttime"
    SET_START = "setstart"
    REMOVE_NOW = "removenow"
