"""Seating a changed list of players so that partners stay together."""

from collections.abc import Mapping

from bot.model.result import Player


def seated(former_sides: Mapping[Player, int | None], sides: int) -> list[Player]:
    """By seat. Newcomers, who have no former side, fill the places that are left."""
    size = len(former_sides) // sides
    groups = [
        [player for player, side in former_sides.items() if side == number]
        for number in sorted({side for side in former_sides.values() if side is not None})
    ]
    while len(groups) > sides:
        groups.remove(min(groups, key=len))
    teams = [group[:size] for group in groups] + [[] for _ in range(sides - len(groups))]
    spare = (player for player in former_sides if not any(player in team for team in teams))
    return [team[n] if n < len(team) else next(spare) for n in range(size) for team in teams]
