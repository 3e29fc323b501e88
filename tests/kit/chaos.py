"""A server where everything goes wrong at once. What must hold of its games is in `soundness`
and `fair_play`, and who may see and change them is in `who_may`.

Apart from its `episodes`, the chaos knows no feature by name: it uses whatever commands, buttons,
menus and forms it is shown. The seed fixes its choices, and makes some kinds of trouble far
commoner than others, so that rare ones get to meet. How the bot's threads interleave is left to the
machine.
"""

import asyncio
import contextlib
import random
import re
import time
from collections import Counter, defaultdict, deque
from math import inf

import discord

from tests.kit.episodes import Episodes
from tests.kit.mishaps import STATUS_OF, full_disk, slow_disk
from tests.kit.situations import blank_pictures
from tests.kit.soundness import click_sensibly, finish_every_game, watching
from tests.kit.who_may import WhoMay
from tests.kit.world import CHANNEL_MENU, Person, running, seeded_decks

NAMES = ["Ann", "Bob", "Cy", "@everyone **Di**", "Ed 🃏", "Flo"]
TYPED = ["0", "1", "2", "7", "50", "500", "-1", "9" * 30, "50, 90", "yes", " ", "@here", "UTC", "٣"]
JUMPS = [2, 20, 50, 50, 200, 200, 200, 400, 900, 2000, 25 * 3600, 49 * 3600]
DENIALS = [("attach_files",), ("send_messages", "send_messages_in_threads"), ("view_channel",)]
CLICKS_BETWEEN_EPISODES = 80

TOKEN_GONE = (10015, 10062, 50027)
UNANSWERABLE = (*TOKEN_GONE, 10003, 40060)
"""Once Discord has said one of these to an interaction, no answer can be counted on."""
_ANY_MESSAGE = (0, 10003, 50001, 50013, 50083, 160005, 200000)
_EDIT = (10008, 30046)
_HANGS, _REPLY_LOST, _NOT_KEPT = "hangs", "reply lost", 50035
_STRING, _INTEGER, _BOOLEAN, _USER, _CHANNEL = 3, 4, 5, 6, 7
_ATTACHMENT = 11
_SLOW_LEVEL = "expert"
_DEFERRALS = (5, 6)


class Hasty(Person):
    """Does not wait for an answer, so that several people's clicks are in flight together."""

    def __init__(self, chaos, person, channel):
        super().__init__(person.world, person.actor, channel)
        self.chaos = chaos

    def fire(self, message, control_id, value=None):
        for _ in range(self.chaos.random.choices([1, 2, 4, 30], [88, 10, 1.9, 0.1])[0]):
            result = super().fire(message, control_id, value)
            self.chaos.expect(self, message, result, control_id)

    async def _settled(self, result):
        return None


