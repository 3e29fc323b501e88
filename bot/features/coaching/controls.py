from enum import StrEnum


class CoachingDo(StrEnum):
    """These words, and the order of their arguments, are in buttons already posted."""

    HINT = "hint"
    PLAY_HINT = "playhint"
    ANSWER = "reviewanswer"
