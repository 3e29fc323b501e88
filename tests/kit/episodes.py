"""What random clicks seldom reach, played out between them so that `who_may` has work to do."""

import itertools
import re

from tests.kit import challenges
from tests.kit.privacy import erase, private_channel, traces_of
from tests.kit.scorepads import start_pad
from tests.kit.sitting import prefer
from tests.kit.soundness import play_out


class Episodes:
    def __init__(self, chaos):
        self.chaos, self.world, self.checks = chaos, chaos.world, chaos.checks
        self.random, self.tally = chaos.random, chaos.tally
        self.moderator, self.regulars = chaos.people[-1], chaos.people[:-1]
        self.guests, self.channels = [], []
        """Those that the episodes have added. A guest's name is a marker."""
        self.another_table = self.results = None
        """For the chaos to use: that button's id, and a finisher with their standings."""
        self._numbers = itertools.count()
        self._order = itertools.cycle(
            [
                self.play_in_private,
                self.crowd,
                self.challenge,
                self.pry,
                self.remove,
                self.hide,
                self.erase,
            ]
        )
        self._hall = self._open_channel()

    async def next(self):
        await next(self._order)()

    async def play_in_private(self):
        """The chaos then goes on in that channel, with the two regulars who are let in."""
        self._zed, yolanda = self._guest("Zed"), self._guest("Yolanda")
        insiders = [self._zed, yolanda, *self.regulars[:2]]
        channel = private_channel(self.world, *insiders)
        self.checks.let_in[channel.id] = {each.id for each in insiders}
        self.channels.append(channel)
        self.chaos.channels[3:] = [channel]
        zed, yolanda = self._zed.at(channel), yolanda.at(channel)
        pages = [await self._finished_table(zed, yolanda), pad := await self._finished_pad(zed)]
        pages += [more := await zed.press(pad, "More"), await zed.press(more, "Throw")]
        pages += [await zed.press(pad, "Correct"), await zed.slash("record")]
        await self.world.start_table(zed, yolanda, hands=1)
        pages += [zed.table, panel := await zed.slash("hand"), await zed.press(panel, "More")]
        self._pad_id = pad.button("More")["custom_id"].split(":")[2]
        self._controls = dict.fromkeys(_controls_of(*pages))
        self.chaos.remember(self.regulars[0].at(channel), pages)

    async def pry(self):
        outsider = self.random.choice(self.regulars[2:])
        for person in (self.moderator, outsider, self._zed):
            await self._look_around(person.at(self._hall), self._zed)
        moderator = self.moderator.at(self._hall)
        anchor = await moderator.slash("rules")
        sent = [(control, None) for control in self._controls]
        sent += [(menu, self._pad_id) for menu in ("hf:padfind", "hf:recordgame:0:all")]
        for control, value in sent:
            await moderator.send_control(anchor, control, value)
        self.tally["private controls sent by an outside moderator"] += len(sent)
        anchor = await self._zed.slash("rules")
        await self._zed.send_control(anchor, "hf:padfind", self._pad_id)
        await self._zed.send_control(anchor, next(c for c in self._controls if "rematch" in c))

    async def remove(self):
        """From a rematch. They then try every way back in that the two games' messages offer."""
        channel = self._open_channel()
        opener, pest = (each.at(channel) for each in self.random.sample(self.regulars, 2))
        winner = await self._finished_table(opener, pest)
        lobby = await opener.press(winner, "Rematch")
        if self.random.random() < 0.5:
            await opener.press(opener.table, "Start")
        moderator, game_id = self.moderator.at(channel), (await self.world.room(channel)).id
        remover = self.random.choice([opener, moderator])
        for person, whom in ((pest, opener), (remover, pest)):
            removal = f"hf:removenow:{game_id}:{whom.id}"
            await person.send_control(await person.slash("rules"), removal)
        await pest.send_control(lobby, f"hf:join:{game_id}")
        await moderator.send_control(await moderator.slash("rules"), f"hf:endvote:{game_id}")
        await self.world.wait(2)
        for control in sorted(_controls_of(winner), key=lambda each: "rematch" in each):
            await pest.send_control(winner, control)
        await opener.press(winner, "Rematch")
        await pest.send_control(lobby, f"hf:join:{(await self.world.room(channel)).id}")
        self.tally["removed people who tried Rematch and Join"] += 1

    async def hide(self):
        shy, friend = self._guest("Shy"), self.random.choice(self.regulars).at(self._hall)
        await self._finished_pad(friend, shy)
        await prefer(shy, "hidden", on=True)
        for reader in (friend, self.moderator.at(self._hall)):
            await self._look_around(reader, shy)

    async def erase(self):
        """A guest, whose name can be searched for, and a regular, who has been everywhere."""
        guest, regular = self._guest("Gone"), self.random.choice(self.chaos.people)
        channel = self._open_channel()
        await self._finished_table(guest.at(channel), regular.at(channel))
        await self._finished_pad(guest.at(channel), regular)
        for person in (guest, regular.at(self._hall)):
            anchor = await person.slash("rules")
            for number, game in self.checks.games_of(person.id).items():
                if game.channel and game.status in ("lobby", "playing"):
                    await person.send_control(anchor, f"hf:leave:{number}")
            await erase(person)
            name = [self.checks.names[guest.id]] * (person is guest)
            self.checks.erased.update(name)
            kept = {"preferences"} if person.id in self.checks.hidden else set()
            if left := traces_of(self.world.config.database_path, person.id, *name) - kept:
                self.chaos.faults.append(f"erasing left {person.id} in {sorted(left)}")
            self.tally["erasures followed by a search"] += 1
        await self._look_around(self.moderator.at(self._hall), regular)

    async def crowd(self):
        """Ten race for eight tables, and one for a seat at each. The chaos goes on there."""
        self.channels.append(self.chaos.channels[1])
        await self.world.deny(channel=self.chaos.channels[1])
        channel = self.chaos.channels[1] = self.world.guild.create_text_channel("club")
        keen, *regulars = (each.at(channel) for each in self.random.sample(self.regulars, 3))
        first, *hosts = regulars + [self._guest("Host").at(channel) for _ in range(8)]
        await first.slash("play", hands=1)
        offers = [(host, await host.slash("play", hands=1)) for host in hosts]
        await self._race((host, offer, "Another table") for host, offer in offers[:1] + offers)
        lobbies = self.world.messages(channel)
        await self._race((keen, lobby, "Join") for lobby in lobbies)
        await first.press(lobbies[0], "Start")
        self.another_table = offers[0][1].button("Another table")["custom_id"]

    async def challenge(self):
        """Two finish and compare, while two pry. The chaos then finds Another open."""
        channel = self.chaos.channels[0]
        await self.world.deny(channel=channel)
        ann, bob, slow, spy = (each.at(channel) for each in self.random.sample(self.regulars, 4))
        if bob.id in self.checks.hidden:  # Or he could not be compared with.
            await prefer(bob, "hidden", on=False)
        card = await ann.slash("challenge")
        await self._race((person, card, "Play") for person in (ann, ann, bob, slow))
        pages = []
        for person, level in ((ann, "normal"), (bob, "easy")):
            await challenges.play_out(person, level)
            pages.append(await person.press(card, "Play"))
        standings = await ann.press(card, "Standings")
        compare = standings.menu("Compare")
        pages.append(
            await ann.send_control(standings, compare["custom_id"], compare["options"][0]["value"])
        )
        unfinished = await challenges.try_of(slow)
        sent = [(control, None) for control in dict.fromkeys(_controls_of(*pages))]
        sent += [(compare["custom_id"], compare["options"][0]["value"])]
        sent += [(f"hf:{word}:{unfinished.id}", None) for word in ("hand", "export")]
        for person in (slow, spy):
            anchor = await person.slash("rules")
            for control, value in sent:
                await person.send_control(anchor, control, value)
        question = await ann.press(await ann.press(card, "Standings"), "Close it…")
        closed = await ann.press(question, "Close it")
        self.tally["challenges closed with a winner"] += "🏆" in closed.text
        self.chaos.remember(bob, [card, await bob.press(card, "Another")])
        self.results = ann, standings

    async def _race(self, presses):
        fired = [
            each.fire(shown, shown.button(label)["custom_id"]) for each, shown, label in presses
        ]
        await self.world.env.settle()
        assert all(result.acknowledged for result in fired)
        self.world.clicks += len(fired)

    async def _look_around(self, reader, member):
        book = await reader.slash("record")
        for label in book.options("Wins, partners"):
            await reader.choose(book, "Wins, partners", label)
        if book.button("Export"):
            await reader.press(book, "Export")
            self.tally["exports read"] += 1
        await reader.slash("record", member=member.actor)
        await reader.slash("stats", member=member.actor)
        await reader.press(await reader.slash("scorepad", preset="standard"), "Players")
        self.tally["tours of /record, /stats, /scorepad and Players"] += 1

    async def _finished_table(self, opener, other):
        await self.world.start_table(opener, other, players=2, hands=1)
        game_id = (await self.world.room(opener.channel)).id
        async with self.world.inside_the_bot(), self.world.services.rooms.edit(game_id) as room:
            await play_out(room)
        return opener.table

    async def _finished_pad(self, keeper, *members):
        await start_pad(keeper, members, "" if members else f"Auntieq{next(self._numbers)}")
        await keeper.press(keeper.table, "Totals only")
        await keeper.fill_in(dict(zip(keeper.form, ("2,775", "100"), strict=True)))
        await keeper.press_in_more(keeper.table, "Finish")
        return keeper.table

    def _guest(self, name):
        name = f"{name}q{next(self._numbers)}"
        self.guests.append(guest := self.world.person(name, channel=self._hall))
        self.checks.names[guest.id] = name
        return guest

    def _open_channel(self):
        self.channels.append(channel := self.world.guild.create_text_channel("hall"))
        return channel


def _controls_of(*messages):
    """Those that name a game or a pad."""
    ids = (part.get("custom_id", "") for message in messages for part in message.parts)
    return [each for each in ids if re.search(r":\d{12}\b", each)]
