"""How the sides of a game stand over all the games between them."""

from bot.model import names
from bot.model.result import Lineup
from renders.wording import counted, listed


def series_line(lineup: Lineup, wins: list[int], games: int) -> str:
    won = dict(enumerate(wins))
    first, second, *_ = order = sorted(won, key=lambda side: -won[side])
    score = "–".join(str(won[side]) for side in order)
    tied = games - sum(won.values())
    ties = f", with {counted(tied, 'tie')}" if tied else ""
    if won[first] == won[second]:
        return f"The series is level at {score}{ties}."
    who = sorted(names.escaped(player.name) for player in lineup.sides[first])
    return f"{listed(who)} {'lead' if who[1:] else 'leads'} {score}{ties}."
