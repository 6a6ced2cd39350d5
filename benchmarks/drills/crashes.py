"""These drills kill Morph with SIGKILL, during play in every mode and during an upgrade."""

import asyncio
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.drills.browsers import CHALLENGE, Browser, free_port, page_settings
from benchmarks.drills.common import LOOP, PAIR, random_words, ready, run_morph, stored_games
from benchmarks.seeding import copy_game
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import OWNER_ID, Channel
from bot.api import Dictionary
from bot.game.modes import MODES, daily_modes

_KILLS = 6
_GAMES_PER_MODE = 3
_RELEASED = Path(__file__).parents[2] / "tests/released/60765af.sqlite"
_WORDS = Dictionary.bundled()


class _Player:
    """A player plays one mode in a channel of their own, and goes on each time from what was stored."""

    def __init__(self, discord: Standin, channel: Channel, mode: str) -> None:
        self._discord = discord
        self._channel = channel
        self.mode = mode
        self.id = channel.id
        self.acknowledged = 0
        self._started = 0

    def live_game(self, games: list[Any]) -> Any:
        return next((game for game in games if game["starter_id"] == str(self.id) and game["status"] == "active"), None)

    async def start(self) -> None:
        if calendar := daily_modes().get(MODES[self.mode]):
            number = 1 + self._started  # A finished daily does not open again.
            await self._discord.slash(self._channel, self.id, "daily", number=number, game=calendar.name)
            self._started += 1
            return
        command = {
            "channel": f"morph {PAIR}",
            "race": f"race {PAIR} 0",
            "climb": "climb expert",
            "endless": "endless cold",
        }
        await self._discord.ask(self._channel, f"!{command.get(self.mode, f'{self.mode} {PAIR}')}", self.id)

    async def play(self, game: Any) -> None:
        played = [move["word"] for ladder in game["ladders"] for move in ladder["moves"]]
        while word := self._next_word(game, played):
            if MODES[self.mode].players.secret:
                answer = await self._discord.slash(self._channel, self.id, "move", word=word)
            else:
                answer = await self._discord.ask(self._channel, word, self.id)
            assert answer.startswith(("✅", "🆕", "🏆")), f"{self.mode}: {word} got {answer!r}"
            self.acknowledged += 1
            played.append(word)

    def _next_word(self, game: Any, played: list[str]) -> str | None:
        if "route" in game:
            rungs = zip(game["route"], game["details"]["clues"], strict=True)
            return next((word for word, clue in rungs if clue and word not in played), None)
        if self.mode == "endless":
            run, graph = [game["start"], *played], _WORDS.source(4).graph

            def onward(word: str) -> list[str]:
                return [each for each in graph.neighbours(word) if each not in run and not graph.rare_among([each])]

            return max((word for word in onward(run[-1]) if onward(word)), key=lambda w: len(onward(w)), default=None)
        loop = ("calm", "palm") if self.mode == "daily" else LOOP
        return loop[len(played) % len(loop)]


class _PagePlayer:
    """A guest plays on the page, going on each time from the board that Morph shows."""

    def __init__(self, guest: Browser, path: str, loop: tuple[str, ...]) -> None:
        self._guest = guest
        self._path = path
        self._loop = loop
        self._stored = 0
        self.acknowledged = 0

    async def resume(self) -> None:
        """Check that every move which was shown as accepted is on the board."""
        self._guest.disconnect()
        await self._guest.look(self._path)
        assert self._guest.turn >= self._stored + self.acknowledged, f"{self._path} lost a move"
        self._stored, self.acknowledged = self._guest.turn, 0

    async def play(self) -> None:
        while True:
            await self._guest.move(self._path, self._loop[self._guest.turn % len(self._loop)])
            self.acknowledged += 1


async def _page_players(port: int) -> list[_PagePlayer]:
    alone, daily, host = (Browser(port, number) for number in range(3))
    return [
        _PagePlayer(alone, CHALLENGE, LOOP),
        _PagePlayer(daily, "/daily?number=1", ("calm", "palm")),
        _PagePlayer(host, await host.open_room(), LOOP),
    ]


