"""What is known of a person's Daily Deals: one result, or all of them."""

from collections import Counter
from dataclasses import dataclass

from bot.features.daily import standing
from bot.features.daily.queries import boards, judges, outages, removals, titles, tries
from bot.features.daily.queries.tries import Try
from bot.features.daily.standing import Placing
from bot.model.place import Place
from bot.storage import ratings
from bot.storage.database import Database
from engine.analysis.rating import Habit
from renders.daily_card import Brag

CHARTED = 30
_MOST_A_HAND = 3000
"""That a habit counts for. Under extreme house rules the judge's figures run far too high."""


@dataclass(frozen=True)
class Field:
    """How a score stands among the other counted tries at its deal."""

    others: tuple[int, ...]
    """Their finished scores, in order."""
    everywhere: Placing
    here: Placing | None
    """In this server or group DM, if there is one."""
    place: Place | None


@dataclass(frozen=True)
class Stats:
    """A person's record."""

    begun: int
    finished: list[tuple[int, int, int | None]]
    """The number, score and par of each, oldest first."""
    streak: int
    longest: int
    titles: list[str]
    skills: list[tuple[int, bool]]
    """Of their last hands, oldest first, and whether each was a counted try."""
    habit: tuple[Habit, int] | None
    """The one that cost most in those hands, with its points a hand."""
    rated_otherwise: bool
    """Those hands stop short at one that another judge rated, whose Skill does not compare."""


async def field_of(
    db: Database, number: int, user_id: int, score: int, place: Place | None
) -> Field:
    others = {user: each for user, each, _ in await tries.of_day(db, number) if user != user_id}
    here = None
    if place and place.group_id:
        members = await boards.members(db, place.group_id, number)
        here = standing.place_among(score, (others[user] for user in members if user in others))
    finished = tuple(sorted(other for other in others.values() if other is not None))
    return Field(finished, standing.place_among(score, others.values()), here, place)


async def brag_of(db: Database, done: Try) -> Brag:
    """From what is stored alone."""
    assert done.score is not None
    _, rating = await ratings.get(db, (done.game_id, 0, done.user_id))
    finished = [*await tries.finished_by(db, done.user_id), done.number]
    return Brag(
        done.number,
        done.score,
        standing.streaks(finished, await outages.excused(db))[done.number],
        rating.skill if rating else None,
    )


async def stats_of(db: Database, user_id: int, today: int, seen_from: int | None = None) -> Stats:
    """Seen from a group, it has only that group's titles and the Daily Deals on its boards."""
    begun, excused = await tries.history(db, user_id), await outages.excused(db)
    runs = standing.streaks((each.number for each in begun if each.score is not None), excused)
    removed = await removals.of(db, seen_from) if seen_from else set()
    begun = [each for each in begun if (user_id, each.number) not in removed]
    finished = [(number, score, par) for number, _, score, par in begun if score is not None]
    last = max(runs, default=0)
    streak = runs.get(last, 0) if last >= standing.day_before(today, excused) else 0

    counted = {each.game_id for each in begun}
    alike, *older = await judges.runs(db, user_id, CHARTED) or [0]
    rated = await ratings.latest(db, user_id, alike)
    skills = [(rating.skill or 0, game_id in counted) for game_id, rating in rated]
    costs = Counter[Habit]()
    for _, rating in rated:
        costs.update({habit: min(points, _MOST_A_HAND) for habit, points in rating.habits.items()})
    worst = [(habit, round(points / len(rated))) for habit, points in costs.most_common(1)]
    if seen_from:
        skills, worst = [each for each in skills if each[1]], []
    held = await titles.held_by(db, user_id, seen_from)
    longest = max(runs.values(), default=0)
    costliest = next(iter(worst), None)
    return Stats(len(begun), finished, streak, longest, held, skills, costliest, bool(older))
