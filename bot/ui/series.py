"""How the sides of a finished game stand over all the games between them."""

from bot.model import names
from bot.model.result import Result
from renders.wording import counted, listed


def series_line(result: Result, wins: dict[str, int], games: int) -> str:
    if games < 2:
        return ""
    won = {side: wins.get(result.team(side) or "", 0) for side in range(result.rules.sides)}
    first, second, *_ = order = sorted(won, key=lambda side: -won[side])
    score = "–".join(str(won[side]) for side in order)
    tied = games - sum(won.values())
    ties = f", with {counted(tied, 'tie')}" if tied else ""
    if won[first] == won[second]:
        return f"The series is level at {score}{ties}."
    who = [names.escaped(player.name) for player in result.side(first)]
    return f"{listed(who)} {'lead' if who[1:] else 'leads'} {score}{ties}."
