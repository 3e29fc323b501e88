"""The House rules editor's controls, and saving rules by name."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.house_rules import changes, codes, forms, screens
from bot.features.house_rules.card import card
from bot.features.house_rules.controls import HouseDo
from bot.model import names
from bot.model.parts import Screen, lines
from bot.model.place import Venue
from bot.model.room import Room
from bot.model.rule_sets import LONGEST_NAME, MOST_SAVED, PRESET_SETS, RuleSet, key_of
from bot.play import lobby
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import rule_sets
from bot.storage.database import Database
from bot.ui.access import NOT_A_MEMBER
from bot.ui.controls import Do, UnknownControl
from bot.ui.rule_questions import FIRST_ASKED, SETTINGS, TOPICS


@dataclass
class Editor(Feature):
    db: Database
    rooms: Rooms

    @OnClick(Do.HOUSE)
    async def edit(self, request: Request, game_id: int, page: str = "") -> None:
        room = await _lobby(request, game_id)
        if page in TOPICS:
            await request.reply.ask(forms.topic_form(room, page))
        else:
            await self._show(request, room, page)

    @OnClick(HouseDo.SET_RULE)
    async def choose(self, request: Request, game_id: int, name: str) -> None:
        if name not in FIRST_ASKED:
            raise UnknownControl
        if request.choice == screens.TYPE_IT:
            room = await _lobby(request, game_id)
            await request.reply.ask(forms.topic_form(room, SETTINGS[name].topic))
        else:
            await self._change(
                request, game_id, {name: forms.chosen(name, request.choice or "")}, []
            )

    @OnClick(HouseDo.SET_TOPIC)
    async def set_topic(self, request: Request, game_id: int, topic: str) -> None:
        await self._change(request, game_id, *forms.read(topic, request.answers))

    @OnClick(HouseDo.POST_CARD)
    async def post_card(self, request: Request, game_id: int) -> None:
        room = await request.visit(game_id)
        request.actor.seat_in(room)
        await request.reply.send(card(room), public=True)

    @OnClick(HouseDo.ASK_CODE)
    async def ask_code(self, request: Request, game_id: int) -> None:
        await request.reply.ask(forms.code_form(await _lobby(request, game_id)))

    @OnClick(HouseDo.LOAD_CODE)
    async def load_code(self, request: Request, game_id: int) -> None:
        room = await _lobby(request, game_id)
        try:
            carried = codes.read(request.answers.text(forms.CODE))
            async with request.edit(game_id) as edited:
                _require_host(request, edited)
                lobby.adopt(edited, carried.preset, carried.settings)
                edited.rules_name = ""
        except Refusal as refusal:
            await self._show(request, room, screens.LOADING_PAGE, f"⚠️ **Not loaded.** {refusal}")
        else:
            notice = "✅ Loaded. **Save as…** keeps them for this server."
            await self._show(request, edited, notice=notice)

    @OnClick(HouseDo.LOAD_RULES)
    async def load(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            _require_host(request, room)
            chosen = await rule_sets.named(self.db, room.guild_id, request.choice or "")
            lobby.adopt(room, chosen.preset, chosen.settings)
            room.rules_name = chosen.own_name
        await self._show(request, room)

    @OnClick(HouseDo.NAME_RULES)
    async def ask_name(self, request: Request, game_id: int) -> None:
        await request.reply.ask(forms.name_form(await _lobby(request, game_id)))

    @OnClick(HouseDo.SAVE_RULES)
    async def save(self, request: Request, game_id: int) -> None:
        """Also after the game has started, since typing a name can take a while."""
        db, room = self.db, await request.visit(game_id)
        request.actor.seat_in(room)
        guild_id = _server_of(request, room)
        saved = RuleSet.of(room, names.tidy(request.answers.text(forms.NAME)), request.person.id)
        if not 0 < len(saved.name) <= LONGEST_NAME or not saved.key:
            raise Refusal(f"A name needs 1 to {LONGEST_NAME} letters; that has {len(saved.name)}.")
        if saved.is_preset:
            raise Refusal(f"There is already a preset called {saved.key}. Choose another name.")
        async with self.rooms.channel_locks[guild_id]:
            existing = {each.key: each for each in await rule_sets.of(db, guild_id)}
            if old := existing.get(saved.key):
                await self._require_theirs(request, room, old)
            elif len(existing) - len(PRESET_SETS) >= MOST_SAVED:
                raise Refusal(f"This server has {MOST_SAVED} saved rule sets. Delete one first.")
            else:
                await rule_sets.save(db, guild_id, saved)
        if old:
            await request.reply.show(screens.replacing(room, old, saved.name))
        else:
            await self._show_saved(request, room, saved, "Saved as")

    @OnClick(HouseDo.REPLACE_RULES)
    async def replace(self, request: Request, game_id: int, mark: str, spelling: str = "") -> None:
        db, room = self.db, await request.visit(game_id)
        request.actor.seat_in(room)
        guild_id = _server_of(request, room)
        async with self.rooms.channel_locks[guild_id]:
            old = await rule_sets.marked(db, guild_id, mark)
            if old is None:
                raise Refusal("Those rules have been deleted since. Use **Save as…** again.")
            await self._require_theirs(request, room, old)
            typed = unquote(spelling)
            saved = RuleSet.of(
                room, typed if key_of(typed) == old.key else old.name, request.person.id
            )
            await rule_sets.save(db, guild_id, saved)
        await self._show_saved(request, room, saved, "Replaced")

    @OnClick(HouseDo.DELETE_RULES)
    async def delete(self, request: Request, game_id: int) -> None:
        db, room = self.db, await _lobby(request, game_id)
        guild_id = _server_of(request, room)
        chosen = await rule_sets.named(db, guild_id, request.choice or "")
        if chosen not in await self._theirs(request, room):
            raise Refusal(
                "Only their author, or a member with **Manage Server**, can delete those."
            )
        await request.reply.show(screens.deletion(room, chosen))

    @OnClick(HouseDo.DELETE_RULES_NOW)
    async def delete_now(self, request: Request, game_id: int, mark: str) -> None:
        room = await _lobby(request, game_id)
        guild_id = _server_of(request, room)
        notice = "Those rules are already gone."
        for each in await self._theirs(request, room):
            if each.mark == mark:
                await rule_sets.delete(self.db, guild_id, each.key)
                if key_of(room.rules_name) == each.key:
                    async with request.edit(game_id) as room:
                        room.rules_name = ""
                notice = f"Deleted **{names.escaped(each.name)}**."
        await self._show(request, room, screens.LOADING_PAGE, notice)

    async def _change(
        self, request: Request, game_id: int, asked: dict[str, Any], faults: list[str]
    ) -> None:
        """A refused change redraws the page too, so that no menu is left showing it."""
        async with request.edit(game_id) as room:
            _require_host(request, room)
            told = changes.make(room, asked)
        await self._show(request, room, notice=lines(told, *faults))

    async def _show(self, request: Request, room: Room, page: str = "", notice: str = "") -> None:
        if page == screens.LOADING_PAGE:
            every = await rule_sets.of(self.db, room.guild_id)
            screen = screens.loading_page(room, every, await self._theirs(request, room), notice)
        else:
            screen = screens.first_page(room, notice)
        await request.reply.show(screen)

    async def _show_saved(self, request: Request, room: Room, saved: RuleSet, done: str) -> None:
        async with request.edit(room.id) as edited:
            if edited.rules == room.rules:
                edited.rules_name = saved.name
        where = "Pick it under `rules` in `/play` or `/solo`."
        await self._show(
            request, edited, notice=f"✅ {done} **{names.escaped(saved.name)}**. {where}"
        )

    async def _require_theirs(self, request: Request, room: Room, old: RuleSet) -> None:
        if old not in await self._theirs(request, room):
            raise Refusal(
                "Rules of that name are someone else’s, or the server’s default. Choose "
                "another name, or ask a member with **Manage Server**."
            )

    async def _theirs(self, request: Request, room: Room) -> list[RuleSet]:
        """The saved rules this person may replace or delete."""
        default, rights = await rule_sets.default_key(self.db, room.guild_id), request.actor.rights
        return [
            each
            for each in await rule_sets.of(self.db, room.guild_id)
            if not each.is_preset
            and rights.may_replace_rules(each.author, is_default=each.key == default)
        ]

    @OnClick(HouseDo.DEFAULT_RULES)
    async def choose_default(self, request: Request) -> None:
        guild_id = request.managed_server()
        chosen = await rule_sets.named(self.db, guild_id, request.choice or "")
        await rule_sets.set_default(self.db, guild_id, chosen.key)
        await request.go_to(Do.SETTINGS)

    async def server_settings(self, request: Request, guild_id: int) -> Screen:
        default = await rule_sets.default_key(self.db, guild_id)
        return screens.default_setting(await rule_sets.of(self.db, guild_id), default)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        rule_sets.disown(tx, user_id)


async def _lobby(request: Request, game_id: int) -> Room:
    room = await request.visit(game_id)
    _require_host(request, room)
    return room


def _require_host(request: Request, room: Room) -> None:
    if room.game.logs:
        raise Refusal("The rules are fixed once a game starts. `/rules` shows them.")
    request.actor.require_host(room, "change its rules")


def _server_of(request: Request, room: Room) -> int:
    if request.place.venue is Venue.SERVER_WITHOUT_BOT:
        raise Refusal(NOT_A_MEMBER)
    if room.guild_id is None:
        raise Refusal("Rules are saved from the lobby of a server’s table. Use `/play`.")
    return room.guild_id
