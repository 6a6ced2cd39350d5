"""`/stats` shows a player's record, and lets them erase it."""

from aiohttp import web

from bot.web import calendars
from bot.web.identity import GUEST_COOKIE, MEMBER_COOKIE, VISITOR
from bot.web.templating import page, see_other

routes = web.RouteTableDef()


@routes.get("/stats")
async def show(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    stats = await visitor.site.service.stats.of_player(actor := visitor.looking, actor.player_id)
    return page(visitor, "stats.html", stats=stats, month=calendars.month_of(stats), erased="erased" in request.query)


@routes.post("/erase")
async def erase(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    service = visitor.site.service
    if visitor.sign_in:
        await service.sign_ins.erase(visitor.member_key, visitor.sign_in, service.now())
        visitor.drop_cookie(MEMBER_COOKIE)
    elif visitor.guest:
        await service.guests.erase(visitor.guest, service.now())
        visitor.drop_cookie(GUEST_COOKIE)
    return see_other("/stats?erased" if visitor.site.config.guests else "/")
