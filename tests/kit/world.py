"""The real bot on SimCord, and people who use it as they would on screen.

This and `frozen` are the only test code that reaches into SimCord's internals, and
SimCord's version is pinned for their sake.
"""

import asyncio
import contextlib
import dataclasses
import functools
import itertools
import json
import pickle
import types
from unittest import mock

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.enums import OverwriteType
from simcord.http import client, router
from simcord.results import InteractionResult

from bot.app import create_bot
from bot.config import Config
from bot.discord_io.wire.faces import NAMES
from bot.model import kinds
from engine.cards import TWO, rank_symbol
from engine.shuffle import shuffled_deck
from tests.kit.frozen import FrozenEnv

BUTTON, MENU, CHANNEL_MENU, TEXT, GALLERY = 2, 3, 8, 10, 12
LINE, RADIO = 4, 21
_FACES = {
    name: "2 (wild) " if rank == TWO else f"{rank_symbol(rank)} " for rank, name in NAMES.items()
}
_MAIN_STYLES = (1, 3)
"""Blurple and green."""

# SimCord polls every 50 ms, which would hold the tests to 17 clicks a second.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
simcord.Env.settle = functools.partialmethod(simcord.Env.settle, idle=0.002)
# It also spends a fifth of the time in `deepcopy`, on payloads that pickle copies far faster.
simcord.components.deepcopy = lambda payload: pickle.loads(pickle.dumps(payload))
simcord.results.deepcopy = simcord.components.deepcopy
simcord.gateway.copy = router.copy = types.SimpleNamespace(deepcopy=simcord.components.deepcopy)


@dataclasses.dataclass
class Call:
    """A request on its way to Discord. Awaiting `send` delivers it."""

    method: str
    path: str
    body: dict
    files: int
    send: object

    @property
    def token(self):
        kind, *rest = self.path.strip("/").split("/")
        return rest[1] if kind in ("interactions", "webhooks") else None

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def size(self):
        """The bytes of its JSON and its files."""
        files = self.send.keywords.get("files") or ()
        return len(self.text.encode()) + sum(len(file.fp.getvalue()) for file in files)

    def refuse(self, status, code):
        client._raise_for(BackendError(status, code, "Injected"))


class Message:
    """A message as it was when looked at."""

    def __init__(self, world, stored):
        self.world, self.stored = world, stored
        self.id, self.channel_id = stored.id, stored.channel_id
        self.private = stored.is_ephemeral
        self.content, self.components = stored.content, stored.components
        self.attachments = list(stored.attachments)
        self.parts = list(walk_components(stored.components))
        self._assert_uncrowded()

    def _assert_uncrowded(self):
        """Every screen that any test looks at: six buttons besides the cards, and one main."""
        buttons = [each for each in self._of(BUTTON) if ":pick:" not in each.get("custom_id", "")]
        labels = [each.get("label") for each in buttons]
        assert len(buttons) <= 6, f"too many buttons: {labels}"
        main = [each["label"] for each in buttons if each["style"] in _MAIN_STYLES]
        assert len(main) <= 1, f"more than one main action: {main} of {labels}"

    def _of(self, kind):
        return [part for part in self.parts if part["type"] == kind]

    @property
    def text(self):
        return self.content or "\n".join(part["content"] for part in self._of(TEXT))

    @property
    def buttons(self):
        """A card face is read as part of its button's label."""
        return [
            button | {"label": _FACES[button["emoji"]["name"]] + (button.get("label") or "×1")}
            if "emoji" in button
            else button
            for button in self._of(BUTTON)
            if not button.get("disabled") and "custom_id" in button
        ]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def picked(self):
        """The labels of the cards that are picked."""
        cards = (button for button in self.buttons if ":pick:" in button["custom_id"])
        return [button["label"] for button in cards if button["style"] == 1]

    @property
    def menus(self):
        return self._of(MENU)

    @property
    def pictures(self):
        return [item for gallery in self._of(GALLERY) for item in gallery["items"]]

    def button(self, label):
        """The button with that label, or else the first whose label starts with it; or None."""
        exact = (b for b in self.buttons if b["label"] == label)
        return next(exact, None) or next(
            (b for b in self.buttons if b["label"].startswith(label)), None
        )

    @property
    def starts_a_turn(self):
        return bool(self.button("Draw")) or "You drew" in self.text

    def menu(self, placeholder):
        return next((m for m in self.menus if m["placeholder"].startswith(placeholder)), None)

    def options(self, placeholder):
        menu = self.menu(placeholder)
        return [option["label"] for option in menu["options"]] if menu else []

    @property
    def notified(self):
        """The ids of the people whose phones this message made ring."""
        return list(self.stored.ping_user_ids)

    def file(self, number=0):
        return self.world.env.backend.cdn.get(self.attachments[number]["url"])

    @functools.cached_property
    def payload(self):
        stored = self.stored
        payload = dict(serializers.message_payload(self.world.env.backend, stored))
        return payload | {"components": self.components, "attachments": self.attachments}

    def __repr__(self):
        return f"<{self.text!r} {self.labels} {[m['placeholder'] for m in self.menus]}>"


