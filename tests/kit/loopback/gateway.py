"""The websocket that brings the bot its events."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic

from aiohttp import web

from tests.kit.loopback import payloads
from tests.kit.loopback.payloads import Json
from tests.kit.loopback.places import Place

DISPATCH, HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 0, 1, 2, 10, 11

_Outbox = asyncio.Queue[tuple[float, str, Json]]


class Gateway:
    def __init__(self, places: Mapping[int, Place], delay: float) -> None:
        self.vacant = asyncio.Event()
        """Set while no bot is connected."""
        self.vacant.set()
        self._places = places
        self._delay = delay
        self._outbox: _Outbox | None = None

    def dispatch(self, event: str, data: Json) -> None:
        """With no bot connected the event is lost, as on Discord."""
        if self._outbox:
            self._outbox.put_nowait((monotonic() + self._delay, event, data))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        outbox: _Outbox = asyncio.Queue()
        sending = asyncio.create_task(_send(socket, outbox))
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
                async for frame in socket:
                    op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                    if op == HEARTBEAT:
                        await socket.send_json({"op": HEARTBEAT_ACK})
                    elif op == IDENTIFY:
                        self._outbox = outbox
                        self._welcome(f"ws://{request.host}/gateway")
        finally:
            sending.cancel()
            if self._outbox is outbox:
                self._outbox = None
                self.vacant.set()
        return socket

    def _welcome(self, url: str) -> None:
        guilds = [place.guild for place in self._places.values() if place.bot_in_server]
        ready = {
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": "loopback",
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild)
        self.vacant.clear()


async def _send(socket: web.WebSocketResponse, outbox: _Outbox) -> None:
    sequence = 0
    with suppress(ConnectionError):
        while True:
            due, event, data = await outbox.get()
            await asyncio.sleep(due - monotonic())
            sequence += 1
            await socket.send_json({"op": DISPATCH, "t": event, "s": sequence, "d": data})
