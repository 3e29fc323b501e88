import asyncio

from bot.discord_io.incoming import turnstile
from bot.discord_io.incoming.turnstile import CHANNELS, Turnstile


async def arriving(gate, channels, inside):
    async def click(number, channel_id):
        await gate.enter(channel_id)
        inside.append(number)

    clicks = [asyncio.create_task(click(*each)) for each in enumerate(channels)]
    await asyncio.sleep(0)
    return clicks


async def test_a_few_channels_never_wait_however_fast_they_click():
    inside = []
    await arriving(Turnstile(), [*range(CHANNELS - 1)] * 5, inside)
    assert inside == [*range(5 * (CHANNELS - 1))]


async def test_a_crowd_goes_in_together_and_in_order():
    inside = []
    clicks = await arriving(Turnstile(), range(3 * CHANNELS), inside)
    assert inside == [*range(CHANNELS - 1)]
    await clicks[CHANNELS - 1]
    assert inside == [*range(3 * CHANNELS)]


async def test_once_the_crowd_has_gone_nobody_waits_or_overtakes(monkeypatch):
    now, inside = 0, []
    monkeypatch.setattr(turnstile, "monotonic", lambda: now)
    gate = Turnstile()
    await arriving(gate, range(CHANNELS), inside)
    now = 60
    (late,) = await arriving(gate, [0], inside)
    assert len(inside) == CHANNELS - 1
    await late
    await arriving(gate, [0], inside)
    assert inside[-3:] == [CHANNELS - 1, 0, 0]
