from enum import StrEnum


class CoachingDo(StrEnum):
    HINT = "hint"
    PLAY_HINT = "playhint"
    ANSWER = "reviewanswer"
