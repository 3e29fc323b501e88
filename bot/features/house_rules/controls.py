from enum import StrEnum


class HouseDo(StrEnum):
    DEFAULT_RULES = "defaultrules"
    SET_RULE = "setrule"
    LOAD_RULES = "loadrules"
    NAME_RULES = "namerules"
    SAVE_RULES = "saverules"
    REPLACE_RULES = "replacerules"
    DELETE_RULES = "deleterules"
    DELETE_RULES_NOW = "deleterulesnow"
    SET_TOPIC = "settopic"
    POST_CARD = "rulecard"
    ASK_CODE = "askcode"
    LOAD_CODE = "loadcode"
