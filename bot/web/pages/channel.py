"""`/game/ID` is a Discord channel's game, for a member who has used a link to it."""

from collections.abc import Hashable

from aiohttp import web

from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.views import GameView
from bot.messages import _
from bot.service.page.sign_ins import NoLinkToGame
from bot.structs import changed
from bot.web.boards import actions, showing
from bot.web.boards.game_page import GamePage
from bot.web.boards.scenes import SOMEONE, Name, Scene
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import number_in

routes = web.RouteTableDef()


class ChannelPage(GamePage):
    result = "boards/channel_result.html"

    def __init__(self, visitor: Visitor, actor: Actor, game_id: int) -> None:
        super().__init__(visitor, actor, f"/game/{game_id}", _("On Discord"))
        self.game_id = game_id

    @property
    def subject(self) -> Hashable:
        return self.actor.channel_id

    async def look(self) -> Scene:
        view = await self.service.viewing.view(self.actor, self.game_id)
        self.title = MODES[view.mode].label.title
        return await self.scene_of(view)

    async def begin(self) -> int:
        return self.game_id

    async def names(self, view: GameView) -> dict[int, Name]:
        if not self.actor.place.has_company:
            return {}
        movers = (move.player_id for ladder in view.ladders for move in ladder.moves)
        player_ids = {self.actor.player_id, *movers, *(racer.player_id for racer in view.racers)}
        known = await self.service.directory.names(self.actor.place, player_ids)
        return {each: Name(known[each]) if known.get(each) else SOMEONE for each in player_ids}


async def _open(visitor: Visitor) -> ChannelPage:
    game_id, service = number_in(visitor.request.match_info, "id") or 0, visitor.site.service
    if visitor.sign_in is None:
        raise NoLinkToGame
    actor = await service.sign_ins.actor_in_game(visitor.sign_in, game_id, service.now())
    return ChannelPage(visitor, changed(actor, language=visitor.language), game_id)


@routes.get("/game/{id}")
async def show(request: web.Request) -> web.StreamResponse:
    return await showing.show(request, _open)


@routes.post("/game/{id}")
async def act(request: web.Request) -> web.Response:
    opened = await _open(request[VISITOR])
    if number_in(request[VISITOR].form, "game") not in (None, opened.game_id):
        raise NoLinkToGame
    return await actions.act(opened)
