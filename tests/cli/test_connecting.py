"""These tests run `run` and `doctor` against a stand-in for Discord's login, on loopback."""

import asyncio
import json
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord.shard import EventItem, EventType

USER = {"id": "900", "username": "Morph", "discriminator": "0", "avatar": None}
APPLICATION = {"name": "Morph", "description": "", "icon": None, "bot_public": True, "verify_key": "", "owner": USER}


class Login(BaseHTTPRequestHandler):
    def do_GET(self):
        token = self.headers["Authorization"].removeprefix("Bot ")
        body = USER | APPLICATION | {"bot_require_code_grant": False, "flags": (token == "with.intent") << 19}
        self.send_response(200 if token.endswith(".intent") else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b"[]")

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def _stand_in(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    Path("config.toml").write_text('[storage]\npath = "morph.db"')
    with HTTPServer(("127.0.0.1", 0), Login) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        yield
        server.shutdown()


@pytest.mark.parametrize(
    ("command", "token", "status", "message"),
    [
        ("run", "", 2, "Reset Token"),
        ("run", "hunter2", 1, "refused the token"),
        ("run", '"hunter2"', 2, "quotation mark"),
        ("doctor", "", 1, "needs a bot token"),
        ("doctor", "hunter2", 1, "refused the token"),
        ("doctor", "without.intent", 1, "Message Content intent is off"),
        ("doctor", "with.intent", 0, "the token works"),
    ],
)
def test_the_token_and_the_intent(morph, monkeypatch, command, token, status, message):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = morph(command)
    assert result.exit_code == status
    assert message in result.output
    assert "hunter2" not in result.output


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_missing_certificates_are_named_with_their_cure(morph, monkeypatch, command):
    async def unverified(*_):
        place = SimpleNamespace(host="127.0.0.1", port=443, is_ssl=True, ssl=True)
        raise aiohttp.ClientConnectorCertificateError(place, ssl.SSLCertVerificationError("no local issuer"))

    monkeypatch.setenv("DISCORD_TOKEN", "with.intent")
    monkeypatch.setattr(discord.http.HTTPClient, "static_login", unverified)
    result = morph(command)
    assert result.exit_code == 1
    assert "Install Certificates.command" in result.output


def test_doctor_finds_a_damaged_database(morph):
    Path("morph.db").write_text("not a database" * 99)
    assert "FAIL  database" in morph("doctor").stderr


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_fatal_disconnect_exits_1_however_long_the_goodbye_takes(morph, monkeypatch, is_slow):
    async def launch_shards(bot):
        closed = discord.ConnectionClosed(None, shard_id=0, code=4010)
        bot._AutoShardedClient__queue.put_nowait(EventItem(EventType.close, None, closed))

    async def close(http, close=discord.http.HTTPClient.close):
        await close(http)
        if is_slow:
            await asyncio.Event().wait()

    monkeypatch.setenv("DISCORD_TOKEN", "with.intent")
    monkeypatch.setattr(discord.AutoShardedClient, "launch_shards", launch_shards)
    monkeypatch.setattr(discord.http.HTTPClient, "close", close)
    monkeypatch.setattr("bot.client._GOODBYE_SECONDS", 0.2)
    result = morph("run")
    assert result.exit_code == 1
    assert "code 4010. Check shard_count" in result.stderr
