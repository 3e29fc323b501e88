"""Discord over HTTP, with its delays, its rate limits and the line's mishaps."""

import asyncio
import json
import re
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic
from typing import Any

from aiohttp import web

from tests.kit.loopback.client import Discord
from tests.kit.loopback.line import Call, Fate
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.refusals import Refused

BOT_TOKEN = "loopback.only.no-such-bot-token"
REQUESTS_A_SECOND = 50

Act = Callable[[Call], object]


class _Front:
    def __init__(self, discord: Discord) -> None:
        self._discord = discord
        self._last_second: deque[float] = deque()

    def application(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/gateway", self._discord.gateway.serve)
        app.router.add_get("/attachments/{id}/{name}", self._download)
        for route, (method, path, act) in self._discord.routes.items():
            app.router.add_route(method, f"/api{path}", partial(self._handle, route, act))
        return app

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._discord.files[request.match_info["id"]])

    async def _handle(self, route: str, act: Act, request: web.Request) -> web.Response:
        line, counts = self._discord.line, self._discord.counts
        try:
            raw = await request.read()
        except ConnectionError:  # The bot was killed half way through sending.
            return web.Response(status=400)
        call = Call(route, dict(request.match_info), *_parsed(request, raw))
        fate = line.fate_of(call)
        if fate is Fate.HANGS:
            await asyncio.Event().wait()
        await asyncio.sleep(line.one_way + len(raw) / line.bytes_a_second)
        bucket = self._discord.buckets.draw(call)
        limits = bucket.headers if bucket else {}
        if bucket and bucket.left < 0:
            status, reply = _too_many(bucket.reset_after, everywhere=False)
        else:
            status, reply = (502, {}) if fate is Fate.FAILS else self._outcome(request, call, act)
        counts.update({"requests": 1, route: 1, "bytes": len(raw)})
        if status != 200:
            counts[f"HTTP {status}"] += 1
            self._discord.refused.append((call, reply.get("code", status)))
        body = json.dumps(reply).encode()

        await asyncio.sleep(line.one_way)
        if release := line.held.get(call.path.get("token", "")):
            await release.wait()
        if fate is Fate.REPLY_HANGS:
            await asyncio.Event().wait()
        if fate is Fate.REPLY_CUT_OFF and request.transport:
            request.transport.abort()
        if fate in (Fate.FAILS, Fate.REPLY_FAILS):
            return web.Response(status=502, text="Bad Gateway")
        # discord.py reads JSON only with no charset, and obeys a 429 only if it has a Via.
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        if fate is Fate.BODY_HANGS:
            await web.StreamResponse(status=status, headers=headers | limits).prepare(request)
            await asyncio.Event().wait()
        return web.Response(status=status, body=body, headers=headers | limits)

    def _outcome(self, request: web.Request, call: Call, act: Act) -> tuple[int, Any]:
        if "token" not in call.path:
            if request.headers.get("Authorization") != f"Bot {BOT_TOKEN}":
                return 401, {"message": "401: Unauthorized", "code": 0}
            if wait := self._wait_for_the_limit():
                return _too_many(wait, everywhere=True)
        try:
            return 200, act(call)
        except Refused as error:
            self._discord.counts[f"code {error.code}"] += 1
            return error.status, error.reply

    def _wait_for_the_limit(self) -> float:
        now, recent = monotonic(), self._last_second
        while recent and recent[0] <= now - 1:
            recent.popleft()
        if len(recent) >= REQUESTS_A_SECOND:
            return recent[0] + 1 - now
        recent.append(now)
        self._discord.counts["limited"] += 1
        return 0


def _too_many(wait: float, *, everywhere: bool) -> tuple[int, Any]:
    return 429, {"message": "Rate limited", "retry_after": wait, "global": everywhere}


def _parsed(request: web.Request, raw: bytes) -> tuple[Json, dict[str, int]]:
    """The JSON and the sizes of the files. aiohttp's own reader would double the server's work."""
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return json.loads(raw or "{}"), {}
    body, uploads = {}, {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if filename := re.search(rb'filename="(.*?)"', headers):
            uploads[filename[1].decode()] = len(content.removesuffix(b"\r\n"))
        else:
            body = json.loads(content)
    return body, uploads


@asynccontextmanager
async def serving(latency: float = 0, deadline: float = float("inf")) -> AsyncIterator[Discord]:
    discord = Discord(latency, deadline)
    runner = web.AppRunner(_Front(discord).application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()
