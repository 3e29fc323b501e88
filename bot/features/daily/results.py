"""What is known of a person's Daily Deals: one result, or all of them."""

from collections import Counter
from dataclasses import dataclass

from bot.features.daily import standing
from bot.features.daily.queries import boards, outages, removals, titles, tries
from bot.features.daily.queries.tries import Try
from bot.model.place import Place
from bot.storage import ratings
from bot.storage.database import Database
from engine.analysis.rating import Habit
from renders.daily_card import Brag, Standing

_MOST_A_HAND = 3000
"""Caps what one habit costs in a hand. Extreme house rules inflate the judge's figures."""


@dataclass(frozen=True)
class Stats:
    """A person's record."""

    begun: int
    finished: list[tuple[int, int]]
    """The number and score of each, oldest first."""
    streak: int
    longest: int
    titles: list[str]
    skills: list[tuple[int, bool]]
    """Of their last hands, oldest first, and whether each was a counted try."""
    habit: tuple[Habit, int] | None
    """The one that cost most in those hands, with its points a hand."""
    rated_otherwise: int
    """If several judges rated those hands, how many the present one did not."""


async def brag_of(db: Database, done: Try, place: Place | None, *, final: bool) -> Brag:
    """The place is in the group where it is read, unless they are alone or off its board there."""
    assert done.score is not None
    _, rating = await ratings.get(db, (done.game_id, 0, done.user_id))
    others, where = await others_on(db, done.number, done.user_id), "among everyone on this bot"
    if place and place.group_id:
        members = await boards.members(db, place.group_id, done.number)
        here = {user: score for user, score in others.items() if user in members}
        own = {(done.user_id, done.number), (done.user_id, removals.WHOLE)}
        if here and not own & await removals.of(db, place.group_id):
            others, where = here, f"in this {place.group_word}"
    where += "" if final else " so far"
    better = sum(score is not None and score > done.score for score in others.values())
    placed = Standing(better + 1, len(others) + 1, done.score in others.values(), where)
    skill = rating.skill if rating and done.skill is None else done.skill
    return Brag(done.number, done.score, skill, placed)


async def others_on(db: Database, number: int, user_id: int) -> dict[int, int | None]:
    """Everyone else's score on that deal, by user id."""
    return {user: score for user, score, _ in await tries.of_day(db, number) if user != user_id}


async def streak_at(db: Database, done: Try) -> int:
    finished = [n for n, _, score in await tries.history(db, done.user_id) if score is not None]
    return standing.streaks([*finished, done.number], await outages.excused(db))[done.number]


async def stats_of(db: Database, user_id: int, today: int, seen_from: int | None = None) -> Stats:
    """Seen from a group, it has only that group's titles and the Daily Deals on its boards."""
    begun, excused = await tries.history(db, user_id), await outages.excused(db)
    runs = standing.streaks((each.number for each in begun if each.score is not None), excused)
    removed = await removals.of(db, seen_from) if seen_from else set()
    begun = [each for each in begun if (user_id, each.number) not in removed]
    finished = [(number, score) for number, _, score in begun if score is not None]
    last = max(runs, default=0)
    streak = runs.get(last, 0) if last >= standing.day_before(today, excused) else 0

    counted = {each.game_id for each in begun}
    rated = await ratings.charted(db, user_id)
    rated = [each for each in rated if each.game_id in counted or not seen_from]
    skills = [(each.rating.skill or 0, each.game_id in counted) for each in rated]
    mixed = len({each.judge for each in rated}) > 1
    older = sum(not each.is_current for each in rated) if mixed else 0
    costs = Counter[Habit]()
    for rating in (each.rating for each in rated):
        costs.update({habit: min(points, _MOST_A_HAND) for habit, points in rating.habits.items()})
    worst = [(habit, round(points / len(rated))) for habit, points in costs.most_common(1)]
    held = await titles.held_by(db, user_id, seen_from)
    longest = max(runs.values(), default=0)
    costliest = None if seen_from else next(iter(worst), None)
    return Stats(len(begun), finished, streak, longest, held, skills, costliest, older)