class Chaos:
    def __init__(self, world, seed):
        self.world, self.seed = world, seed
        self.random = random.Random(seed)
        self.weather = random.Random(f"{seed} weather")
        self.temper = defaultdict(lambda: self.random.choice([0.5, 1, 1, 4]))
        """By kind of trouble, how many times its usual odds it has on this server."""
        self.people = [world.person(name) for name in NAMES[:-1]]
        self.people.append(world.person(NAMES[-1], manage_messages=True, manage_guild=True))
        self.channels = [world.channel, self._new_channel(), world.thread()]
        """The first episode adds a private one."""
        self.tally, self.used, self.injected = Counter(), Counter(), Counter()
        self.remembered, self.forms = deque(maxlen=300), deque(maxlen=5)
        self.recent = deque(maxlen=25)
        self.in_flight = []
        self.storm = 0
        self.refused = defaultdict(list)
        self.dead_tokens = set()
        self.faults = []
        self.checks = WhoMay(world, self.faults, staff={self.people[-1].id})
        for person, name in zip(self.people, NAMES, strict=True):
            self.checks.names[person.id] = re.search("[A-Z][a-z]+", name)[0]
        self.episodes = Episodes(self)

    @contextlib.contextmanager
    def watched(self):
        with self.world.intercepting(self._line), watching(self.faults), self.checks.watching():
            yield

    async def run(self, clicks):
        with self.watched():
            while self.tally["clicks"] < clicks:
                await self.episode()
                until = min(clicks, self.tally["clicks"] + CLICKS_BETWEEN_EPISODES)
                while self.tally["clicks"] < until:
                    await self._moment()
            self.storm = 0
            for channel in self.channels[:2]:
                await self.world.deny(channel=channel)
            people = self.people + self.episodes.guests
            channels = self.channels + self.episodes.channels
            self.tally += await finish_every_game(self.world, people, channels)
        self.tally += self.checks.tally
        assert not self.faults, self.faults[0]

    async def episode(self):
        """In calm weather. Each of its clicks waits for its answer."""
        self.storm, before = 0, self.world.clicks
        try:
            await self.episodes.next()
            self.faults.extend(self.checks.fair_play.posted_twice())
        finally:
            assert not self.faults, self.faults[0]
        for kind in ("clicks", "answered", "clicks in episodes"):
            self.tally[kind] += self.world.clicks - before

    def remember(self, person, messages):
        self.remembered.extend((Hasty(self, person, person.channel), each) for each in messages)

    def expect(self, person, message, result, what):
        self.in_flight.append((person, message, result, what))
        self.recent.append((person.id, what))
        self.tally["clicks"] += 1
        self.tally["random clicks in private"] += person.channel.id in self.checks.let_in
        self.tally["random clicks on challenges"] += what.startswith(
            "hf:ch"
        ) and not what.startswith("hf:check")
        self.used[_kind_of(what)] += 1

    async def _moment(self):
        """A few things at the same instant, and then the checks."""
        world, pick = self.world, self.random
        self.storm = pick.choices([0.1, 0.5], [4, 1])[0] if self._happens("storms", 0.15) else 0
        disk, disk_is_full = contextlib.nullcontext(), self._happens("full disks", 0.02)
        if disk_is_full:
            self.tally["spells of a full disk"] += 1
            disk = full_disk(pick.choice([0.3, 1]), self.weather)
        with disk:
            acts = [
                self._play,
                self._poke,
                self._poke_old,
                self._command,
                self._fill_in,
                self._mingle,
            ]
            together = pick.choices([1, 2, 4, 8], [25, 30, 30, 15])[0]
            chosen = pick.choices(acts, [42, 24, 14, 8, 3, 9], k=together)
            if self._happens("exploring", 0.1):
                chosen.append(self._explore)
            await self._all_at_once(chosen)
            self._check_answers()
            self.faults.extend(self.checks.fair_play.posted_twice())
            if pick.random() < 0.15:
                await self._mishap(disk_is_full)
        assert not self.faults, (self.faults[0], list(self.recent))
        if pick.random() < 0.1:
            world.scroll_away(40)
            world.forget()

    def _happens(self, trouble, odds):
        return self.random.random() < odds * self.temper[trouble]

    async def _all_at_once(self, acts):
        if len(acts) > 1 and self._happens("slow disks", 0.04):
            self.tally["spells of a slow disk"] += 1
            async with slow_disk(self.world) as meanwhile:
                for act in acts:
                    await act()
                    await meanwhile()
        else:
            for act in acts:
                await act()
            await self.world.env.settle()

    def _check_answers(self):
        if len(self.in_flight) > 1:
            self.tally["simultaneous clicks"] += len(self.in_flight)
        for person, message, result, what in self.in_flight:
            refusals = self.refused[result.token]
            if result.acknowledged and not self.world.is_thinking(result):
                self.tally["answered"] += 1
            elif len(refusals) > 1 or set(refusals) & set(UNANSWERABLE):
                self.tally["answers that Discord refused"] += 1
            else:
                self.faults.append(f"{what} was not answered; Discord said {refusals}")
            if result.modal:
                self.forms.append((person, message, result.modal))
        self.in_flight.clear()
        self.refused.clear()

    def _someone(self):
        person = self.random.choice(self.people)
        places = [*self.channels, person.actor.user.dm_channel]
        odds = [50, 30, 10, 40 * self._can_see(person, self.channels[3]), 10]
        hasty = Hasty(self, person, self.random.choices(places, odds)[0])
        hasty.own_install = hasty.channel.guild is None and self.random.random() < 0.5
        return hasty

    def _can_see(self, person, channel):
        return self.checks.can_see(person.id, channel.id)

    async def _play(self):
        """A sensible click, so that games get somewhere."""
        for _ in range(12):
            person = self._someone()
            table = person.table
            if table and table.button("Start") and self.random.random() < 0.3:
                await person.press(table, self.random.choice(["Join", "Join", "Start"]))
                return
            if table and table.button("Resume") and self.random.random() < 0.3:
                await person.press(table, "Resume")
                return
            if await click_sensibly(person):
                self.remembered.append((person, person.panel))
                return
        person = self._someone()
        if person.table and person.table.button("My hand"):
            await person.press(person.table, "My hand")
        elif person.channel.guild:
            self.expect(person, None, person.fire_command("play"), "/play")

    async def _poke(self):
        person = self._someone()
        ping = self.world.newest(person.channel, None, lambda message: message.buttons)
        if shown := [m for m in (person.latest, person.latest, person.table, ping) if m]:
            message = self.random.choice(shown)
            self.remembered.append((person, message))
            self._press_anything(person, message)

    async def _mingle(self):
        """Ask for another table, go back to a challenge's results, or use any public message."""
        person, episodes, roll = self._someone(), self.episodes, self.random.random()
        if roll < 0.2 and episodes.another_table and person.latest:
            person.fire(person.latest, episodes.another_table)
            self.tally["other tables asked for at random"] += 1
        elif roll < 0.35 and episodes.results:
            reader, standings = episodes.results
            self._press_anything(Hasty(self, reader, reader.channel), standings)
        elif shown := self.world.messages(person.channel)[-10:]:
            cards = [each for each in shown if each.button("Standings")]
            self._press_anything(
                person, self.random.choice(cards if cards and roll > 0.7 else shown)
            )

    async def _explore(self):
        """Whoever has the least used controls before them presses one, and so gets deep in."""

        def wear(pair):
            return min(self.used[_kind_of(each["custom_id"])] for each in _controls(pair[1]))

        people = [
            Hasty(self, person, channel)
            for person in self.people
            for channel in self.channels
            if self._can_see(person, channel)
        ]
        shown = [(p, m) for p in people for m in (p.latest, p.table) if m and _controls(m)]
        if shown:
            self.random.shuffle(shown)
            self._press_anything(*min(shown, key=wear), curiosity=2)

    async def _poke_old(self):
        if self.remembered:
            person, message = self.random.choice(self.remembered)
            if self.random.random() < 0.3:
                person = self._someone()
            before = self.tally["clicks"]
            if not self.checks.can_see(person.id, message.channel_id):
                if person.latest and self._still_there(person.channel.id, person):
                    self._press_anything(person, message, sent_from=person.latest)
                    self.tally["private controls sent at random"] += self.tally["clicks"] - before
            elif self._still_there(message.channel_id, person):
                self._press_anything(person, message)
            self.tally["clicks on old messages"] += self.tally["clicks"] - before

    def _still_there(self, channel_id, person):
        return channel_id in [c.id for c in (*self.channels, person.actor.user.dm_channel)]

    def _press_anything(self, person, message, curiosity=0.4, sent_from=None):
        if controls := _controls(message):
            message = sent_from or message
            weights = [(5 + self.used[_kind_of(c["custom_id"])]) ** -curiosity for c in controls]
            (chosen,) = self.random.choices(controls, weights)
            if chosen["type"] == CHANNEL_MENU:
                place = self.random.choice(self.channels[:2])
                result = person.fire_channel(message, chosen["custom_id"], place)
                self.expect(person, message, result, chosen["custom_id"])
                return
            options = chosen.get("options")
            value = self.random.choice(options)["value"] if options else None
            person.fire(message, chosen["custom_id"], value)

    async def _command(self):
        person = self._someone()
        name, options = self.random.choice(list(self.world.commands(person).items()))
        given = {
            option["name"]: self._value_for(option, person)
            for option in options
            if option["type"] != _ATTACHMENT
            if option.get("required") or self.random.random() < 0.3
        }
        self.expect(person, None, person.fire_command(name, **given), f"/{name}")

    def _value_for(self, option, person):
        pick = self.random
        if option.get("choices"):
            values = [choice["value"] for choice in option["choices"]]
            return pick.choices(values, [0.1 if v == _SLOW_LEVEL else 1 for v in values])[0]
        typed = pick.choice(TYPED).ljust(option.get("min_length", 0), "x")
        return {
            _STRING: typed[: option.get("max_length")],
            _INTEGER: pick.randint(option.get("min_value", -1), option.get("max_value", 1000)),
            _BOOLEAN: pick.random() < 0.5,
            _USER: pick.choice(self.people).actor,
            _CHANNEL: person.channel,
        }[option["type"]]

    async def _fill_in(self):
        if self.forms:
            person, message, form = self.random.choice(self.forms)
            if self._still_there(message.channel_id if message else person.channel.id, person):
                result = person.fire_form(message, form, self.random.choice(TYPED))
                self.expect(person, message, result, form["custom_id"])

    async def _mishap(self, disk_is_full):
        world, pick = self.world, self.random
        odds = {
            "clock jumps": 30,
            "bursts of chat": 15,
            "deleted messages": 15,
            "changes of permissions": 15,
            "restarts": 0 if disk_is_full else 6,
            "deleted channels": 1.5,
        }
        (mishap,) = pick.choices(list(odds), [odds[name] * self.temper[name] for name in odds])
        self.tally[mishap] += 1
        self.recent.append(mishap)
        channel = pick.choice(self.channels)
        if mishap == "clock jumps":
            # On a full disk each table tries again every 30 s, and days of that take minutes.
            await world.wait(min(pick.choice(JUMPS), 3600 if disk_is_full else inf))
        elif mishap == "bursts of chat":
            await self.people[0].at(channel).say(times=6)
        elif mishap == "deleted messages":
            for message in world.messages(channel)[-pick.randint(1, 3) :]:
                if message.id in [each.id for each in world.messages(channel)]:
                    await world.delete(message)
        elif mishap == "changes of permissions":
            denied = pick.choice(DENIALS) if pick.random() < 0.3 else ()
            await world.deny(*denied, channel=pick.choice(self.channels[:2]))
        elif mishap == "restarts":
            await world.restart(pick.choice([0, *JUMPS]))
        elif pick.random() < 0.5:
            await world.delete_channel(self.channels[1], unheard=pick.random() < 0.3)
            self.channels[1] = self._new_channel()
        else:
            await world.delete_channel(self.channels[2])
            self.channels[2] = world.thread()

    def _new_channel(self):
        return self.world.guild.create_text_channel("more-cards")

    async def _line(self, call):
        """The way to Discord: uneven, and in a storm it refuses what it may refuse."""
        if "/commands" in call.path or "/applications" in call.path:
            return await call.send()
        if call.token in self.dead_tokens:
            self.faults.append(f"{call.method} {call.path} used a dead token")
        self._check_mentions(call)
        if self.weather.random() < 0.15:
            await asyncio.to_thread(time.sleep, self.weather.random() / 250)
        try:
            if self.weather.random() < self.storm:
                self.tally["injected errors"] += 1
                await self._inject(call, self.weather.choice(_codes_for(call)))
            return await self.checks.deliver(call)
        except TimeoutError:
            self.checks.fair_play.excuse(call)
            raise
        except discord.HTTPException as error:
            self.checks.fair_play.excuse(call)
            self.refused[call.token].append(error.code)
            if call.token and error.code in TOKEN_GONE:
                self.dead_tokens.add(call.token)
            if error.code == 50035 and not re.search("attachment|Injected", error.text):
                self.faults.append(f"Discord rejected {call.text}: {error.text}")
            raise

    async def _inject(self, call, trouble):
        self.injected[trouble] += 1
        if trouble == _HANGS:  # As the bot's own time limit ends it.
            self.refused[call.token].append(trouble)
            raise TimeoutError
        if trouble == _REPLY_LOST:
            await self.checks.deliver(call)
            call.refuse(500, 0)
        call.refuse(STATUS_OF.get(trouble, 400), trouble)

    def _check_mentions(self, call):
        message = call.body.get("data", call.body)
        if "components" in message and "custom_id" not in message:
            allowed = message.get("allowed_mentions")
            if not allowed or allowed["parse"] or len(allowed.get("users", ())) > 1:
                self.faults.append(f"{call.method} {call.path} may notify {allowed}")
            elif allowed.get("users") and not message.get("content"):
                self.faults.append(f"{call.method} {call.path} notifies with no text")


