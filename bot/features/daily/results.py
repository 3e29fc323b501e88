"""What is known of a person's Daily Deals: one result, or all of them."""

from dataclasses import dataclass

from bot.features.daily import standing
from bot.features.daily.days import date_of
from bot.features.daily.queries import boards, deals, tries
from bot.features.daily.queries.tries import Try
from bot.features.daily.standing import Place
from bot.storage.database import Database
from renders.daily_card import Brag


@dataclass(frozen=True)
class Field:
    """How a score stands among the other counted tries at its deal."""

    others: tuple[int, ...]
    """Their finished scores, in order."""
    everywhere: Place
    here: Place | None
    """In this server, if there is one."""


@dataclass(frozen=True)
class Form:
    """A person's record."""

    begun: int
    finished: list[tuple[int, int, int]]
    """The number, score and par of each, oldest first."""
    streak: int
    longest: int


async def field_of(
    db: Database, number: int, user_id: int, score: int, guild_id: int | None
) -> Field:
    others = await tries.scores(db, number)
    others.pop(user_id, None)
    here = None
    if guild_id:
        members = await boards.members(db, guild_id)
        here = standing.place_among(score, (others[user] for user in members if user in others))
    finished = tuple(sorted(other for other in others.values() if other is not None))
    return Field(finished, standing.place_among(score, others.values()), here)


async def brag_of(db: Database, done: Try) -> Brag:
    """From the stored result alone."""
    par = await deals.par(db, done.number)
    assert done.score is not None
    assert par is not None
    runs = standing.streaks([*await tries.finished_by(db, done.user_id), done.number])
    day = date_of(done.number)
    return Brag(
        done.number,
        f"{day.day} {day:%B %Y}",
        done.score,
        par,
        done.clean,
        done.dirty,
        done.went_out,
        runs[done.number],
    )


async def form_of(db: Database, user_id: int, today: int) -> Form:
    begun = await tries.history(db, user_id)
    finished = [(number, score, par) for number, score, par in begun if score is not None]
    runs = standing.streaks(number for number, _, _ in finished)
    streak = runs.get(today) or runs.get(today - 1, 0)
    return Form(len(begun), finished, streak, max(runs.values(), default=0))