async def crash(home: Path) -> str:
    """Check that every acknowledged move survives a kill while a list is loading, and that play goes on."""
    rng, words, total = Random(1), random_words(200_000), Counter[str]()
    async with Standin(2, _GAMES_PER_MODE * len(MODES)) as discord:
        modes = [*MODES] * _GAMES_PER_MODE
        players = [_Player(discord, channel, mode) for channel, mode in zip(discord.channels, modes, strict=False)]
        port, guests, on_page = free_port(), list[_PagePlayer](), 0
        for _ in range(_KILLS):
            bot = await run_morph(discord, home, page_settings(port))
            await ready(discord)
            guests = guests or await _page_players(port)
            for guest in guests:
                await guest.resume()
            await _endings_told(home)
            games = stored_games(home)
            for player in players:
                if not player.live_game(games):
                    await player.start()
            games, enough = stored_games(home), rng.randrange(20, 200)
            before = _moves_by_player(games)
            tasks = [asyncio.create_task(player.play(player.live_game(games))) for player in players]
            tasks += [asyncio.create_task(guest.play()) for guest in guests]
            loading = asyncio.create_task(discord.ask(discord.channels[-1], "!dictionary load", OWNER_ID, words))
            while sum(each.acknowledged for each in players) < enough or not all(each.acknowledged for each in guests):
                for task in (await asyncio.wait(tasks, timeout=0.001))[0]:
                    task.result()
            bot.kill()
            for waiting in (*tasks, loading):
                waiting.cancel()
            await bot.wait()
            on_page += sum(guest.acknowledged for guest in guests)
            stored = _moves_by_player(stored_games(home)) - before
            for player in players:
                assert stored[player.id] >= player.acknowledged, f"{player.mode} lost a move"
                total[player.mode] += player.acknowledged
                player.acknowledged = 0
        await run_morph(discord, home, page_settings(port))
        await ready(discord)
        for guest in guests:
            await guest.resume()
    assert _contents(home / "morph.db")[0] == "ok"
    assert all(total.values()), total
    moves = f"{total.total()} acknowledged moves in {len(total)} modes on Discord, and {on_page} on the page"
    return f"{_KILLS} kills lost none of {moves}"


async def _endings_told(home: Path) -> None:
    """Wait for the endings that are posted after a restart, which would be taken for answers to moves."""
    async with asyncio.timeout(30):
        while not all(game["announced"] for game in stored_games(home)):
            await asyncio.sleep(0.1)


def _moves_by_player(games: list[Any]) -> Counter[int]:
    return Counter(int(move["player_id"]) for game in games for ladder in game["ladders"] for move in ladder["moves"])


async def upgrade(home: Path) -> str:
    """Check that a kill at any moment of a migration leaves the whole old database or the whole new one."""
    old, database, formats = home / "old.db", home / "morph.db", Counter[int]()
    shutil.copy(_RELEASED, old)
    copy_game(old, 30_000)
    _, _, rows = _contents(old)
    async with Standin() as discord:
        took = 0.0
        for share in (None, 0.1, 0.3, 0.5, 0.7, 0.9, 1.2):
            for leftover in home.glob("morph.db*"):
                leftover.unlink()
            shutil.copy(old, database)
            bot = await run_morph(discord, home)
            while not any(home.glob("morph.db.format*.bak")):
                await asyncio.sleep(0.002)
            began = time.perf_counter()
            if share is None:  # The first run is not cut short, so it shows how long a migration takes.
                while "Opened" not in (home / "bot.log").read_text():
                    await asyncio.sleep(0.002)
                took = time.perf_counter() - began
            await asyncio.sleep(took * (share or 0))
            bot.kill()
            await bot.wait()
            integrity, version, found = _contents(database)
            assert (integrity, found) == ("ok", rows)
            formats[version] += 1
            if share == 0.5:
                bot = await run_morph(discord, home)
                await ready(discord)
                bot.kill()
                await bot.wait()
                assert _contents(database)[::2] == ("ok", rows)
    assert len(formats) == 2, "no kill landed within the migration"
    return f"{formats.total()} kills left the old format {formats[min(formats)]} times, else the new; no row lost"


def _contents(database: Path) -> tuple[str, int, list[int]]:
    with closing(sqlite3.connect(database)) as db:
        (integrity,), (version,) = (
            db.execute(f"PRAGMA {name}").fetchone() for name in ("integrity_check", "user_version")
        )
        counts = [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("games", "ladders", "moves")]
    return integrity, version, counts
