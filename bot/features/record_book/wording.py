"""What the book calls players and games, as plain text."""

from bot.model.result import Result
from renders.names import Name, told_apart


def seat_names(result: Result) -> list[str]:
    return told_apart([Name(player.name or "A former player", "") for player in result.players])


def rules_name(result: Result) -> str:
    return result.rules_name or result.rules.preset
