"""What must hold of challenges and of a channel's tables, as checks that `who_may` calls."""

import re
from collections import defaultdict

_TABLE = re.compile(r"hf:(?:lobby)?more:(\d+)")
_SHOWS_CARDS = re.compile(r'"media"|hf:turn:|hf:reviewpage:')
_OPEN = ("lobby", "playing")


class FairPlay:
    def __init__(self, world, tally):
        self.world, self.tally = world, tally
        self._tries = defaultdict(dict)
        """By challenge and then by person, the game that they began."""
        self._try_of = {}
        """By game, its challenge and its player."""
        self._finished, self._decks = set(), {}
        self._posted, self._excused = set(), set()

    def game_changed(self, number, before, after, games, db):
        """`games` gives those that are open in a channel."""
        if challenge := after.room["details"].get("challenge_id"):
            yield from self._try_changed(number, challenge, before, after)
            for hand, deck in db.execute(
                "SELECT hand, deck FROM decks WHERE game_id = ?", [number]
            ):
                first, its_deck = self._decks.setdefault((challenge, hand), (number, deck))
                self.tally["challenge decks compared"] += first != number
                if deck != its_deck:
                    yield "has other cards than an earlier try"
        elif after.channel and after.status in _OPEN:
            yield from self._tables_changed(games(after.channel))

    def _try_changed(self, number, challenge, before, after):
        if after.status == "over":
            self._finished.add(number)
        if not before:
            (who,) = after.players
            self._try_of[number] = challenge, who
            self.tally["tries at challenges"] += 1
            if self._tries[challenge].setdefault(who, number) != number:
                yield "is someone's second try"

    def _tables_changed(self, tables):
        self.tally["changes beside another table"] += len(tables) > 1
        self.tally["changes among eight tables"] += len(tables) == 8
        sitters = [
            seat["person"]["id"]
            for table in tables
            for seat in table.room["seats"]
            if "person" in seat and seat.get("presence") != "left"
        ]
        if len(set(sitters)) < len(sitters):
            yield "gives someone two seats in a channel"
        if len(tables) > 8:
            yield "is a ninth table"
        if len({table.room.get("number", 1) for table in tables}) < len(tables):
            yield "has the name of another table"

    def leaks(self, text, control, readers, *, has_file):
        """`control` is the id of what was pressed."""
        for number in {*map(int, re.findall(r"\b\d{12}\b", control + text))}:
            if number in self._try_of:
                challenge, player = self._try_of[number]
                if has_file and number not in self._finished:
                    yield "a try was exported before its end"
                allowed = {player}
            elif f":{number}" in control and control.startswith("hf:ch"):
                challenge, allowed = number, set(self._tries[number])
            else:
                continue
            if "How it ended" in text:
                self.tally["comparisons of tries"] += 1
                allowed = {
                    who for who, game in self._tries[challenge].items() if game in self._finished
                }
            elif not (has_file or _SHOWS_CARDS.search(text)):
                continue
            self.tally["showings of a challenge's cards"] += 1
            if readers - allowed:
                yield "a challenge's cards were shown early, or to someone else"

    def note_post(self, text, channel_id):
        self._posted.update((int(number), channel_id) for number in _TABLE.findall(text))

    def excuse(self, call):
        """After a request has failed, the bot may be unable to find or remove an old table."""
        self._excused.update(map(int, re.findall(r"\d{12,}", call.path + call.text)))

    def posted_twice(self):
        """Once the bot is at rest."""
        posted, self._posted = self._posted, set()
        for number, channel_id in posted:
            stored = self.world.env.backend.messages.get(channel_id, {}).values()
            public = (each for each in stored if not each.is_ephemeral)
            found = {m.id for m in public if str(number) in _TABLE.findall(str(m.components))}
            if self._excused.isdisjoint({number, *found}):
                self.tally["postings of a table checked"] += 1
                if len(found) > 1:
                    yield f"game {number} is posted {len(found)} times"
