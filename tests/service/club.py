"""These helpers run the service on a real SQLite file with no Discord, for the members of one server."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bot.config import Config, GameConfig, StorageConfig
from bot.game.model import Actor
from bot.game.modes import DAILY, MODES
from bot.game.places import Direct, Member, Server
from bot.game.requests import Request
from bot.service.app import Service
from bot.service.clock import Clock
from bot.service.words.uploads import Upload
from bot.store import games
from bot.store.export import export
from bot.structs import changed

SERVER = 1000 << 22
CLUB = Server(SERVER)
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()  # This is on the day of daily 1.
DAY = 24 * 3600
DAILY_LADDER = "pale male made jade"  # The ladder starts from PALM.
ANN, BOB, CAT, DAN = (
    Actor(CLUB, SERVER + 1, Member(811_111_111_111_111_111 + 1_234_567_891_011 * n), NOON, can_reply_privately=True)
    for n in range(4)
)


def later(actor, seconds):
    return changed(actor, now=actor.now + seconds)


def in_channel(actor, number):
    return changed(actor, channel_id=actor.place.id + number)


def in_server(actor, number):
    """Return the same person in the first channel of another server."""
    return changed(actor, place=Server(number << 22), channel_id=(number << 22) + 1)


def alone(actor):
    place = Direct.of(actor.player)
    return changed(actor, place=place, channel_id=place.channel_id, moderator=True)


class ManualClock(Clock):
    """This clock stands still until a test moves it."""

    def __init__(self, now=NOON):
        self.time, self.alarm = now, None

    def now(self):
        return self.time

    def call_at(self, when, callback):
        self.alarm = when, callback
        return self

    def cancel(self):
        self.alarm = None

    async def advance(self, service, seconds=0):
        """Run every job that falls due, each at its own time, and wait until they have finished."""
        until = self.time + seconds
        while running := list(service.scheduler._running.values()) or (self.alarm and self.alarm[0] <= until):
            if running is True:
                when, callback = self.alarm
                self.time, self.alarm = max(self.time, when), None
                callback()
            else:
                await asyncio.wait(running)
        self.time = until


def stored(path, server_id=None):
    return json.loads("".join(export(path, server_id)))


@asynccontextmanager
async def serving(path, clock=None, directory=None):
    """Nothing runs by the clock unless one is given."""
    config = Config(storage=StorageConfig(str(path)), game=GameConfig(seed=1))
    service = Service(config, clock or ManualClock(), directory)
    await service.open()
    if clock:
        service.scheduler.start()
    try:
        yield service
    finally:
        await service.close()


async def run_due_jobs(service):
    service.scheduler.start()
    await service.scheduler._clock.advance(service)


async def unheard(news):
    """Ignore progress that nobody watches."""


async def load(service, actor, text, filename="club.txt", **options):
    return await service.dictionaries.load(actor, Upload(text.encode(), filename), None, unheard, **options)


async def start(service, actor, mode, *ends, **options):
    """Return the game as it is stored, answers and all."""
    started = await service.starting.start(actor, MODES[mode], Request(*ends, **options))
    return await games.load(service.db, started.view.id)


async def play(service, actor, words, game=None):
    """Every word must be accepted."""
    for word in words.split():
        played = await service.play.move(actor, word, game and game.id)
        assert played.accepted, played.stopped_by
    return played


async def play_daily(service, actor, words=DAILY_LADDER, number=None):
    return await play(service, actor, words, await service.daily.open(actor, DAILY, number, again=True))


async def hinted_word(service, actor, game=None):
    """Ask for hints until the whole word is out, or until one says to go back."""
    while "_" in (hint := (await service.play.hint(actor, game and game.id)).hint).pattern:
        pass
    return hint
