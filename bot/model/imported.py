"""How an imported game says that its hands are not known."""

from bot.model.result import Result

NO_HANDS = (0,)
"""Its rules' minimums. Its one `Hand` then holds the totals of the whole game."""
_FIRST_IMPORTED_ID = 10**14


def has_only_totals(result: Result) -> bool:
    imported = result.id >= _FIRST_IMPORTED_ID
    return imported and result.rules.minimums == NO_HANDS and len(result.hands) == 1
