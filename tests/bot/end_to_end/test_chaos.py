"""A short spell of the chaos that `benchmarks.chaos` keeps up for 100,000 clicks."""

import asyncio
import contextlib

import pytest

from bot.model.duplicate import Secret
from bot.model.kinds import GameKind
from bot.model.room import Person, Status
from bot.play.opening import put_in
from engine.game import Game
from tests.kit import chaos
from tests.kit.databases import dealt_room
from tests.kit.soundness import faults_of


async def test_every_click_is_answered_and_every_game_finishes_and_replays(tmp_path):
    tally = (await chaos.run(tmp_path / "handfoot.db", "ci", clicks=1000)).tally

    assert tally["answered"] + tally["answers that Discord refused"] == tally["clicks"]
    for kind in (
        "injected errors",
        "clicks on old messages",
        "clock jumps",
        "games replayed",
        "tables finished in private",
        "pads finished in private",
        "random clicks in private",
        "private things shown",
        "private controls sent by an outside moderator",
        "tours of /record, /stats, /scorepad and Players",
        "files checked",
        "changes checked",
        "removals",
        "removed people who tried Rematch and Join",
        "people who hid",
        "lists read while someone hid",
        "erasures followed by a search",
        "changes among eight tables",
        "other tables asked for at random",
        "postings of a table checked",
        "random clicks on challenges",
        "challenge decks compared",
        "showings of a challenge's cards",
        "comparisons of tries",
        "challenges closed with a winner",
    ):
        assert tally[kind], kind


def always(value):
    return lambda *_, **__: value


def awaited(value):
    return lambda *_, **__: asyncio.sleep(0, value)


PRYING = ["play_in_private", "pry"]


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize(
    ("guard", "broken", "episodes", "fault"),
    [
        ("model.rights.Viewer.may_see", always(True), PRYING, "shown to someone who may not"),
        ("model.rights.Viewer.may_moderate", always(True), PRYING, "changed by someone who may"),
        ("storage.people.games_won", awaited((1, 1)), PRYING, "/stats counted a game"),
        ("features.scorepad.pads.Pads.kept_from", awaited(()), PRYING, "left its private channel"),
        (
            "features.tables.opening.Opening._has_new_readers",
            awaited(False),
            PRYING,
            "more private",
        ),
        ("model.rights.Viewer.may_control", always(True), ["remove"], "may not remove"),
        ("storage.games.barred_since", awaited([]), ["remove"], "seats someone who was removed"),
        ("storage.record_book.hidden_among", awaited(set()), ["hide"], "listed while hidden"),
        ("storage.record_book.erase_person", always(None), ["erase"], "erasing left"),
        ("play.one_seat.require", awaited(None), ["crowd"], "two seats in a channel"),
        ("play.opening.MOST_TABLES", 9, ["crowd"], "a ninth table"),
        (
            "play.opening.put_in",
            lambda *given: put_in(*given[:2], []),
            ["crowd"],
            "name of another",
        ),
        ("features.challenge.kind.ChallengeKind.deck", GameKind.deck, ["challenge"], "other cards"),
        ("model.duplicate.Secret.mark", lambda *_: Secret.fresh().hex, ["challenge"], "second try"),
        ("model.room.Room.seat_of", always(0), ["challenge"], "cards were shown early"),
    ],
)
async def test_the_chaos_notices_a_broken_guard(world, monkeypatch, guard, broken, episodes, fault):
    monkeypatch.setattr(f"bot.{guard}", broken)
    server = chaos.Chaos(world, "guards")
    with server.watched(), contextlib.suppress(Exception):  # The fault may derail its episode.
        for episode in episodes:
            await getattr(server.episodes, episode)()
    assert any(fault in each for each in server.faults), server.faults


@pytest.mark.usefixtures("undrawn")
async def test_the_chaos_notices_a_table_posted_twice(world, monkeypatch):
    server = chaos.Chaos(world, "twice")
    with server.watched():
        await server.people[0].slash("play")
        await server.people[0].slash("table")
        assert not list(server.checks.fair_play.posted_twice())
        monkeypatch.setattr("bot.discord_io.wire.sender.Sender.remove", awaited(None))
        await server.people[0].slash("table")
    assert "posted 2 times" in next(server.checks.fair_play.posted_twice())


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
