import asyncio
import os
from functools import partial

from bot.delivery.painter import BACKLOG, BUSY_FOR, Painter
from renders.hand import draw_hand


async def test_a_backlog_moves_the_drawing_to_another_process_for_a_while():
    painter, draw = Painter(), partial(draw_hand, ("4S", "KH", "JK"), ())
    assert await painter.paint(os.getpid) == os.getpid()

    pictures = await asyncio.gather(*(painter.paint(draw) for _ in range(BACKLOG + 1)))

    assert set(pictures) == {draw()}
    assert await painter.paint(os.getpid) != os.getpid()
    painter._busy_until -= BUSY_FOR
    assert await painter.paint(os.getpid) == os.getpid()
    painter.close()
