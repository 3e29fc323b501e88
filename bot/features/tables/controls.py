from enum import StrEnum


class TableDo(StrEnum):
    ANOTHER = "anothertable"
    SHOW = "showtable"
    SIT = "sit"
    END_VOTE = "endvote"
    UNVOTE = "unvote"
    UNSIT = "unsit"
    RESUME = "resume"
    SET_PACE = "setpace"
    START_TIME = "starttime"
    SET_START = "setstart"
    REMOVE_NOW = "removenow"
