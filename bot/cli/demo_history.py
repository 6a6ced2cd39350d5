"""A few made-up days of play, so that the demo's atlas, recap, season and leaderboard have something to show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from bot.game.boards.endless import ways_on
from bot.game.mode import Mode
from bot.game.model import Actor, Game
from bot.game.modes import CHANNEL, ENDLESS, daily_modes
from bot.game.outcomes import Ending
from bot.game.requests import NO_THEME, Request
from bot.service.app import Service
from bot.words.arrays import Route
from bot.words.graph.search import search

DAYS = 3
_RUN = 90  # words
_DAY = 24 * 3600


async def make_up(service: Service, members: Sequence[Actor]) -> None:
    """Everything is played through the service, so it is all as real play would have left it."""
    rng = Random(0)
    since_last_month = service.servers[members[0].server_id].day(members[0].now).day
    for days_ago in sorted({*range(1, DAYS + 1), *range(since_last_month, since_last_month + DAYS)}, reverse=True):
        then = [replace(member, now=member.now - days_ago * _DAY) for member in members]
        for member in then:
            for mode in daily_modes():
                await _daily(service, member, mode, rng)
        if days_ago <= DAYS or days_ago == since_last_month:
            await _run(service, then, rng)
    await _game(service, members, rng)


async def _daily(service: Service, member: Actor, mode: Mode, rng: Random) -> None:
    game = await service.daily.open(member, mode, None)
    if isinstance(game, Game):
        if rng.random() < 0.4:
            await service.play.hint(member, game.id)
        words = mode.board.answers(game) or await _some_ladder(service, game, rng)
        await service.play.move(replace(member, now=member.now + rng.randint(40, 200)), " ".join(words), game.id)


async def _game(service: Service, members: Sequence[Actor], rng: Random) -> None:
    game = (await service.starting.start(members[0], CHANNEL, Request())).game
    for member, word in zip(cycle(members), await _some_ladder(service, game, rng), strict=False):
        await service.play.move(member, word, game.id)
    await service.endings.announced(game)


async def _run(service: Service, members: Sequence[Actor], rng: Random) -> None:
    game = (await service.starting.start(members[0], ENDLESS, Request(theme=NO_THEME))).game
    graph = (await service.sources.for_game(game)).graph
    for member in rng.choices(members, range(1, len(members) + 1), k=_RUN):
        if game.live:
            word = rng.choice(ways_on(graph, game.ladders[0].words))
            game = (await service.play.move(member, word, game.id)).game
    if game.live and isinstance(ending := await service.endings.give_up(members[0], game.id), Ending):
        game = ending.game
    await service.endings.announced(game)


async def _some_ladder(service: Service, game: Game, rng: Random) -> Route:
    graph = (await service.sources.for_game(game)).graph
    return rng.choice(list(islice(search(graph, game.start, game.end, everyday=True) or (), 20)))[1:]