def _controls(message):
    return [part for part in message.parts if "custom_id" in part and not part.get("disabled")]


def _kind_of(control_id):
    """The kinds that have been used least are the likeliest to be pressed next."""
    return ":".join(control_id.split(":")[:2])


def _codes_for(call):
    """What Discord can say to this request. 0 is a server error."""
    message = call.body.get("data", call.body)
    codes = [0, _HANGS, _REPLY_LOST, *[400001] * bool(call.files)]
    codes += [_NOT_KEPT] * (len(message.get("attachments", ())) > call.files)
    if call.path.endswith("/callback"):
        codes += [10062, 40060]
        if call.body.get("type") in _DEFERRALS:
            return codes
        return [*codes, *_ANY_MESSAGE, *(_EDIT if call.body.get("type") == 7 else ())]
    codes += _EDIT if call.method != "POST" else [40094] * bool(call.token)
    return [*codes, *_ANY_MESSAGE, *((10015, 50027) if call.token else ())]


async def run(database, seed, clicks, *, real_pictures=False):
    """One server's worth of chaos. Raises `AssertionError` at the first fault."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(seeded_decks(seed))
        if not real_pictures:
            stack.enter_context(blank_pictures())
        async with running(database, frozen=True) as world:
            chaos = Chaos(world, seed)
            await chaos.run(clicks)
    return chaos
