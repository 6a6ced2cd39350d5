"""This module starts the page, and has guests who speak to it. They are light, so that the server is what is timed."""

import asyncio
import re
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import aiohttp

from benchmarks.drills.common import PAIR

ENDS = dict(zip(("start", "end"), PAIR.split(), strict=True))
CHALLENGE = f"/play?{urlencode(ENDS)}"


class Served(NamedTuple):
    port: int
    process_id: int


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def page_settings(port: int) -> str:
    """Return the config for a page behind a proxy on loopback, so that each guest can have an address."""
    return f'[web]\nport = {port}\npublic_url = "http://127.0.0.1:{port}"\nguests = true\nproxies = ["127.0.0.1"]\n'


@asynccontextmanager
async def running(home: Path, port: int, *arguments: str) -> AsyncIterator[Served]:
    """Run a Python module that prints a line once it listens on the port."""
    with (home / "bot.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, cwd=home, stdout=asyncio.subprocess.PIPE, stderr=log
        )
    try:
        assert process.stdout
        assert await process.stdout.readline(), "the server did not start"
        yield Served(port, process.pid)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


@asynccontextmanager
async def morph_web(home: Path) -> AsyncIterator[Served]:
    (home / "config.toml").write_text(f'{page_settings(port := free_port())}[storage]\npath = "morph.db"\n')
    async with running(home, port, "-m", "bot", "web", "--no-browser") as served:
        yield served


class Browser:
    """A browser is one guest, with an address and a connection of their own."""

    def __init__(self, port: int, number: int) -> None:
        self._port = port
        self._headers = {
            "Host": f"127.0.0.1:{port}",
            "Cookie": f"morph_guest={secrets.token_urlsafe(32)}",
            "X-Forwarded-For": f"198.18.{number // 250}.{number % 250}",
            "Sec-Fetch-Site": "same-origin",
        }
        self._head = "".join(f"{name}: {value}\r\n" for name, value in self._headers.items())
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._streams: list[asyncio.StreamWriter] = []
        self.game, self.turn = "", 0

    def disconnect(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None

    async def request(self, path: str, form: dict[str, str] | None = None, accept: str = "application/json") -> bytes:
        """Return the whole answer, with its headers."""
        if self._connection is None or self._connection[0].at_eof():
            self._connection = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._connection
        writer.write(self._message(path, form, accept))
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", head)
        return head + await reader.readexactly(int(length[1]) if length else 0)

    async def look(self, path: str) -> None:
        self._note(await self.request(path))

    async def move(self, path: str, word: str) -> None:
        answer = await self.request(path, {"act": "move", "word": word, "game": self.game, "turn": str(self.turn)})
        assert answer.endswith(b'"refused":false}'), answer[-300:]
        self._note(answer)

    async def open_room(self) -> str:
        """Make a room with a game in it, and return its path."""
        location = re.search(rb"Location: (\S+)", await self.request("/rooms", {}))
        assert location
        await self.request(f"{location[1].decode()}/new", ENDS)
        return location[1].decode()

    async def follow(self, path: str) -> asyncio.StreamReader:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port, limit=2**20)
        writer.write(self._message(path, None, "text/event-stream"))
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        self._streams.append(writer)  # A writer that is dropped closes its connection.
        return reader

    def _message(self, path: str, form: dict[str, str] | None, accept: str) -> bytes:
        body = urlencode(form or {})
        sized = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        method, sized = ("GET", "") if form is None else ("POST", sized)
        return f"{method} {path} HTTP/1.1\r\n{self._head}Accept: {accept}\r\n{sized}\r\n{body}".encode()

    def _note(self, answer: bytes) -> None:
        if seen := re.search(rb'data-game=\\"(\d*)\\" data-version=\\"\d+\\" data-turn=\\"(\d+)', answer):
            self.game, self.turn = seen[1].decode(), int(seen[2])


class SessionBrowser(Browser):
    """This guest sends their requests with aiohttp's client, and gets the answers without their headers."""

    def __init__(self, session: aiohttp.ClientSession, port: int, number: int) -> None:
        super().__init__(port, number)
        self._session = session

    async def request(self, path: str, form: dict[str, str] | None = None, accept: str = "application/json") -> bytes:
        method, address = "GET" if form is None else "POST", f"http://127.0.0.1:{self._port}{path}"
        async with self._session.request(
            method, address, data=form, headers=self._headers | {"Accept": accept}
        ) as sent:
            return await sent.read()
