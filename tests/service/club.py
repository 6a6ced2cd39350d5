"""The service on a real SQLite file with no Discord, and the members of one server."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime

from bot.config import Config, GameConfig, StorageConfig
from bot.game.model import Actor
from bot.game.modes import DAILY, MODES
from bot.game.requests import Request
from bot.service.app import Service
from bot.service.words.uploads import Upload
from bot.store.export import export

SERVER = 1000 << 22
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()  # on the day of daily 1
DAY = 24 * 3600
DAILY_LADDER = "pale male made jade"  # from PALM
ANN, BOB, CAT, DAN = (
    Actor(SERVER, SERVER + 1, 811_111_111_111_111_111 + 1_234_567_891_011 * n, NOON, can_reply_privately=True)
    for n in range(4)
)


def later(actor, seconds):
    return replace(actor, now=actor.now + seconds)


def in_channel(actor, number):
    return replace(actor, channel_id=actor.server_id + number)


def stored(path, server_id=None):
    return json.loads("".join(export(path, server_id)))


@asynccontextmanager
async def serving(path):
    service = Service(Config(storage=StorageConfig(str(path)), game=GameConfig(seed=1)))
    await service.open()
    try:
        yield service
    finally:
        await service.close()


async def unheard(news):
    """For progress that nobody watches."""


async def load(service, actor, text, filename="club.txt", **options):
    return await service.dictionaries.load(actor, Upload(text.encode(), filename), None, unheard, **options)


async def start(service, actor, mode, *ends, **options):
    return (await service.starting.start(actor, MODES[mode], Request(*ends, **options))).game


async def play(service, actor, words, game=None):
    """Every word must be accepted."""
    for word in words.split():
        played = await service.play.move(actor, word, game and game.id)
        assert played.accepted, played.stopped_by
    return played


async def play_daily(service, actor, words=DAILY_LADDER, number=None):
    return await play(service, actor, words, await service.daily.open(actor, DAILY, number, again=True))


async def hinted_word(service, actor, game=None):
    """Ask for hints until the whole word is out."""
    while "_" in (advice := (await service.play.hint(actor, game and game.id)).advice).pattern:
        pass
    return advice.step
