"""These drills check that the page is whole, weigh a visit, and count its moves a second."""

import asyncio
import itertools
import random
import re
import shutil
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlencode

import aiohttp

from benchmarks.drills.browsers import CHALLENGE, Browser, SessionBrowser, free_port, morph_web, running
from benchmarks.drills.common import LOOP
from bot.api import Dictionary
from bot.game import dailies
from bot.game.calendar import number_on

_GAMES = 1000
_PLAYERS = 50
_TURNS = 5
_MOVES_EACH = 2
_MOVES = _MOVES_EACH * (_TURNS + 1)  # One more turn comes first, which starts the games and is not timed.


async def page_tour(home: Path) -> str:
    """Show that an installed Morph has all the templates and files of its page."""
    async with morph_web(home) as served:
        guest = Browser(served.port, 0)
        await guest.move(CHALLENGE, LOOP[0])
        await guest.request("/daily/climb", {"act": "open"})
        waiting = ["/", "/daily", "/daily/climb", "/play", "/stats", "/archive", "/privacy", await guest.open_room()]
        for path in waiting:
            answer = await guest.request(path, accept="text/html")
            assert answer.startswith(b"HTTP/1.1 200"), path
            whole = re.findall(rb'"(/static/[^"]+|/manifest[^"]+)"', answer)
            beside = re.findall(rb'(?:url\(|from )"(?:\./)?([\w.-]+)"', answer)
            named = [name.decode() for name in whole] + [
                f"{path.rpartition('/')[0]}/{name.decode()}" for name in beside
            ]
            waiting += [name for name in dict.fromkeys(named) if name not in waiting]
    assert any(path.endswith(".woff2") for path in waiting)
    return f"a move, and {len(waiting)} pages and files"


async def page_weight(home: Path) -> str:
    """Count the bytes that Chromium receives for `/daily`, with headers. Its cache is empty, and then full."""
    from playwright.async_api import async_playwright  # The other drills run where it is not installed.

    async with morph_web(home) as served, async_playwright() as playwright:
        page = await (await playwright.chromium.launch(executable_path=shutil.which("chromium"))).new_page()
        network, received, visits = await page.context.new_cdp_session(page), list[int](), []
        await network.send("Network.enable")
        network.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
        for query in ("", "?number=300"):
            await page.goto(f"http://127.0.0.1:{served.port}/daily{query}", wait_until="networkidle")
            visits.append(sum(received) / 1000)
            received.clear()
    return f"{visits[0]:.0f} kB on a first visit, and {visits[1]:.1f} kB for another day's puzzle"


async def page_load(home: Path) -> str:
    """Play 1,000 games, 50 at any moment, in turns with a handler that only saves each word and answers.

    Games of one challenge all have the same words, as in the bot's `load` drill. The others gain less from caches.

    The guests share the machine with the servers. So it is done with aiohttp's client, and again with bare sockets,
    which take less of it and let the saving handler run faster.
    """
    port, script = free_port(), str(Path(__file__).parents[1] / "standin/saving_page.py")
    figures, numbers = [], itertools.count()
    async with (
        morph_web(home) as morph,
        running(home, port, script, str(port)),
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session,
    ):
        clients: dict[str, Callable[[int, int], Browser]] = {
            "aiohttp's client": partial(SessionBrowser, session),
            "bare sockets": Browser,
        }
        kinds = {
            "one challenge": [_Game(CHALLENGE, list(itertools.islice(itertools.cycle(LOOP), _MOVES)))] * _GAMES,
            "the daily": _daily_games(),
            "practice": await _practice_games(morph.port),
        }
        for (client, guest_of), (kind, games) in itertools.product(clients.items(), kinds.items()):
            sides = [[guest_of(each, next(numbers)) for _ in games] for each in (port, morph.port)]
            rates = [[await _rate(guests, games, turn) for guests in sides] for turn in range(_TURNS + 1)][1:]
            ratios = sorted(own / bare for bare, own in rates)
            figures.append(
                f"{kind} with {client}: {median(own for _, own in rates):.0f} moves a second, "
                f"{median(ratios):.2f} of the saving handler's rate ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )
            for guest in itertools.chain(*sides):
                guest.disconnect()
    return "; ".join(figures)


class _Game(NamedTuple):
    path: str
    words: list[str]


async def _practice_games(port: int) -> list[_Game]:
    """Return games that each have their own two ends. Morph refuses a pair that would give a daily away."""
    words, choices, games = Dictionary.bundled(), random.Random(1), list[_Game]()
    while len(games) < _GAMES:
        start, end = (_wander(words, LOOP[0], "", choices)[-1] for _ in range(2))
        path = f"/play?{urlencode({'start': start, 'end': end})}"
        guest = Browser(port, len(games))
        if (await guest.request(path)).startswith(b"HTTP/1.1 200"):
            games.append(_Game(path, _wander(words, start, end, choices)))
        guest.disconnect()
    return games


def _daily_games() -> list[_Game]:
    number = number_on(datetime.now(UTC).date())
    today, words, choices = dailies.ladder(number), Dictionary.bundled(), random.Random(1)
    assert today, "the table of dailies has run out"
    path, start, end = f"/daily?number={number}", today.puzzle.start, today.puzzle.end
    return [_Game(path, _wander(words, start, end, choices, today.rules)) for _ in range(_GAMES)]


def _wander(words: Dictionary, start: str, end: str, choices: random.Random, rules: str = "classic") -> list[str]:
    """Return random moves that never reach the end, so that no two games are alike and none is won."""
    moves = [start]
    for _ in range(_MOVES):
        moves.append(choices.choice([word for word in words.neighbours(moves[-1], rules=rules) if word != end]))
    return moves[1:]


async def _rate(guests: list[Browser], games: list[_Game], turn: int) -> float:
    waiting = zip(guests, games, strict=True)

    async def player() -> None:
        for guest, game in waiting:
            for word in game.words[_MOVES_EACH * turn : _MOVES_EACH * (turn + 1)]:
                await guest.move(game.path, word)

    began = time.perf_counter()
    await asyncio.gather(*(player() for _ in range(_PLAYERS)))
    return _MOVES_EACH * len(guests) / (time.perf_counter() - began)
