"""Fills a server with something of everything that Morph stores."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.game.model import Actor, Mode
from bot.game.posing import Request
from bot.service.reading import Upload
from tests.harness import DETOUR, FIVE_WORDS


async def fill(service, server_id):
    ann = Actor(server_id, server_id + 1, 501, datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp(), private=True)
    bob, racer = replace(ann, player_id=502), replace(ann, channel_id=server_id + 2)
    for content in (DETOUR + "bär\n".encode(), FIVE_WORDS):
        await service.dictionaries.load(server_id, Upload(content, "club.txt"), None, None)
    await service.servers.change(server_id, prefix="m!", time_zone="Europe/Berlin", channels=(1, 2), daily_role_id=3)
    await service.exceptions.decide(server_id, "xard", True)
    await service.exceptions.decide(server_id, "wart", False)
    await service.exceptions.request(bob, "zard")
    await service.starting.start(ann, Mode.CHANNEL, Request("cold", "warm"))
    for word in ("cord", "card", "ward", "warm"):
        await service.play.move(bob, word)
    await service.starting.start(ann, Mode.CHANNEL, Request("cold", "warm"))
    await service.play.hint(bob)
    for word in ("cord", "card", "ward"):
        await service.play.move(bob, word)
    await service.play.undo(bob)
    await service.play.give_up(bob)
    await service.starting.start(racer, Mode.RACE, Request("cold", "warm"))
    await service.play.move(racer, "cord card ward warm")
    await service.play.move(ann, "pale male made jade", (await service.daily.open(ann, None)).id)
    await service.play.move(bob, "pale", (await service.daily.open(bob, None)).id)
