"""Discord's HTTP API, as far as the bot uses it, with its delays, limits and deadlines."""

import asyncio
import json
import re
import secrets
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import monotonic

from aiohttp import web

from tests.bot.loopback import payloads
from tests.bot.loopback.gateway import Gateway
from tests.bot.loopback.messages import Channel, Message, Refused
from tests.bot.loopback.payloads import EPHEMERAL, Json

BOT_TOKEN = "loopback.only.no-such-bot-token"
REQUESTS_A_SECOND = 50
TOKEN_LIFE = 15 * 60
NEW_MESSAGE, THINKING, DEFERRED, UPDATE = 4, 5, 6, 7


@dataclass(eq=False)
class Interaction:
    """A command or a click, and what became of it."""

    channel: Channel
    user: Json
    data: Json
    clicked: Message | None
    id: int = field(default_factory=payloads.snowflake)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(160))
    made_at: float = field(default_factory=monotonic)
    expires: float = field(default_factory=lambda: monotonic() + TOKEN_LIFE)
    took: float | None = None
    """Seconds until the bot's first reply reached Discord, even if that was too late."""
    original: Message | None = None
    """The message that its token calls "@original", once it is acknowledged."""
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Set by the first message written through its token. Deferring does not set it."""


@dataclass
class Call:
    path: dict[str, str]
    body: Json
    uploads: list[str]


class Discord:
    def __init__(self, latency: float, deadline: float) -> None:
        """`latency` is a round trip. An interaction must be acknowledged within `deadline`."""
        self.port = 0
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.commands: list[Json] = []
        self.gateway = Gateway(self.channels, latency / 2)
        self.counts: Counter[str] = Counter()
        """Of "requests", "bytes", "limited" (counted toward the limit), "registrations", and
        each error as "HTTP 429"."""
        self.watchers: list[Callable[[Message, Interaction | None], None]] = []
        """Told of each message written, and through whose token."""
        self.held: dict[str, asyncio.Event] = {}
        """By token: its requests take effect, but their replies wait for the event."""
        self._delay, self._deadline = latency / 2, deadline
        self._last_second: deque[float] = deque()

    def add_channel(self) -> Channel:
        """The bot hears of it when it next connects."""
        channel = Channel()
        self.channels[channel.id] = channel
        return channel

    def interact(
        self, channel: Channel, user: Json, data: Json, clicked: Message | None = None
    ) -> Interaction:
        made = Interaction(channel, user, data, clicked)
        self.interactions[made.token] = made
        event = payloads.interaction(made.id, made.token, channel.id, user, data)
        if clicked:
            event["message"] = clicked.payload
        self.gateway.dispatch("INTERACTION_CREATE", event)
        return made

    def application(self) -> web.Application:
        commands, hook = "/applications/{app}/commands", "/webhooks/{app}/{token}"
        routes: list[tuple[str, str, Callable[[Call], object]]] = [
            ("GET", "/users/@me", lambda _: payloads.BOT),
            ("GET", "/oauth2/applications/@me", lambda _: payloads.APPLICATION),
            ("GET", "/gateway/bot", self._where_to_connect),
            ("GET", commands, lambda _: self.commands),
            ("PUT", commands, self._register),
            ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            ("POST", hook, self._post),
            ("PATCH", hook + "/messages/{message}", self._edit),
            ("DELETE", hook + "/messages/{message}", self._delete),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("DELETE", "/channels/{channel}/messages/{message}", self._delete),
        ]
        app = web.Application()
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, act in routes:
            app.router.add_route(method, f"/api{path}", self._endpoint(act))
        return app

    def _endpoint(
        self, act: Callable[[Call], object]
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            try:
                raw = await request.read()
            except ConnectionError:  # The bot was killed half way through sending.
                return web.Response(status=400)
            await asyncio.sleep(self._delay)
            status, reply = self._outcome(request, raw, act)
            self.counts.update(requests=1, bytes=len(raw))
            if status != 200:
                self.counts[f"HTTP {status}"] += 1
            await asyncio.sleep(self._delay)
            if release := self.held.get(request.match_info.get("token", "")):
                await release.wait()
            # discord.py reads JSON only with no charset, and obeys a 429 only if it has a Via.
            headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
            return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)

        return handle

    def _outcome(
        self, request: web.Request, raw: bytes, act: Callable[[Call], object]
    ) -> tuple[int, object]:
        if "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {BOT_TOKEN}":
                return 401, {"message": "401: Unauthorized", "code": 0}
            if wait := self._wait_for_the_limit():
                return 429, {"message": "Rate limited", "retry_after": wait, "global": True}
        try:
            return 200, act(Call(dict(request.match_info), *_parsed(request, raw)))
        except Refused as error:
            return error.status, {"message": "Refused", "code": error.code}

    def _wait_for_the_limit(self) -> float:
        now, recent = monotonic(), self._last_second
        while recent and recent[0] <= now - 1:
            recent.popleft()
        if len(recent) >= REQUESTS_A_SECOND:
            return recent[0] + 1 - now
        recent.append(now)
        self.counts["limited"] += 1
        return 0

    def _where_to_connect(self, _: Call) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return {"url": url, "shards": 1, "session_start_limit": limit}

    def _register(self, call: Call) -> list[Json]:
        self.counts["registrations"] += 1
        owner = {"application_id": str(payloads.APPLICATION_ID)}
        wanted: list[Json] = list(call.body)  # type: ignore[arg-type]
        self.commands = [each | owner | {"id": str(payloads.snowflake())} for each in wanted]
        return self.commands

    def _acknowledge(self, call: Call) -> Json:
        made, kind = self.interactions[call.path["token"]], call.body["type"]
        if made.original:
            raise Refused(400, 40060)
        made.took = made.took or monotonic() - made.made_at
        if monotonic() - made.made_at > self._deadline:
            raise Refused(404, 10062)
        body = call.body.get("data", {})
        if kind in (DEFERRED, UPDATE):
            assert made.clicked
            message = made.clicked if kind == DEFERRED else made.channel.find(made.clicked.id)
        else:
            message = _new_message(made.channel, body, made)
        if kind != DEFERRED:
            self._write(message, body, call.uploads, None if kind == THINKING else made)
        made.original = message
        resource = {"type": kind} | ({} if kind == DEFERRED else {"message": message.payload})
        summary = {"id": str(made.id), "response_message_id": str(message.id)}
        return {"interaction": summary, "resource": resource}

    def _post(self, call: Call) -> Json:
        channel, made = self._reach(call)
        return self._write(_new_message(channel, call.body, made), call.body, call.uploads, made)

    def _edit(self, call: Call) -> Json:
        message, made = self._find(call)
        return self._write(message, call.body, call.uploads, made)

    def _delete(self, call: Call) -> None:
        message, _ = self._find(call)
        del message.channel.messages[message.id]
        if message.viewer is None:
            self.gateway.dispatch("MESSAGE_DELETE", message.payload)

    def _reach(self, call: Call) -> tuple[Channel, Interaction | None]:
        if "channel" in call.path:
            return self.channels[int(call.path["channel"])], None
        made = self.interactions[call.path["token"]]
        if made.original is None:
            raise Refused(404, 10015)
        if monotonic() > made.expires:
            raise Refused(401, 50027)
        return made.channel, made

    def _find(self, call: Call) -> tuple[Message, Interaction | None]:
        channel, made = self._reach(call)
        if made and made.original and call.path["message"] == "@original":
            return channel.find(made.original.id), made
        return channel.find(int(call.path["message"])), made

    def _write(
        self, message: Message, body: Json, uploads: list[str], made: Interaction | None
    ) -> Json:
        event = "MESSAGE_UPDATE" if message.id in message.channel.messages else "MESSAGE_CREATE"
        message.write(body, uploads)
        if message.viewer is None:
            self.gateway.dispatch(event, message.payload)
        for watch in self.watchers:
            watch(message, made)
        if made:
            made.answered.set()
        return message.payload


def _new_message(channel: Channel, body: Json, made: Interaction | None) -> Message:
    private = made and body.get("flags", 0) & EPHEMERAL
    return Message(channel, int(made.user["id"]) if made and private else None)


def _parsed(request: web.Request, raw: bytes) -> tuple[Json, list[str]]:
    """The JSON and the names of the files. aiohttp's own reader would double the server's work."""
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return json.loads(raw or "{}"), []
    body, uploads = {}, []
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if filename := re.search(rb'filename="(.*?)"', headers):
            uploads.append(filename[1].decode())
        else:
            body = json.loads(content)
    return body, uploads


@asynccontextmanager
async def serving(latency: float = 0, deadline: float = float("inf")) -> AsyncIterator[Discord]:
    discord = Discord(latency, deadline)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()
