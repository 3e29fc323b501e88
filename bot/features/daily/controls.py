from enum import StrEnum


class DailyDo(StrEnum):
    RECAP = "recap"
    DAILY_START = "dailystart"
    PRACTICE = "practice"
    POST_SCORE = "postscore"
    BOARD = "board"
    BOARD_PAGE = "boardpage"
    POST_AGAIN = "postagain"
    SKILL_PAGE = "skillpage"
    DAY_BOARD = "dayboard"
    REVIEW_DAY = "reviewday"
    MANAGE = "manage"
    FIND_MEMBER = "findmember"
    MEMBER = "member"
    TAKE_OFF = "takeoff"
    MORE = "dailymore"
