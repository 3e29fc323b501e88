"""Par, and the computer plays that it is the mean of."""

import asyncio
from statistics import fmean
from unittest import mock

import pytest

from bot.features.daily.queries import deals
from bot.runtime import workers
from engine import records
from engine.analysis import par
from engine.game import Game
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.kit.situations import begin_turn
from tests.kit.tries import DAY, MINUTE, TODAY, begin, given, play


async def test_par_is_the_mean_of_the_plays_and_they_are_a_lone_players_field(world):
    ann = world.person("Ann")
    result = await play(ann)

    recorded = records.loads(await world.daily.deals.get(TODAY))
    dealt = Game(recorded.rules).deal(recorded.logs[0].deck)
    plays = [par.play(dealt.logs[0].deal, index) for index in range(par.PLAYS)]
    made = await deals.par(world.services.db, TODAY)
    assert abs(made.score - fmean(plays)) <= 2.5
    assert made.plays == tuple(sorted(plays))
    assert "1st of 1" not in result.text

    assert " par**." in (await ann.press(await ann.slash("daily"), "More")).text


async def test_no_click_waits_for_par(world, monkeypatch, undrawn):
    async def stuck(*_):
        await asyncio.sleep(0)
        raise workers.Stuck

    ann = world.person("Ann")
    with monkeypatch.context() as broken:
        broken.setattr(workers.STUDY, "run", stuck)
        result = await play(ann)
        assert "Par is still being worked out" in (await ann.press(result, "More")).text
        await ann.press(await ann.slash("daily"), "Post score")

    await world.restart()
    assert "Par is " in (text := (await ann.press(await ann.slash("daily"), "More")).text)
    assert "worked out" not in text


async def test_par_is_made_as_the_day_begins_while_the_bot_is_in_use(world):
    await begin(world.person("Ann"))
    await world.wait(DAY + 2)
    assert await deals.par(world.services.db, TODAY + 1)
    await world.wait(DAY)
    assert await deals.record(world.services.db, TODAY + 2) is None


async def test_a_stored_day_keeps_its_par(world):
    await given(world, {world.person("Ann"): 400}, par=-25)
    await world.restart()
    assert await deals.par(world.services.db, TODAY) == (-25, ())


@pytest.mark.parametrize("played", [True, False])
async def test_par_is_made_in_spells_that_play_hurries(world, monkeypatch, played):
    monkeypatch.setattr("bot.features.daily.pars._PLAYS_A_SPELL", 1)
    ann = world.person("Ann")
    offer = await ann.slash("daily")
    assert await deals.par(world.services.db, TODAY) is None

    if played:
        await ann.press(offer, "Start today’s deal")
        await begin_turn(ann)
    else:
        await world.wait(11 * MINUTE)
    assert len((await deals.par(world.services.db, TODAY)).plays) == par.PLAYS


async def test_a_deal_without_par_is_looked_for_once_a_round(world, monkeypatch):
    await world.env.settle()
    rules = Rules.of("standard", minimums=[50])
    game = Game(rules).deal(shuffled_deck(rules, b"par"))
    await deals.add(world.services.db, TODAY, records.dumps(game))
    looks, look = [], deals.without_par
    monkeypatch.setattr(deals, "without_par", lambda db: looks.append(db) or look(db))
    await world.restart()
    assert len(looks) == 1
    assert await deals.par(world.services.db, TODAY)


async def test_moves_do_not_hurry_par_after_its_worker_was_lost(world, monkeypatch, undrawn):
    with monkeypatch.context() as broken:
        broken.setattr(workers.STUDY, "run", stuck := mock.AsyncMock(side_effect=workers.Stuck))
        await play(world.person("Ann"))
        assert stuck.call_count == 1
    await world.wait(5 * MINUTE + 1)
    assert await deals.par(world.services.db, TODAY)
