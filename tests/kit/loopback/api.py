"""What each of the bot's requests does to Discord."""

from collections import Counter
from collections.abc import Callable

from tests.kit.loopback import commands, payloads
from tests.kit.loopback.buckets import Buckets
from tests.kit.loopback.clock import Clock
from tests.kit.loopback.commands import SERVER_INSTALL, USER_INSTALL
from tests.kit.loopback.gateway import Gateway
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.line import Call, Line
from tests.kit.loopback.messages import Channel, Message, emojis_in
from tests.kit.loopback.payloads import ATTACH_FILES, EPHEMERAL, LOADING, READ_HISTORY, Json
from tests.kit.loopback.places import Kind
from tests.kit.loopback.refusals import Refused, invalid

NEW_MESSAGE, THINKING, DEFERRED, UPDATE, FORM = 4, 5, 6, 7, 9
HOUR = 3600
LATE_EDITS = 3
"""Allowed to a message over an hour old. Discord does not say how many."""


class Api:
    """The bot's side. `Discord` adds the people's."""

    def __init__(self, latency: float, deadline: float) -> None:
        """`latency` is a round trip. An interaction must be acknowledged within `deadline`."""
        self.port = 0
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.installed_by: set[int] = set()
        self.dms: dict[int, Channel] = {}
        """Each person's DM with the bot, once it has opened one."""
        self.commands: list[Json] = []
        self.emojis: list[Json] = []
        self.gateway = Gateway(self.channels, latency / 2)
        self.line = Line(latency / 2)
        self.buckets = Buckets()
        self.clock = Clock()
        self.refused: list[tuple[Call, int]] = []
        """Each with its error code, or else its HTTP status."""
        self.counts: Counter[str] = Counter()
        """Of "requests", "bytes", "limited" (counted toward the limit), "registrations", each
        route, and each error as "HTTP 429" and "code 30046"."""
        self.watchers: list[Callable[[Message, Interaction | None], None]] = []
        """Told of each message written, and through whose token."""
        self.files: dict[str, bytes] = {}
        """What people have uploaded, by the attachment's id."""
        self.user_installs = True
        """The switch on the application's Installation page."""
        self.portal: Json = {}
        """Fields of the application that its owner has changed in the Developer Portal."""
        self.keeps_attachments = True
        """Unsettled: whether an edit may keep a file by listing its id."""
        self.reaches_clicked_by_id = True
        """Unsettled: whether a token reaches the clicked message other than as "@original"."""
        self.edits_replies_by_channel = True
        """Unsettled: whether the channel route may edit an interaction's public reply."""
        self.adds_pictures = True
        """Unsettled: whether an edit may give a picture to a message that had none."""
        self.backdated_by = 0.0
        """New messages are this many seconds old already."""
        self._deadline = deadline

    @property
    def routes(self) -> dict[str, tuple[str, str, Callable[[Call], object]]]:
        """By the name that a `Call` carries."""
        listed, hook = "/applications/{app}/commands", "/webhooks/{app}/{token}"
        posts, one = "/channels/{channel}/messages", "/messages/{message}"
        return {
            "user": ("GET", "/users/@me", lambda _: payloads.BOT),
            "application": ("GET", "/oauth2/applications/@me", self._application),
            "gateway": ("GET", "/gateway/bot", self._where_to_connect),
            "commands": ("GET", listed, lambda _: self.commands),
            "register": ("PUT", listed, self._register),
            "emojis": ("GET", "/applications/{app}/emojis", lambda _: {"items": self.emojis}),
            "add emoji": ("POST", "/applications/{app}/emojis", self._add_emoji),
            "callback": ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            "follow-up": ("POST", hook, self._follow_up),
            "token get": ("GET", hook + one, self._get),
            "token edit": ("PATCH", hook + one, self._edit),
            "token delete": ("DELETE", hook + one, self._delete),
            "open dm": ("POST", "/users/@me/channels", self._open_dm),
            "post": ("POST", posts, self._post),
            "get": ("GET", posts + "/{message}", self._get),
            "edit": ("PATCH", posts + "/{message}", self._edit),
            "delete": ("DELETE", posts + "/{message}", self._delete),
        }

    @property
    def _installs(self) -> list[int]:
        return [SERVER_INSTALL, USER_INSTALL] if self.user_installs else [SERVER_INSTALL]

    def _application(self, _: Call) -> Json:
        config: Json = {str(install): {} for install in self._installs}
        return payloads.APPLICATION | {"integration_types_config": config} | self.portal

    def _where_to_connect(self, _: Call) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return {"url": url, "shards": 1, "session_start_limit": limit}

    def _register(self, call: Call) -> list[Json]:
        wanted: list[Json] = list(call.body)  # type: ignore[arg-type]
        self.commands = [commands.registered(each, self._installs) for each in wanted]
        self.counts["registrations"] += 1
        return self.commands

    def _add_emoji(self, call: Call) -> Json:
        if any(emoji["name"] == call.body["name"] for emoji in self.emojis):
            raise invalid("name", "An emoji of that name exists already")
        self.emojis.append({"id": str(payloads.snowflake()), "name": call.body["name"]})
        return self.emojis[-1]

    def _acknowledge(self, call: Call) -> Json:
        made, kind = self.interactions[call.path["token"]], call.body["type"]
        if made.acknowledged:
            raise Refused(40060)
        took = self.clock.now() - made.made_at
        if took > self._deadline:
            made.took = made.took or took
            raise Refused(10062)
        body, message = call.body.get("data") or {}, None
        if kind in (DEFERRED, UPDATE):
            if made.clicked is None:
                raise invalid("type", "Only a click has a message to update")
            message = made.clicked
            if kind == UPDATE:
                self._write(made.channel.find(message.id), body, call, made)
        elif kind == FORM:
            made.form = body
            made.answered.set()
        else:
            message = self._new_message(made.channel, body, made)
            if kind == THINKING:  # Of its flags, only the ephemeral one counts.
                message.flags = LOADING
                message.show()
            else:
                self._write(message, body, call, made)
        made.took, made.acknowledged, made.original = took, True, message

        summary: Json = {"id": str(made.id), "type": made.metadata["type"]}
        resource: Json = {"type": kind}
        if message:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = kind == THINKING
            summary["response_message_ephemeral"] = message.viewer is not None
        if message and kind in (NEW_MESSAGE, UPDATE):
            resource["message"] = message.payload
        return {"interaction": summary, "resource": resource}

    def _follow_up(self, call: Call) -> Json:
        """It has no nonce, so one that is sent twice is shown twice."""
        made = self.interactions[call.path["token"]]
        made.require_live_token()
        if made.original and made.original.flags & LOADING:
            return self._write(made.original, call.body, call, made)
        made.require_a_follow_up_left()
        message = self._new_message(made.channel, call.body, made)
        written = self._write(message, call.body, call, made)
        made.follow_ups.append(message)
        return written

    def _open_dm(self, call: Call) -> Json:
        user_id = int(call.body["recipient_id"])
        if user_id not in self.dms:
            self.dms[user_id] = dm = Channel(Kind.BOT_DM)
            self.channels[dm.id] = dm
        return self.dms[user_id].channel | {"recipients": [payloads.user(user_id, "Someone")]}

    def _takes_dms(self, user_id: int) -> bool:
        servers = (each for each in self.channels.values() if each.bot_in_server)
        return user_id in self.installed_by or any(user_id in each.people for each in servers)

    def _post(self, call: Call) -> Json:
        channel, nonce = self._channel(call), call.body.get("nonce")
        if any(dm is channel and not self._takes_dms(who) for who, dm in self.dms.items()):
            raise Refused(50278)
        channel.require(channel.to_post)
        if len(str(nonce)) > 25:
            raise invalid("nonce", "Must be 25 or fewer in length")
        if call.body.get("enforce_nonce") and nonce in channel.by_nonce:
            return channel.by_nonce[nonce].payload
        message = self._new_message(channel, call.body, None)
        written = self._write(message, call.body, call, None)
        if nonce is not None:
            channel.by_nonce[nonce] = message
        return written

    def _get(self, call: Call) -> Json:
        message, made = self._find(call)
        if made is None:
            message.channel.require(READ_HISTORY)
        return message.payload

    def _edit(self, call: Call) -> Json:
        message, made = self._find(call)
        if message.origin and made is None and not self.edits_replies_by_channel:
            raise invalid("message", "A reply is edited through its token")
        if call.uploads and not message.files and not self.adds_pictures:
            raise invalid("components", "The referenced attachment was not found")
        if payloads.age(message.id) > HOUR:
            if message.late_edits >= LATE_EDITS:
                raise Refused(30046, retry_after=5.0, **{"global": False})
            message.late_edits += 1
        return self._write(message, call.body, call, made)

    def _delete(self, call: Call) -> None:
        message, _ = self._find(call)
        del message.channel.messages[message.id]
        self._announce("MESSAGE_DELETE", message)

    def _channel(self, call: Call) -> Channel:
        channel = self.channels.get(int(call.path["channel"]))
        if channel is None:
            raise Refused(10003)
        channel.require(ATTACH_FILES if call.uploads else 0)
        return channel

    def _find(self, call: Call) -> tuple[Message, Interaction | None]:
        if "token" in call.path:
            made = self.interactions[call.path["token"]]
            made.require_live_token()
            return made.find(call.path["message"], clicked_by_id=self.reaches_clicked_by_id), made
        message = self._channel(call).find(int(call.path["message"]))
        if message.viewer is not None:
            raise Refused(10008)
        return message, None

    def _new_message(self, channel: Channel, body: Json, made: Interaction | None) -> Message:
        private = body.get("flags", 0) & EPHEMERAL or channel.forces_private
        viewer = int(made.user["id"]) if made and private else None
        origin = made.metadata if made else None
        return Message(channel, viewer, payloads.snowflake(self.backdated_by), origin)

    def _write(self, message: Message, body: Json, call: Call, made: Interaction | None) -> Json:
        listed = body.get("attachments", ())
        if not self.keeps_attachments and len(listed) > len(call.uploads):
            raise invalid("attachments", "The referenced attachment was not found")
        if emojis_in(body.get("components") or []) - {emoji["id"] for emoji in self.emojis}:
            raise invalid("components", "Invalid emoji")
        event = "MESSAGE_UPDATE" if message.id in message.channel.messages else "MESSAGE_CREATE"
        message.write(body, call.uploads)
        self._announce(event, message)
        for watch in self.watchers:
            watch(message, made)
        if made:
            made.answered.set()
        return message.payload

    def _announce(self, event: str, message: Message) -> None:
        """The bot asks for the messages of servers, and not of DMs."""
        if message.viewer is None and message.channel.guild_id and message.channel.open_to_bot:
            self.gateway.dispatch(event, message.payload)
