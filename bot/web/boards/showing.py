"""This module answers a GET of a game page: the whole page, its board, a stream, its rules or a word's meaning."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from markupsafe import Markup

from bot.game.refusals import NoGame
from bot.web.boards import keyboards, status_text
from bot.web.boards.example import example_in
from bot.web.boards.game_page import GamePage, keyboard_for, layout_for
from bot.web.boards.scenes import Scene
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import wants_json, wants_stream
from bot.web.templating import as_json, json_response, page

Opener = Callable[[Visitor], Awaitable[GamePage]]  # This returns a visitor's page, or refuses them.


async def show(request: web.Request, opener: Opener) -> web.StreamResponse:
    visitor = request[VISITOR]
    game_page = await opener(visitor)
    if wants_stream(request):
        return await _stream(visitor, game_page, opener)
    if "define" in request.query:
        async with visitor.site.limits.searching():
            return as_json({"said": str(await game_page.meaning(request.query["define"][:100]))})
    if "help" in request.query:
        points = Markup().join(Markup("<li>{}</li>").format(str(point)) for point in await game_page.rules())
        return as_json({"html": str(points)})
    if wants_json(request):
        return json_response(await game_page.update())
    return _whole_page(game_page, await game_page.look())


def _whole_page(game_page: GamePage, scene: Scene) -> web.Response:
    return page(
        game_page.visitor,
        game_page.frame,
        page=game_page,
        scene=scene,
        board=Markup(game_page.drawn(scene)),
        said=status_text.idle(scene),
        keyboard=layout_for(scene),
        is_playable=bool(keyboard_for(scene)),
        layouts=keyboards.LAYOUTS,
        example=example_in(game_page.visitor.language),
        teaches=game_page.visitor.is_first_visit and bool(keyboard_for(scene)),
    )


async def _stream(visitor: Visitor, game_page: GamePage, opener: Opener) -> web.StreamResponse:
    subject, player = game_page.subject, game_page.actor.player
    if subject is None:
        return web.Response(status=204)  # This tells a browser that there is nothing to follow.

    async def draw() -> bytes:
        await visitor.identify()
        if (now_open := await opener(visitor)).actor.player != player:
            raise NoGame
        return await now_open.update()

    return await visitor.site.streams.serve(visitor.request, subject, player.id, visitor.address, draw)
