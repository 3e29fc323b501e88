"""The table of who may see and who may change in docs/privacy.md, as checks on a running bot.

They share nothing with the bot's own code for it. They know who was let into each channel, and read
the database after every transaction and every request that reaches Discord.
"""

import asyncio
import contextlib
import json
import re
import sqlite3
from collections import Counter, defaultdict
from typing import NamedTuple
from unittest import mock

import discord

from bot.discord_io.incoming.router import Router
from bot.storage.database import Database
from tests.kit.fair_play import FairPlay

MARKER = re.compile(r"\b[A-Z][a-z]+q\d+\b")
"""A name, such as Auntieq3, that is given in one place only and so can be followed."""
_ID = re.compile(r"(?<=[:\"])\d{12}(?=[:\"])")
_UPDATE, _FORM = 7, 9
_TAKES_THE_CHANNEL = ("/play", "play", "anothertable", "rematch", "resume")
_BOARDS = ("/record", "record", "/leaderboard", "board", "skillpage", "dayboard")
_TABLES = {
    "game": "games",
    "pad": "scorepad(s|_seats)",
    "result": "result(s|_seats)",
    "settings": "preferences",
    "rules": "rule_sets",
}
_STORED = {
    "game": "SELECT id, channel_id, status, room,"
    " (SELECT count(*) FROM moves WHERE game_id = games.id) FROM games",
    "pad": "SELECT id, channel_id, keeper, pad, (SELECT json_group_array(json_array(member, name))"
    " FROM scorepad_seats WHERE pad_id = scorepads.id) FROM scorepads",
    "result": "SELECT id, with_cards, json_array(hands, ended), (SELECT json_group_array("
    "json_array(ifnull(typed, person), name, typed_name))"
    " FROM result_seats WHERE result_id = results.id), channel_id FROM results",
    "settings": "SELECT user_id, hidden, * FROM preferences",
    "rules": "SELECT key, author, name, rules FROM rule_sets",
}


class Click(NamedTuple):
    who: int
    channel: int
    word: str
    """A command with its slash, or the first word of a control."""
    about: int | None
    """The member that a command names."""
    on_private: bool
    hidden: frozenset[int]
    """Who was hiding when it arrived."""
    control: str


class _Write(NamedTuple):
    """A transaction. Several may share a commit, so its statements tell which changes are its."""

    click: Click | None
    statements: list

    def noting(self, run):
        def note_and_run(sql, *rows):
            self.statements.append((sql, rows))
            return run(sql, *rows)

        return note_and_run

    def rows_for(self, kind):
        writes = rf"(INTO|UPDATE|DELETE FROM) {_TABLES[kind]}\b"
        return [row for sql, rows in self.statements if re.search(writes, sql) for row in rows]


class Game(NamedTuple):
    channel: int | None
    status: str
    room: dict
    moves: int

    @classmethod
    def of(cls, row):
        return cls(row[0], row[1], json.loads(row[2]), row[3])

    @property
    def players(self):
        return {seat["person"]["id"] for seat in self.room["seats"] if "person" in seat}


class Pad(NamedTuple):
    channel: int | None
    keeper: int | None
    written: dict
    seats: list

    @classmethod
    def of(cls, row):
        where = ("posted", "ended_in")
        written = {key: value for key, value in json.loads(row[2]).items() if key not in where}
        return cls(row[0], row[1], written, json.loads(row[3]))

    @property
    def players(self):
        return {self.keeper, *(member for member, _ in self.seats)} - {None}


