"""A game's ratings, for `handfoot replay --rate`."""

from collections.abc import Iterator

from engine.analysis.rating import Rating, rate_seats
from engine.game import Game

Ratings = list[list[Rating]]
"""A row per finished hand and an entry per seat."""


def rate_game(game: Game) -> Ratings:
    return [rate_seats(log) for log in game.logs if log.deal.table.outcome]


def figures(rating: Rating) -> dict[str, int]:
    """Programs are promised a whole number, even for a seat that had nothing to decide."""
    return {"skill": rating.tentative, "lost": rating.lost}


def rating_sheet(ratings: Ratings) -> Iterator[str]:
    for number, row in enumerate(ratings, 1):
        yield f"Ratings for hand {number}"
        for seat, rating in enumerate(row):
            line = "  Seat {seat}: Skill {skill}, {lost:,} points lost"
            yield line.format(seat=seat, **figures(rating))
