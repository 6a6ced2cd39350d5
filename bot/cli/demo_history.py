"""This module makes up a few days of play, so that the demo's atlas, recap, season and leaderboard have something to
show.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from bot import bundled
from bot.game.boards.endless import ways_on
from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.modes import CHANNEL, ENDLESS, daily_modes
from bot.game.requests import NO_THEME, Request
from bot.game.views import GameView
from bot.service.app import Service
from bot.structs import changed
from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.graph.search import search

DAYS = 3
_RUN = 90  # The made-up endless run has so many words.
_DAY = 24 * 3600


async def make_up(service: Service, members: Sequence[Actor]) -> None:
    """Everything is played through the service, so it is all as real play would have left it."""
    rng = Random(0)
    since_last_month = service.servers[members[0].place].day(members[0].now).day
    for days_ago in sorted({*range(1, DAYS + 1), *range(since_last_month, since_last_month + DAYS)}, reverse=True):
        then = [changed(member, now=member.now - days_ago * _DAY) for member in members]
        for member in then:
            for mode in daily_modes():
                await _daily(service, member, mode, rng)
        if days_ago <= DAYS or days_ago == since_last_month:
            await _run(service, then, rng)
    await _game(service, members, rng)


async def _daily(service: Service, member: Actor, mode: Mode, rng: Random) -> None:
    view = await service.daily.open(member, mode, None)
    if isinstance(view, GameView):
        if rng.random() < 0.4:
            await service.play.hint(member, view.id)
        route = mode.board.has_clues and bundled.daily_climb(view.number or 0)
        words = (*route[1:], route[0]) if route else await _some_ladder(service, member, view, rng)
        await service.play.move(changed(member, now=member.now + rng.randint(40, 200)), " ".join(words), view.id)


async def _game(service: Service, members: Sequence[Actor], rng: Random) -> None:
    view = (await service.starting.start(members[0], CHANNEL, Request())).view
    for member, word in zip(cycle(members), await _some_ladder(service, members[0], view, rng), strict=False):
        await service.play.move(member, word, view.id)
    await service.announcements.told(members[0], view.id)


async def _run(service: Service, members: Sequence[Actor], rng: Random) -> None:
    view = (await service.starting.start(members[0], ENDLESS, Request(theme=NO_THEME))).view
    graph = await _graph(service, members[0], view)
    for member in rng.choices(members, range(1, len(members) + 1), k=_RUN):
        run = view.ladder.words
        if ways := [word for word in ways_on(graph, run) if ways_on(graph, (*run, word))]:  # A dead end has a sequel.
            view = (await service.play.move(member, rng.choice(ways), view.id)).view
    await service.play.give_up(members[0], view.id)
    await service.announcements.told(members[0], view.id)


async def _some_ladder(service: Service, member: Actor, view: GameView, rng: Random) -> Route:
    found = search(await _graph(service, member, view), view.start, view.end, everyday=True)
    return rng.choice(list(islice(found or (), 20)))[1:]


async def _graph(service: Service, member: Actor, view: GameView) -> Graph:
    return (await service.sources.source(await service.options.vocabulary(member, view.rule, len(view.start)))).graph
