"""What must hold of every game, during the chaos and after it."""

import contextlib
import logging
import sqlite3
from collections import Counter
from unittest import mock

from simcord.backend.errors import BackendError

from bot.discord_io.games import shared_channels
from bot.features.tables.controls import TableDo
from bot.model.place import Venue
from bot.model.room import Status
from bot.play import flow
from bot.storage import games, schema, upkeep
from bot.ui import status
from bot.ui.controls import Do, control
from engine import players, records
from tests.kit.own_installs import installed
from tests.kit.players import click_once


@contextlib.contextmanager
def watching(faults):
    """Adds to `faults` each error that is logged, and each unsound change that is saved."""
    save, alarm = games.save, _Alarm(faults)

    async def check_and_save(tx, before, room, **details):
        faults.extend(f"game {room.id} {fault}" for fault in faults_of(before, room))
        await save(tx, before, room, **details)

    logging.getLogger().addHandler(alarm)
    try:
        with mock.patch.object(games, "save", check_and_save):
            yield
    finally:
        logging.getLogger().removeHandler(alarm)


def faults_of(before, room):
    people = [seat.person.id for seat in room.seats if seat.person]
    if len(set(people)) < len(people):
        yield "gives someone two seats"
    if _is_unfinished(room) and not (people and room.game.logs):
        yield "can never be finished"
    if room.status is Status.PLAYING and not (room.paused or room.awaited):
        yield "is waiting for nobody"
    if before is None:
        return
    if before.status in (Status.OVER, Status.ENDED) and room.status is not before.status:
        yield f"went from {before.status} to {room.status}"
    was, now = _moves(before), _moves(room)
    if now[: len(was)] != was:
        yield "lost a move"
    if room.game.in_play and len(room.game.logs) == len(before.game.logs):
        for number, seat in enumerate(room.seats):
            if seat.sitter and before.seat_seen_by(seat.sitter.id) not in (None, number):
                yield "shows someone a second seat's cards"


def _moves(room):
    return [each for log in room.game.logs for each in (log.deck, *log.moves)]


class _Alarm(logging.Handler):
    """Any error in the log is a fault, unless it reports the disk that the chaos filled."""

    def __init__(self, faults):
        super().__init__(logging.ERROR)
        self.faults = faults

    def emit(self, record):
        if record.exc_info or "disk is full" not in record.getMessage():
            self.faults.append(self.format(record))


async def finish_every_game(world, people, channels):
    """`channels` are those that still exist. Gives a tally of the games."""
    tally = Counter()
    for game_id, room in stored_rooms(world).items():
        assert room == await world.services.rooms.get(game_id), f"game {game_id} differs"
        tally["games won in the chaos"] += room.status is Status.OVER
    for game_id in stored_rooms(world):
        room = await world.services.rooms.get(game_id)
        if _is_unfinished(room):
            await _finish(world, room, people, channels)
            tally["games finished afterwards"] += 1
    for room in stored_rooms(world).values():
        assert not _is_unfinished(room)
        assert records.loads(records.dumps(room.game)) == room.game
        tally["games replayed"] += 1
    return tally


async def _finish(world, room, people, channels):
    """Its people get back to it and move by clicks; a computer then plays their other moves."""
    rooms = world.services.rooms
    groups = [p.actor.user.dm_channel for p in people] if room.venue is Venue.GROUP_DM else []
    place = next((c for c in (*channels, *groups) if c.id == room.channel_id), None)
    gone = room.kind.multiplayer and (place is None or room.status is Status.SHELVED)
    if not groups:
        place = world.guild.create_text_channel("spare") if gone else place or world.channel
    seated = [_looking_at(place, p) for p in people if room.seat_of(p.id) is not None]
    if room.without_bot:
        seated = installed(place, *seated)
    anchor = await seated[0].slash("rules")
    if gone:
        await world.wait(49 * 3600 if room.status is Status.PLAYING else 0)
        await seated[0].send_control(anchor, control(TableDo.RESUME, room.id))
    for person in seated:
        panel = await person.send_control(await person.slash("rules"), control(Do.HAND, room.id))
        for label in ("Come back", "Resume"):
            if panel.button(label):
                panel = await person.press(panel, label)

    step = room.game.step
    for _ in range(100):
        room = await rooms.get(room.id)
        if room.game.step > step + 2 or not room.open:
            break
        assert any([await click_sensibly(p) for p in seated]), [p.latest for p in seated]
    else:
        raise AssertionError(f"game {room.id} is stuck at {seated[0].panel}")
    if room.shares_channel:
        await world.wait(2 * shared_channels.SECONDS)
    record = await world.record_of(room)
    if room.kind.multiplayer and room.open and not (record.shut_out or room.without_bot):
        (table,) = (each for each in world.messages(place) if each.id == record.table.message_id)
        assert status.waiting_for(room) in table.text, f"game {room.id} shows {table}"

    async with world.inside_the_bot(), rooms.edit(room.id) as room:
        await play_out(room)
    await seated[0].send_control(await seated[0].slash("rules"), control(Do.HAND, room.id))
    if room.shares_channel:
        await world.wait(2 * shared_channels.SECONDS)
    if room.kind.multiplayer and not room.without_bot:
        rematch = control(Do.REMATCH, room.id)
        public = world.messages(place)
        assert any(b["custom_id"] == rematch for each in public for b in each.buttons), public
    world.forget()


def _looking_at(place, person):
    """A game can be resumed in a channel that one of its people cannot see. They play elsewhere."""
    world = person.world
    if place.guild:
        try:
            world.env.backend.require_permissions(
                place.guild.id, person.id, place.id, "view_channel"
            )
        except BackendError:
            place = world.channel
    return person.at(place)


def _is_unfinished(room):
    return room.status in (Status.PLAYING, Status.SHELVED)


async def play_out(room):
    room.level = "normal"
    while room.status is Status.PLAYING:
        if room.game.in_play:
            view = room.game.view(room.game.table.to_act)
            room.game = room.game.play(players.choose(room.level, view))
        for seat in room.seats:
            seat.ready = True
        await flow.carry_on(room)


async def click_sensibly(person):
    """The next click of their turn, or else the way out of wherever the chaos left them."""
    if await click_once(person):
        return True
    panel = person.panel
    way_out = panel and next(filter(panel.button, ("Back", "Clear")), None)
    if way_out:
        await person.press(panel, way_out)
    return bool(way_out)


def stored_rooms(world):
    """Every game on disk, rebuilt by replaying its decks and moves."""
    with contextlib.closing(sqlite3.connect(world.config.database_path)) as db:
        kinds = world.services.rooms.kinds
        return {
            game_id: upkeep.read_game(db, schema.VERSION, kinds, game_id)
            for (game_id,) in db.execute("SELECT id FROM games").fetchall()
        }
