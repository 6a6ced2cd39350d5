"""This module has a visitor who speaks HTTP as a browser would, and serves the page in the test's own process."""

import asyncio
import json
import re
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from html import unescape

import aiohttp

from bot.config import WebConfig
from bot.web.app import serving as serving_page
from tests.service.club import ManualClock, serving, stored

JSON = {"Accept": "application/json"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Answer:
    status: int
    html: str
    said: str = ""
    refused: bool = False
    path: str = ""
    headers: object = None

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]+>", " ", self.html)).split())

    @property
    def words(self):
        return " ".join(re.findall(r'data-word="(\w+)">\s*<', self.html)).lower()

    def data(self, name):
        return re.search(rf'class="scene[^>]* data-{name}="([^"]*)"', self.html)[1]


class Stream:
    def __init__(self, response):
        self.response = response

    async def next(self):
        """Return the next board, or `closed`, or None once the stream has ended."""
        while event := (await asyncio.wait_for(self.response.content.readuntil(b"\n\n"), 20)).decode():
            if event.startswith("event: closed"):
                return "closed"
            if event.startswith("data: "):
                return Answer(200, **json.loads(event.removeprefix("data: ")))
        return None

    async def until(self, text):
        while text not in (board := await self.next()).text + board.said:
            pass
        return board


class Visitor:
    def __init__(self, session):
        self.session = session
        self.board = None

    async def request(self, method, path, headers=None, **options):
        async with self.session.request(method, path, headers=headers, **options) as response:
            is_json = response.content_type == "application/json" and method != "HEAD"
            body = {"html": ""} | await response.json() if is_json else {"html": await response.text(errors="replace")}
            answer = Answer(response.status, path=response.url.path_qs, headers=response.headers, **body)
        if 'class="scene' in answer.html:
            self.board = answer
        return answer

    async def get(self, path, **headers):
        return await self.request("GET", path, headers)

    async def post(self, path, **fields):
        return await self.request("POST", path, data=fields)

    async def act(self, path, act, **fields):
        """Act on the board that was seen last."""
        seen = {"game": self.board.data("game"), "turn": self.board.data("turn")} if self.board else {}
        return await self.request("POST", path, JSON, data={"act": act, **seen, **fields})

    async def play(self, path, words):
        await self.get(path)
        for word in words.split():
            answer = await self.act(path, "move", word=word)
            assert not answer.refused, answer.said
        return answer

    async def follow(self, path):
        return Stream(await self.session.get(path, headers={"Accept": "text/event-stream"}))

    def cookie(self, name):
        return next((cookie.value for cookie in self.session.cookie_jar if cookie.key == name), None)


class Visitors(AsyncExitStack):
    def __init__(self, address):
        super().__init__()
        self.address = address

    async def new(self, **cookies):
        """Return a visitor who has seen the front page."""
        jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)
        connector = aiohttp.TCPConnector(force_close=True)
        session = aiohttp.ClientSession(self.address, cookie_jar=jar, cookies=cookies, connector=connector)
        visitor = Visitor(await self.enter_async_context(session))
        await visitor.get("/")
        return visitor


class Site(Visitors):
    """This is the page on a real SQLite file. Its clock stands still at noon on the day of the first daily."""

    def __init__(self, path, **settings):
        self.path, self.clock = path, ManualClock()
        self.config = WebConfig(**{"port": free_port(), "guests": True} | settings)
        self._running = AsyncExitStack()
        super().__init__(f"http://127.0.0.1:{self.config.port}")

    async def start(self):
        self.service = await self._running.enter_async_context(serving(self.path, self.clock))
        await self._running.enter_async_context(serving_page(self.service, self.config))

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def pass_time(self, seconds):
        await self.clock.advance(self.service, seconds)

    def stored(self):
        return stored(self.path)


@asynccontextmanager
async def site_at(path, **settings):
    async with Site(path, **settings) as site:
        await site.start()
        try:
            yield site
        finally:
            await site.stop()
