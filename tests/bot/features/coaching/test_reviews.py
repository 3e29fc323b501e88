"""Reaching a review, and waiting for one."""

import asyncio
from unittest import mock

import pytest

from bot.features.coaching import coach
from bot.features.solo.handlers import SOLO
from bot.model.room import Person, Room, Seat
from bot.runtime import workers
from engine.analysis.tally import Tally
from tests.kit.players import play_on
from tests.kit.sitting import tap

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize("command", ["solo", "play"])
async def test_earlier_hands_can_be_reviewed_from_history(world, monkeypatch, command):
    clean = (), Tally(12, 0)
    monkeypatch.setattr(
        workers.STUDY, "run", mock.AsyncMock(side_effect=[workers.Stuck, clean, clean])
    )
    ann = world.person("Ann")
    await ann.slash(command, preset="kitchen")
    if command == "play":
        await ann.press(ann.table, "Start")
    assert not (await ann.press_in_more(ann.panel, "History")).button("Review")
    await ann.press(ann.latest, "Back")
    for _ in range(2):
        await play_on([ann], until=lambda: ann.panel.button("Next hand"))
        assert not (await tap(ann, "Next hand")).button("Review")

    await ann.press(await ann.press_in_more(ann.panel, "History"), "Review hand 2")
    assert "got stuck" in ann.latest.text
    await ann.press(ann.latest, "Try again")
    assert "Review: hand 2" in ann.latest.text
    assert "your 12 decisions, and found no clear mistake" in ann.latest.text
    await ann.press(ann.latest, "Review hand 1")
    assert "Review: hand 1" in ann.latest.text
    assert not ann.latest.button("Review")


async def test_one_person_asking_for_many_delays_another_by_one(monkeypatch):
    queue, served = asyncio.Lock(), []

    async def reviewed(room, hand, seat):
        async with queue:
            served.append(room.host)
            await asyncio.sleep(0)
        return coach.Review(0, 0, ())

    def room_of(user):
        seat = Seat(person=Person(id=user, name="", username=""))
        return Room(kind=SOLO, host=user, seats=[seat])

    monkeypatch.setattr(coach, "_reviewed", reviewed)
    teacher = coach.Coach()

    await asyncio.gather(*(teacher.review(room_of(user), 0, 0) for user in (1, 1, 1, 1, 2, 2, 3)))

    assert served == [1, 2, 3, 1, 2, 1, 1]
