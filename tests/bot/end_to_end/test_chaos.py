"""A short spell of the chaos that `benchmarks.chaos` keeps up for 100,000 clicks."""

import pytest

from bot.model.room import Person, Status
from engine.game import Game
from tests.kit import chaos
from tests.kit.databases import dealt_room
from tests.kit.soundness import faults_of


async def test_every_click_is_answered_and_every_game_finishes_and_replays(tmp_path):
    tally = (await chaos.run(tmp_path / "handfoot.db", "ci", clicks=1000)).tally

    assert tally["answered"] + tally["answers that Discord refused"] == tally["clicks"]
    for kind in ("injected errors", "clicks on old messages", "clock jumps", "games replayed"):
        assert tally[kind], kind


ANN = Person(id=1, name="Ann", username="ann")


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda was, now: setattr(now.seats[1], "person", ANN), "gives someone two seats"),
        (lambda was, now: setattr(now.seats[0], "person", None), "can never be finished"),
        (lambda was, now: now.seats.reverse(), "is waiting for nobody"),
        (lambda was, now: setattr(was, "status", Status.OVER), "went from over to playing"),
        (lambda was, now: setattr(now, "game", as_dealt(now.game)), "lost a move"),
        (lambda was, now: was.seen.update({ANN.id: 2}), "shows someone a second seat's cards"),
    ],
)
def test_the_chaos_knows_an_unsound_change(spoil, fault):
    was = dealt_room(1)
    was.seats[0].person = ANN
    now = was.working_copy()
    assert not list(faults_of(was, now))
    spoil(was, now)
    assert fault in faults_of(was, now)


def as_dealt(game):
    return Game(game.rules).deal(game.logs[0].deck)