class WhoMay:
    def __init__(self, world, faults, staff):
        """`staff` are the ids of those with Manage Messages and Manage Server."""
        self.world, self.faults, self.staff = world, faults, staff
        self.tally = Counter()
        self.fair_play = FairPlay(world, self.tally)
        self.let_in = {}
        """By private channel, the ids of those who can see it."""
        self.names = {}
        """By id, a word of each person's name."""
        self.erased = set()
        """Markers that must never be shown again."""
        self.stored = {kind: {} for kind in _STORED}
        self._may_know = defaultdict(set)
        """By marker or id, all who could at some time see a thing that holds it. None is anyone."""
        self._dealt_to, self._removed = defaultdict(set), defaultdict(set)
        self._rematch_of, self._finished_in = {}, {}
        self._by_task, self._by_token, self._committing = {}, {}, {}

    @contextlib.contextmanager
    def watching(self):
        serve, transaction = Router.serve, Database.transaction

        async def note_and_serve(router, interaction, handler):
            task = asyncio.current_task()
            self._by_task[task] = self._by_token[interaction.token] = self._click(interaction)
            try:
                await serve(router, interaction, handler)
            finally:
                del self._by_task[task]

        @contextlib.asynccontextmanager
        async def checked(db):
            write = _Write(self._by_task.get(asyncio.current_task()), [])
            try:
                async with transaction(db) as tx:
                    tx.queue, tx.execute = write.noting(tx.queue), write.noting(tx.execute)
                    yield tx
                    self._committing[id(write)] = write
            finally:
                if any(write.rows_for(kind) for kind in _STORED):
                    self._check_changes()
                self._committing.pop(id(write), None)

        with (
            contextlib.closing(sqlite3.connect(self.world.config.database_path)) as self._db,
            mock.patch.object(Router, "serve", note_and_serve),
            mock.patch.object(Database, "transaction", checked),
        ):
            yield

    def can_see(self, who, channel_id):
        return channel_id is not None and who in self.let_in.get(channel_id, [who])

    @property
    def hidden(self):
        return frozenset(who for who, (hidden, *_) in self.stored["settings"].items() if hidden)

    def games_of(self, who):
        games = {number: Game.of(row) for number, row in self.stored["game"].items()}
        return {number: game for number, game in games.items() if who in game.players}

    def _click(self, interaction):
        data, message = interaction.data, interaction.message
        word = data["custom_id"].split(":")[1] if "custom_id" in data else f"/{data['name']}"
        about = [int(each["value"]) for each in data.get("options", ()) if each["name"] == "member"]
        if word == "padstart":
            self._offer_pad(int(data["custom_id"].split(":")[2]), interaction)
        private = bool(message and message.flags.ephemeral)
        where = (interaction.user.id, interaction.channel_id)
        return Click(
            *where, word, next(iter(about), None), private, self.hidden, data.get("custom_id", "")
        )

    def _offer_pad(self, number, interaction):
        """A new pad is posted before its channel is stored."""
        row = self.stored["pad"].get(number)
        if row and not row[0] and interaction.user.id in Pad.of(row).players:
            self._learn(number, row, self._readers_of(interaction.channel_id))

    def _readers_of(self, channel_id):
        """None stands for everyone in the server."""
        return set() if channel_id is None else set(self.let_in.get(channel_id, [None]))

    async def deliver(self, call):
        """Send a request, and check what it showed against who got to read it."""
        files = call.send.keywords.get("files") or ()
        texts = [file.fp.getvalue().decode() for file in files if not file.filename.endswith("png")]
        reply = await call.send()
        if "components" in call.body.get("data", call.body) or texts:
            click = self._by_token.get(call.token)
            readers, text = self._readers(call, click, reply), "\n".join([call.text, *texts])
            self.tally["messages and forms checked"] += 1
            self.tally["files checked"] += len(texts)
            control = click.control if click else ""
            faults = [
                *self._leaks(text, click, readers),
                *self.fair_play.leaks(text, control, readers, has_file=bool(texts)),
            ]
            self.faults += [f"{fault}, after {click}: {text[:600]}" for fault in faults]
            if call.method == "POST" and call.body.get("type") != _UPDATE:
                self.fair_play.note_post(text, click.channel if click else int(reply["channel_id"]))
        return reply

    def _readers(self, call, click, reply):
        kind, message = call.body.get("type"), call.body.get("data", call.body)
        if isinstance(reply, dict) and "channel_id" in reply:
            message = reply
        private = discord.MessageFlags._from_value(message.get("flags") or 0).ephemeral
        if private or kind == _FORM or (kind == _UPDATE and click.on_private):
            return {click.who}
        channel_id = int(message.get("channel_id") or click.channel)
        if self.world.env.backend.get_channel(channel_id).guild_id is not None:
            return self._readers_of(channel_id)
        people = self.world.members.items()
        return {who for who, each in people if each.user.dm_channel.id == channel_id}

    def _leaks(self, text, click, readers):
        for mark in {*MARKER.findall(text), *map(int, _ID.findall(text))}:
            allowed = self._may_know.get(mark)
            asked_for = click and mark == self.names.get(click.about)
            if mark in self.erased:
                yield f"{mark} was shown after erasing"
            elif allowed and None not in allowed and not asked_for:
                self.tally["private things shown"] += 1
                if readers - allowed:
                    yield f"{mark} was shown to someone who may not see it"
        for number in set(re.findall(r"hf:turn:(\d+)", text)):
            if len(readers) == 1 and None not in readers and readers - self._dealt_to[int(number)]:
                yield f"a hand of game {number} was shown to someone with no seat"
        if click:
            hidden = (click.hidden & self.hidden) - readers
            lists = text if click.word.startswith(_BOARDS) else ""
            lists += "".join(re.findall(r'"hf:padfind".*?"options": \[.*?\]', text))
            for who in hidden if lists else ():
                self.tally["lists read while someone hid"] += 1
                if re.search(rf"\b{self.names[who]}\b", lists):
                    yield f"{self.names[who]} was listed while hidden"
            played = re.search(r"Table games in this server: \*\*(\d+)", text)
            if played and click.about in hidden:
                yield "the figures of someone hidden were shown"
            elif played and int(played[1]) > self._games_in_sight(click):
                yield "/stats counted a game that its reader may not see"

    def _games_in_sight(self, click):
        games = (Game.of(row) for row in self.stored["game"].values() if row[1] == "over")
        return sum(
            str(click.about) in json.dumps(game.room)
            and (click.who in game.players or self.can_see(click.who, game.channel))
            for game in games
        )

    def _author_of(self, kind, key):
        """The click, or None for the bot's own work and where it could be either of two clicks."""
        writes = [each for each in self._committing.values() if each.rows_for(kind)]
        naming = [each for each in writes if any(key in row for row in each.rows_for(kind))]
        erasing = [each for each in writes if each.click and each.click.word == "erasenow"]
        found = naming or erasing[:1] or writes
        return found[0].click if len(found) == 1 else None

    def _check_changes(self):
        before = self.stored
        self.stored = {
            kind: {row[0]: row[1:] for row in self._db.execute(sql)}
            for kind, sql in _STORED.items()
        }
        for kind, rows in self.stored.items():
            for key in {key for key, _ in rows.items() ^ before[kind].items()}:
                was, now, click = before[kind].get(key), rows.get(key), self._author_of(kind, key)
                self.tally["changes checked"] += click is not None
                faults = getattr(self, f"_{kind}_changed")(click, key, was, now)
                self.faults += [f"{kind} {key} {fault}: {click}" for fault in faults]

    def _learn(self, number, row, readers):
        for mark in (number, *MARKER.findall(str(row))):
            self._may_know[mark] |= readers

    def _moderates(self, who, channel_id):
        return who in self.staff and self.can_see(who, channel_id)

    def _game_changed(self, click, number, was, now):
        before, after = (row and Game.of(row) for row in (was, now))
        if after:
            self._learn(number, now, after.players | self._readers_of(after.channel))
            self._dealt_to[number] |= after.players
            yield from self.fair_play.game_changed(number, before, after, self._open_in, self._db)
            if not before and (older := after.room["details"].get("rematch_of")):
                self._rematch_of[number] = older
                old = Game.of(self.stored["game"][older])
                wider = self._readers_of(after.channel) - self._readers_of(old.channel)
                if old.channel in self.let_in and wider and len(after.players) > 1:
                    yield "names the players of a more private channel"
                family = [each for each in self._removed if older in self._line_of(each)]
                self._removed[number].update(*(self._removed[each] for each in family))
            if after.players & self._removed[number]:
                yield "seats someone who was removed"
        if not (click and before):
            return
        unseated = before.players - (after.players if after else set()) - {click.who}
        if click.word == "erasenow":
            yield from ["lost another's seat to an erasure"] * bool(unseated)
            return
        plays, moderates = click.who in before.players, self._moderates(click.who, before.channel)
        if not (plays or self.can_see(click.who, before.channel)):
            yield "was changed by someone who may not see it"
        if unseated and click.word != "admit":
            self._removed[number] |= unseated
            self.tally["removals"] += 1
            if not (moderates or (plays and click.who == before.room["host"])):
                yield "lost a player to someone who may not remove one"
        if plays or not after:
            yield from ["was deleted by someone else"] * (not plays)
            return
        if after.channel != before.channel or after.players - before.players - {click.who}:
            yield "was moved or filled by someone who does not play"
        if after.room.get("paused") and not before.room.get("paused"):
            yield "was paused by someone who does not play"
        if not moderates and click.word not in _TAKES_THE_CHANNEL:
            state = [
                (each.status, each.moves, each.room.get("pace"), each.room.get("paused"))
                for each in (before, after)
            ]
            yield from ["was changed by an onlooker"] * (state[0] != state[1])

    def _open_in(self, channel_id):
        rows = self.stored["game"].values()
        return [
            Game.of(row) for row in rows if row[0] == channel_id and row[1] in ("lobby", "playing")
        ]

    def _line_of(self, number):
        """A game, and all those that it is a rematch of."""
        while number:
            yield number
            number = self._rematch_of.get(number)

    def _pad_changed(self, click, number, was, now):
        before, after = (row and Pad.of(row) for row in (was, now))
        if after and click:
            for mark in set(MARKER.findall(str(now))) - set(MARKER.findall(str(was))):
                known = self._may_know.get(mark)
                if known and known.isdisjoint([None, click.who]) and click.word != "padplayers":
                    yield f"was given the name {mark} for someone who may not see it"
        if after:
            self._learn(number, now, after.players | self._readers_of(after.channel))
        if not (click and before):
            return
        moderates = self._moderates(click.who, before.channel)
        if not (click.who in before.players or self.can_see(click.who, before.channel)):
            yield "was changed by someone who may not see it"
        elif not after:
            heirs = {before.keeper} if before.keeper else before.players
            yield from ["was thrown away without the right"] * (
                not (moderates or click.who in heirs)
            )
        elif after[1:] != before[1:] and not (moderates or click.who in before.players):
            yield "was written on by an onlooker"
        elif before.channel in self.let_in and after.channel != before.channel:
            wider = self._readers_of(after.channel) - self._readers_of(before.channel)
            yield from ["left its private channel"] * bool(wider)

    def _result_changed(self, click, number, was, now):
        if now:
            source = self.stored["pad" if now[0] else "game"].get(number, now[3:])
            if not was:
                self._finished_in[number] = source[0]
                kind = "pads" if now[0] else "tables"
                self.tally[f"{kind} finished in private"] += source[0] in self.let_in
            players = {int(who) for who, *_ in json.loads(now[2]) if who and who.isdecimal()}
            readers = self._readers_of(at) if (at := self._finished_in[number]) else {None}
            self._learn(number, now, players | readers)
        if was and now and was[0] and click and was[1] != now[1]:
            pad = self.stored["pad"].get(number)
            if click.who not in self.staff and not (pad and click.who in Pad.of(pad).players):
                yield "was corrected or redated without the right"
        if was and not was[0] and not (click and click.word == "erasenow"):
            yield "is a table's, and changed"

    def _settings_changed(self, click, who, was, now):
        self.tally["people who hid"] += bool(now and now[0] and not (was and was[0]))
        if click and click.who != who:
            yield "were changed by someone else"

    def _rules_changed(self, click, key, was, now):
        if click and was and click.who != was[0] and click.who not in self.staff:
            yield "were changed by neither their author nor a manager"
