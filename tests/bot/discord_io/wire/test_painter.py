import asyncio
import os
from functools import partial

import pytest

from bot.discord_io.wire.painter import BACKLOG, BUSY_FOR, CHANNELS, Painter
from bot.runtime import workers
from renders.daily_charts import draw_spread


async def test_a_backlog_moves_the_drawing_to_another_process_for_a_while():
    painter, draw = Painter(), partial(draw_spread, 100, (), None)
    assert await painter.paint(os.getpid) == os.getpid()

    pictures = await asyncio.gather(*(painter.paint(draw) for _ in range(BACKLOG + 1)))

    assert set(pictures) == {draw()}
    assert await painter.paint(os.getpid) != os.getpid()
    painter._busy_until -= BUSY_FOR
    assert await painter.paint(os.getpid) == os.getpid()
    painter.close()


async def test_so_do_many_channels_but_not_one_busy_channel():
    painter = Painter()
    for _ in range(CHANNELS):
        painter.note_write(0)
    assert await painter.paint(os.getpid) == os.getpid()
    for channel_id in range(CHANNELS):
        painter.note_write(channel_id)
    assert await painter.paint(os.getpid) != os.getpid()
    painter.close()


@pytest.fixture
def trips(monkeypatch):
    made, run = [], workers.PICTURES.run

    async def noted(work, *args):
        made.append(work)
        return await run(work, *args)

    monkeypatch.setattr(workers.PICTURES, "run", noted)
    return made


@pytest.fixture
def busy():
    painter = Painter()
    painter._busy_until = float("inf")
    yield painter
    painter.close()


async def test_pictures_share_trips_and_each_goes_to_whoever_asked(busy, trips):
    draws = [partial(draw_spread, score, (), None) for score in range(50)]
    assert await asyncio.gather(*map(busy.paint, draws)) == [draw() for draw in draws]
    assert len(trips) == 3


async def test_a_picture_that_fails_or_is_given_up_spoils_no_other_on_its_trip(busy):
    good, bad = partial(draw_spread, 100, (), None), partial(draw_spread, "no score", (), None)
    painting = [asyncio.create_task(busy.paint(draw)) for draw in (good, bad, good)]
    await asyncio.sleep(0)
    painting[0].cancel()
    _, failure, picture = await asyncio.gather(*painting, return_exceptions=True)
    assert isinstance(failure, TypeError | ValueError)
    assert picture == good()
