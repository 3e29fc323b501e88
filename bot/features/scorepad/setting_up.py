"""/scorepad: finding a pad again, or setting one up."""

import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.options import GAME_OPTIONS, chosen_rules
from bot.discord_io.incoming.request import Request
from bot.features.scorepad import queries, setup_screens
from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import Pad
from bot.features.scorepad.pads import Pads
from bot.model.forms import MOST_OPTIONS
from bot.model.names import escaped, tidy
from bot.model.result import Player, masked
from bot.model.rule_sets import RuleSet, key_of
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage import record_book, rule_sets
from bot.storage.database import Database
from bot.ui.controls import Do
from renders.names import LONGEST
from renders.wording import clipped, listed

_EARLIER = 10
_BETWEEN_NAMES = re.compile(r"[,;&\uff0c\u3001\n]|\band\b", re.IGNORECASE)


@dataclass
class SettingUp(Feature):
    db: Database
    pads: Pads

    @Command(
        "scorepad",
        "Keep score of a game played with real cards",
        {name: GAME_OPTIONS[name] for name in ("preset", "rules")},
    )
    @OnClick(Do.SCOREPAD)
    async def scorepad(
        self, request: Request, preset: str | None = None, rules: str | None = None
    ) -> None:
        book_id, server = _book_id(request), request.place.server_id
        if preset or rules:
            await self._set_up(request, await chosen_rules(self.db, server, preset, rules))
        elif found := await queries.open_in(
            self.db, book_id, request.place.channel_id, request.person.id
        ):
            async with self.pads.turn(found):
                await self.pads.post(request, await self.pads.get(request, found))
        else:
            await self._set_up(request, None)

    @OnClick(PadDo.NEW)
    async def new(self, request: Request) -> None:
        await self._set_up(request, None)

    @OnClick(PadDo.FIND)
    async def find(self, request: Request) -> None:
        chosen = {str(pad.id): pad.id for pad in await self._earlier(request)}
        pad_id = chosen.get(request.choice or "", 0)
        async with self.pads.turn(pad_id):
            pad = await self.pads.get(request, pad_id, to_write=True)
            await request.reply.acknowledge()
            await self.pads.post(request, pad)
        where = "channel" if request.place.guild_id else "chat"
        await request.reply.show([f"That scorepad is at the bottom of this {where}."])

    @OnClick(PadDo.ASK_PLAYERS)
    async def ask_players(self, request: Request, pad_id: int) -> None:
        pad = _unstarted(await self.pads.get(request, pad_id, to_write=True))
        recent = await queries.typed_names(self.db, pad.guild_id, await request.viewer())
        keys = (each.key for each in recent)
        hidden = await record_book.hidden_in(self.db, pad.guild_id, keys, request.person.id)
        shown = [each for each in recent if each.key not in hidden]
        await request.reply.ask(setup_screens.players_form(pad, shown))

    @OnClick(PadDo.PLAYERS)
    async def set_players(self, request: Request, pad_id: int) -> None:
        answers = request.answers
        members = [Player(each.name, each.id) for each in answers.members("members")]
        names = (*answers.chosen("known"), *_BETWEEN_NAMES.split(answers.text("names")))
        typed = [Player(clipped(name, LONGEST)) for name in map(tidy, names) if name]
        keys = [each.key for each in typed]
        twice = {each.key: escaped(each.name) for each in typed if keys.count(each.key) > 1}
        async with self._editing(request, pad_id) as (pad, notices):
            pad.seat([*members, *typed[:MOST_OPTIONS]])
            if twice:
                again = listed(list(twice.values()))
                notices.append(f"{again}: given twice, counted once. For two, add an initial.")
            if len(members) < len(answers.chosen("members")):
                notices.append("A bot cannot hold cards, so it was left out.")

    @OnClick(PadDo.ASK_PARTNERS)
    async def ask_partners(self, request: Request, pad_id: int) -> None:
        pad = _unstarted(await self.pads.get(request, pad_id, to_write=True))
        if not pad.has_partners:
            raise Refusal("Nobody has a partner in this game.")
        await request.reply.ask(setup_screens.partners_form(pad))

    @OnClick(PadDo.PARTNERS)
    async def set_partners(self, request: Request, pad_id: int) -> None:
        async with self._editing(request, pad_id) as (pad, notices):
            by_seat = {str(seat): player for seat, player in enumerate(pad.players)}
            sides = [request.answers.chosen(str(side)) for side in range(pad.sides - 1)]
            ticked = [seat for side in sides for seat in side]
            sides.append(tuple(seat for seat in by_seat if seat not in ticked))
            if len({*map(len, sides)}) > 1 or sorted([*ticked, *sides[-1]]) != sorted(by_seat):
                notices.append("The sides must be equal, with nobody on two. They are unchanged.")
            else:
                pad.players = [by_seat[seat] for row in zip(*sides, strict=True) for seat in row]

    @OnClick(PadDo.SIDES)
    async def set_sides(self, request: Request, pad_id: int) -> None:
        async with self._editing(request, pad_id) as (pad, _):
            pad.sides = next((n for n in pad.possible_sides if str(n) == request.choice), pad.sides)

    @OnClick(PadDo.RULES)
    async def set_rules(self, request: Request, pad_id: int) -> None:
        chosen = await rule_sets.marked(self.db, request.place.server_id, request.choice or "")
        async with self._editing(request, pad_id) as (pad, notices):
            if chosen:
                pad.play_by(chosen)
            else:
                notices.append("Those rules have been deleted.")

    @OnClick(PadDo.START)
    async def begin(self, request: Request, pad_id: int) -> None:
        """It counts as started once it is posted, so names that Discord refuses can be changed."""
        async with self.pads.turn(pad_id):
            pad = _unstarted(await self.pads.get(request, pad_id, to_write=True))
            if problem := setup_screens.why_not_ready(pad):
                raise Refusal(problem)
            await request.reply.acknowledge()
            await self.pads.post(request, pad)
        if request.reply.on_private:
            await request.reply.dismiss()

    async def _set_up(self, request: Request, chosen: RuleSet | None) -> None:
        """It starts out like their last game: the same players, sides and rules."""
        book_id, server, person = _book_id(request), request.place.server_id, request.person
        pad = Pad(guild_id=book_id, keeper=person.id, players=[Player(person.name, person.id)])
        kept_from = await self.pads.kept_from(request)
        for last in await self._latest(request, 1, but_in=kept_from):
            hidden = await self.pads.hidden_on(request, last)
            pad.players, pad.sides = last.players, last.sides
            pad.seat([each for each in last.players if each.name and each.key not in hidden])
            key = key_of(last.rules_name or last.preset)
            same = (each for each in await rule_sets.of(self.db, server) if each.key == key)
            chosen = chosen or next(same, None)
        pad.play_by(chosen or await chosen_rules(self.db, server))
        async with self.db.transaction() as tx:
            queries.delete_unstarted(tx, book_id, person.id)
            queries.save(tx, pad, wall_time())
        await self._show(request, pad)

    @asynccontextmanager
    async def _editing(self, request: Request, pad_id: int) -> AsyncIterator[tuple[Pad, list[str]]]:
        notices: list[str] = []
        async with self.pads.turn(pad_id):
            async with self.pads.edit(request, pad_id) as (pad, _):
                yield _unstarted(pad), notices
            await self._show(request, pad, " ".join(notices))

    async def _show(self, request: Request, pad: Pad, notice: str = "") -> None:
        sets = await rule_sets.of(self.db, request.place.server_id)
        earlier = await self._earlier(request)
        await request.reply.show(setup_screens.setup_screen(pad, sets, earlier, notice))

    async def _earlier(self, request: Request) -> list[Pad]:
        """The latest pads that they may write on. Whoever is hidden has no name on them."""
        viewer = await request.viewer()
        out_of_reach = () if request.place.bot_can_post else viewer.unseen
        pads = await self._latest(request, _EARLIER, viewer.moderates, out_of_reach)
        for pad in pads:
            hidden = await self.pads.hidden_on(request, pad)
            pad.players = list(masked(pad.players, hidden))
        return pads

    async def _latest(
        self, request: Request, most: int, also_in: Iterable[int] = (), but_in: Iterable[int] = ()
    ) -> list[Pad]:
        book_id = _book_id(request)
        ids = await queries.latest(self.db, book_id, request.person.id, most, also_in, but_in)
        pads = [await queries.load(self.db.rows, book_id, pad_id) for pad_id in ids]
        return [pad for pad in pads if pad]


def _book_id(request: Request) -> int:
    if request.place.group_id is None:
        raise Refusal(
            "A scorepad is kept where its players can see it. "
            "Use `/scorepad` in a server, a group DM or a chat with a friend."
        )
    return request.place.group_id


def _unstarted(pad: Pad) -> Pad:
    if pad.started:
        raise Refusal("That scorepad has been started. `/scorepad` shows it.")
    return pad
