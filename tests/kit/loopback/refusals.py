"""Discord's error replies."""

from tests.kit.loopback.payloads import Json

_ERRORS = {
    10003: (404, "Unknown Channel"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refused(Exception):
    def __init__(self, code: int, **details: object) -> None:
        self.code = code
        self.status, message = _ERRORS[code]
        self.reply: Json = {"message": message, "code": code, **details}


def invalid(field: str, why: str) -> Refused:
    return Refused(50035, errors={field: {"_errors": [{"code": "INVALID", "message": why}]}})