def _starting(start, labels):
    """The label that is `start`, or else the first that begins with it."""
    found = [start] if start in labels else [each for each in labels if each.startswith(start)]
    assert found, f"no {start!r} among {list(labels)}"
    return found[0]


class Person:
    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id = actor.id
        world.members[self.id] = actor
        self.own_install = False
        """They use the bot through their own account, in a place that has not added it."""
        self.installer = self.id
        """Whose install that is. A friend presses the messages of someone else's."""

    def at(self, channel):
        """The same person, looking at another channel."""
        return Person(self.world, self.actor, channel)

    def sees(self):
        """Every message of the bot's that this person can see here, oldest first."""
        return self.world.messages(self.channel, self.id)

    @property
    def private(self):
        return [message for message in self.sees() if message.private]

    @property
    def latest(self):
        return self.world.newest(self.channel, self.id, lambda message: message.private)

    @property
    def panel(self):
        """Their newest private message that shows a game, or None."""

        def is_panel(message):
            ids = [part.get("custom_id", "") for part in message.parts]
            marks = ("hf:turn", "hf:history", "hf:next", "hf:rematch", "hf:hand")
            return message.private and any(each.startswith(marks) for each in ids)

        return self.world.newest(self.channel, self.id, is_panel)

    @property
    def table(self):
        return self.world.table(self.channel)

    async def slash(self, name, /, **options):
        """Use a command, and return the newest message it led to."""
        if self.own_install:
            return await self._settled(self.fire_command(name, **options))
        if self.channel.guild is None:
            result = await self.actor.user.slash(name, **options)
        else:
            result = await self.actor.slash(self.channel, name, **options)
        return self._answer(result)

    async def say(self, text="hello", times=1):
        for _ in range(times):
            await self.actor.send(self.channel, text)

    async def press(self, message, label):
        """Press a button, even on an old copy of a message, and return the answer."""
        button = message.button(label)
        assert button, f"no {label!r} on {message}"
        return await self._settled(self.fire(message, button["custom_id"]))

    async def press_in_more(self, message, label):
        return await self.press(await self.press(message, "More"), label)

    async def draw(self):
        """Press Draw, unless it was done for them. Gives their panel."""
        if self.panel.button("Draw"):
            await self.press(self.panel, "Draw")
        return self.panel

    async def choose(self, message, placeholder, label):
        menu = message.menu(placeholder)
        assert menu, f"no {placeholder!r} menu on {message}"
        found = [o for o in menu["options"] if o["label"] == label]
        found = found or [o for o in menu["options"] if o["label"].startswith(label)]
        assert found, f"no {label!r} in {message.options(placeholder)}"
        return await self._settled(self.fire(message, menu["custom_id"], found[0]["value"]))

    async def send_control(self, message, control_id, value=None):
        return await self._settled(self.fire(message, control_id, value))

    @property
    def form(self):
        """The fields of the form that this person's last click opened, by their labels."""
        labels = self.world.last_result[self.id].modal["components"]
        return {each["label"]: each["component"] for each in labels}

    async def fill_in(self, answers):
        """Submit that form. Give a text for its one line, or answers by the start of each label.

        An answer is a text, an option's label, or a list of labels or of people. A field that is
        not named stays as the form had it.
        """
        fields = self.form
        if isinstance(answers, str):
            answers = dict.fromkeys(fields, answers)
        values = {field["custom_id"]: self._as_it_was(field) for field in fields.values()}
        for label, answer in answers.items():
            field = fields[_starting(label, fields)]
            given = answer if isinstance(answer, list) else [answer]
            if "options" in field:
                options = {option["label"]: option["value"] for option in field["options"]}
                given = [options[_starting(each, options)] for each in given]
            values[field["custom_id"]] = [getattr(each, "actor", each) for each in given]
        for field in fields.values():
            if field["type"] in (LINE, RADIO) and (one := values.pop(field["custom_id"])):
                (values[field["custom_id"]],) = one
        result = self.world.last_result[self.id]
        return self._answer(await self.actor.submit_modal(result, values))

    def _as_it_was(self, field):
        if field["type"] == LINE:
            return [field.get("value") or ""]
        members = [self.world.members[int(each["id"])] for each in field.get("default_values", ())]
        return members + [each["value"] for each in field.get("options", ()) if each.get("default")]

    def fire(self, message, control_id, value=None):
        """Send a click without waiting for it, as a quick or doubled tap arrives."""
        data = {"custom_id": control_id, "component_type": BUTTON if value is None else MENU}
        if value is not None:
            data["values"] = [value]
        return self._emit(3, data, message)

    def fire_channel(self, message, control_id, channel):
        """Choose in a menu of channels without waiting."""
        resolved = {}
        interactions.resolve_handle(self.actor, channel, resolved, channel_id=message.channel_id)
        data = {"custom_id": control_id, "component_type": CHANNEL_MENU, "resolved": resolved}
        return self._emit(3, data | {"values": [str(channel.id)]}, message)

    def fire_command(self, name, /, **options):
        """Use a command without waiting for it."""
        command, *path = name.split()
        root = self.world.env.backend.find_command(command, None)
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        given, resolved = interactions.build_options(
            self.actor, name, leaf, options, channel_id=self.channel.id
        )
        data = {"id": root["id"], "name": command, "type": 1, "resolved": resolved}
        return self._emit(2, data | {"options": interactions.nest_options(root, nesting, given)})

    def fire_form(self, message, form, text):
        """Submit a form that was opened from `message`, without waiting for it."""

        def filled(field):
            if field["type"] == LINE:
                return field | {"value": text}
            first = [option["value"] for option in field.get("options", ())[:1]]
            return field | ({"value": first[0]} if field["type"] == RADIO else {"values": first})

        lines = [
            {"type": label["type"], "id": 1, "component": filled(label["component"])}
            for label in form["components"]
        ]
        return self._emit(5, {"custom_id": form["custom_id"], "components": lines}, message)

    def _emit(self, kind, data, message=None):
        backend = self.world.env.backend
        channel_id = message.channel_id if message else self.channel.id
        record, payload = interactions.base_payload(
            backend,
            type=kind,
            channel_id=channel_id,
            guild_id=backend.get_channel(channel_id).guild_id,
            user_id=self.id,
            data=data,
        )
        if self.own_install:
            payload["authorizing_integration_owners"] = {"1": str(self.installer)}
            payload["app_permissions"] = str(discord.Permissions(attach_files=True).value)
            if "guild_id" in payload:
                payload["guild_id"] = str(int(payload["guild_id"]) + 10**6)
            else:
                group = {"id": str(channel_id), "type": 3, "name": "Cousins", "owner_id": "1"}
                payload |= {"context": 2, "channel": group}
        if message:
            record.source_message_id = message.id
            payload["message"] = message.payload
        backend.emit("INTERACTION_CREATE", payload)
        result = InteractionResult(self.world.env, record)
        result.token = record.token
        return result

    async def _settled(self, result):
        await self.world.env.settle()
        return self._answer(result)

    def _answer(self, result):
        assert result.acknowledged
        self.world.last_result[self.id] = result
        self.world.clicks += 1
        answers = [each for each in (result.response, *result.followups) if each]
        return Message(self.world, answers[-1]._message) if answers else None


