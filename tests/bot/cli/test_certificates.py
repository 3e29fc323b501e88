"""Whom `handfoot run` trusts, tried on a TLS server on loopback."""

import shutil
import ssl
import subprocess

import aiohttp
import certifi
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord import http

from bot.app import HandFootBot

REQUEST = http.HTTPClient.request
MAKE_A_CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=loopback"
    " -addext subjectAltName=IP:127.0.0.1"
)


async def answer(request):
    if request.path != "/gateway":
        return web.Response(body=b"{}", content_type="application/json")
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.close()
    return socket


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
@pytest.mark.parametrize("known_to", ["the system", "certifi", "neither"])
def test_requests_and_the_gateway_trust_the_system_and_certifi(handfoot, monkeypatch, known_to):
    subprocess.run(MAKE_A_CERTIFICATE.split(), check=True, capture_output=True)
    if known_to == "certifi":
        monkeypatch.setattr(certifi, "where", lambda: "cert.pem")
    elif known_to == "the system":
        monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
    reached = []

    async def start(bot, token):
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain("cert.pem", "key.pem")
        app = web.Application()
        app.router.add_get("/{any:.*}", answer)
        server = Server(app, host="127.0.0.1")
        await server.start_server(ssl=tls)
        monkeypatch.setattr(http.Route, "BASE", str(server.make_url("/api")))
        try:
            await bot.http.static_login(token)
            reached.append("requests")
            socket = await bot.http.ws_connect(str(server.make_url("/gateway")))
            await socket.close()
            reached.append("gateway")
        finally:
            await server.close()

    monkeypatch.setattr(http.HTTPClient, "request", REQUEST)
    monkeypatch.setattr(HandFootBot, "start", start)
    result = handfoot("run")

    if known_to == "neither":
        assert aiohttp.ClientConnectorCertificateError.__name__ in result.stderr
        assert (result.exit_code, reached) == (1, [])
    else:
        assert (result.exit_code, reached) == (0, ["requests", "gateway"])
