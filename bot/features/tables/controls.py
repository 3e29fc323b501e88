from enum import StrEnum


class TableDo(StrEnum):
    """These words, and the order of their arguments, are in buttons already posted."""

    SIT = "sit"
    END_VOTE = "endvote"
    UNVOTE = "unvote"
    UNSIT = "unsit"
    RESUME = "resume"