class World:
    def __init__(self, env, config, guild):
        self.env, self.config, self.guild = env, config, guild
        self.channel = self.guild.create_text_channel("cards")
        self.last_result = {}
        self.members = {}
        self.clicks = 0
        self._numbers = itertools.count()

    @property
    def services(self):
        return self.env.bot.services

    @property
    def daily(self):
        """The Daily Deal's kind, with its `deals` and its `calendar`."""
        return self.services.rooms.kinds["daily"]

    @contextlib.asynccontextmanager
    async def inside_the_bot(self):
        """What the block starts is the bot's work, and is finished when the block ends."""
        with self.env._bot_scope():
            yield
        await self.env.settle()

    async def record_of(self, room):
        """Delivery's record of a room's messages."""
        return await self.services.shown.messages_of(room)

    def person(self, name, *, guild=None, channel=None, user=None, **permissions):
        guild = guild or self.guild
        user = user or self.env.create_user(f"user{next(self._numbers)}", global_name=name)
        roles = []
        if permissions:
            roles = [guild.create_role("staff", permissions=discord.Permissions(**permissions))]
        return Person(self, guild.add_member(user, roles=roles), channel or self.channel)

    def people(self, *names):
        return [self.person(name) for name in names]

    def _stored(self, channel, viewer):
        bot = self.env.backend.bot_user.id
        every = self.env.backend.messages.get(channel.id, {}).values()
        return [m for m in every if m.author_id == bot and m.visible_to(viewer)]

    def messages(self, channel=None, viewer=None):
        stored = self._stored(channel or self.channel, viewer)
        return [Message(self, m) for m in stored if viewer or not m.is_ephemeral]

    def newest(self, channel, viewer, wanted):
        found = (Message(self, m) for m in reversed(self._stored(channel, viewer)))
        return next(filter(wanted, found), None)

    def table(self, channel=None):
        """The newest public message that is not a ping."""
        return self.newest(
            channel or self.channel, None, lambda m: not m.private and not m.text.startswith("<@")
        )

    @property
    def pings(self):
        return [message for message in self.messages() if message.text.startswith("<@")]

    async def room(self, channel=None):
        return next(iter(await self.services.rooms.tables_in((channel or self.channel).id)), None)

    async def restart(self, downtime=0):
        """Stop the bot without `close`, as SimCord does, and start another on its database."""
        bot = create_bot(self.config)
        open_database = bot.services.db.open

        async def after_downtime():
            self.env.backend.advance_clock(downtime)
            await open_database()

        bot.services.db.open = after_downtime
        await self.env.restart_bot(bot)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def delete(self, message):
        self.env.backend.delete_message(message.channel_id, message.id)
        await self.env.settle()

    def thread(self, name="game", parent=None, *, private_to=()):
        """The bot is not told of a private one."""
        private = bool(private_to)
        place, owner = (parent or self.channel).id, self.guild.owner.id
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.env.backend.create_thread(
            place, name, owner, type=kind.value, broadcast=not private
        )
        for person in private_to:
            self.env.backend.add_thread_member(thread.id, person.id)
        return ChannelHandle(self.env, self.guild, thread)

    async def let_bot_into(self, thread):
        """What a mention of the bot does in a private thread."""
        backend = self.env.backend
        backend.emit(
            "THREAD_CREATE", serializers.thread_payload(backend, backend.get_thread(thread.id))
        )
        backend.add_thread_member(thread.id, backend.bot_user.id)
        await self.env.settle()

    async def unlock(self, thread):
        self.env.backend.announce_channel_update(thread.id)
        await self.env.settle()

    def unheard(self):
        """The bot gets no event, as if it had been down at the time."""
        return mock.patch.object(self.env.backend, "subscribers", [])

    async def delete_channel(self, channel, *, unheard=False):
        with self.unheard() if unheard else contextlib.nullcontext():
            self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove_bot(self):
        """Kick the bot from the server, whose channels stay as they are."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()

    async def deny(self, *permissions, channel=None):
        """Deny the bot just these permissions in a channel. With none, it has them all again."""
        backend = self.env.backend
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied)
        backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    async def deny_in_server(self, *permissions):
        """The same as `deny`, but by changing the server's roles."""
        backend = self.env.backend
        granted = discord.Permissions.all()
        granted.update(administrator=False, **dict.fromkeys(permissions, False))
        for role_id in list(backend.get_guild(self.guild.id).roles):
            backend.edit_role(self.guild.id, role_id, {"permissions": granted.value})
        await self.env.settle()

    def commands(self, person):
        """What this person's command list offers: each name with its options."""
        roots = self.env.backend.visible_commands(user_id=person.id, channel_id=person.channel.id)
        leaves = (leaf for root in roots for leaf in interactions.command_leaves(root))
        return {" ".join(path): leaf.get("options") or [] for path, leaf in leaves}

    def is_thinking(self, result):
        """Whether a command's answer is still Discord's "thinking…"."""
        return result._interaction.loading

    @contextlib.contextmanager
    def intercepting(self, line):
        """Pass each request to `await line(call)`, which may delay, refuse or send it."""

        posted = {}

        async def once(real, nonce, *args, **kwargs):
            """Discord answers a post whose nonce it has seen with the first. SimCord does not."""
            if nonce is None or nonce not in posted:
                posted[nonce] = await real(*args, **kwargs)
            return posted[nonce]

        def through(real):
            async def request(transport, route, *args, **kwargs):
                body = kwargs.get("json") or kwargs.get("payload")
                if form := kwargs.get("form") or kwargs.get("multipart"):
                    body, _ = router.parse_form(list(form), [])
                nonce = body.get("nonce") if isinstance(body, dict) else None
                send = functools.partial(once, real, nonce, transport, route, *args, **kwargs)
                files = len(kwargs.get("files") or ())
                return await line(
                    Call(route.method, client._path_of(route.url), body or {}, files, send)
                )

            return request

        with contextlib.ExitStack() as stack:
            for kind in (client.FakeHTTPClient, client.FakeWebhookAdapter):
                stack.enter_context(mock.patch.object(kind, "request", through(kind.request)))
            yield

    async def until(self, happened):
        """Let the bot run until `happened()`, although some of its work is being held up."""
        async with asyncio.timeout(60):
            while not happened():  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    def tick(self, seconds):
        """Move the clock on and ring its timers, without waiting for the bot."""
        self.env.backend.advance_clock(seconds)
        simcord.env._run_due_virtual_callbacks(self.env._settlement_state(), float("inf"))

    def scroll_away(self, keep):
        """Lose all but the last `keep` private and chat messages of each channel."""
        bot = self.env.backend.bot_user.id
        for messages in self.env.backend.messages.values():
            passing = [m.id for m in messages.values() if m.is_ephemeral or m.author_id != bot]
            for message_id in passing[:-keep]:
                del messages[message_id]

    def requests_since(self, mark):
        return self.env.http_requests[mark:]

    def forget(self):
        """Drop SimCord's record of old requests and pictures, which a long run has no room for."""
        backend = self.env.backend
        backend.http_requests.clear()
        backend.transcript.clear()
        shown = {
            a["url"] for ms in backend.messages.values() for m in ms.values() for a in m.attachments
        }
        blobs = backend.cdn._blobs
        for url in blobs.keys() - shown:
            del blobs[url]

    async def start_table(self, host, *others, **options):
        """/play, everyone joins, Start."""
        await host.slash("play", **options)
        for person in others:
            await person.press(person.table, "Join")
        await host.press(host.table, "Start")


@contextlib.contextmanager
def seeded_decks(seed="tests"):
    """Real shuffles come from the system; these come from `seed`."""
    real, numbers = kinds.fresh_deck, itertools.count()
    kinds.fresh_deck = lambda rules: shuffled_deck(rules, f"{seed} {next(numbers)}")
    try:
        yield
    finally:
        kinds.fresh_deck = real


@contextlib.asynccontextmanager
async def running(database, *, frozen=False, **settings):
    """With `frozen`, time passes only in `World.wait`, however slow the machine is."""
    config = Config(database_path=database, **settings)
    if frozen:
        env = FrozenEnv(create_bot(config), settle_timeout=120)
    else:  # Timers nearer than SimCord's patience are waited out in real time, so it stays short.
        env = simcord.Env(create_bot(config), settle_timeout=9)
    await env.start()
    try:
        guild = env.create_guild("Family")
        await env.settle()  # The bot joins before there is a channel, and so posts no welcome.
        yield World(env, config, guild)
    finally:
        await env.shutdown()
    env.raise_errors()
