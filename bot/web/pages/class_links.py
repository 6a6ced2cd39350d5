"""`/class/CODE` is a sheet's class page. Its owner can save it, withdraw its link, or open a room for its ladders."""

import asyncio

from aiohttp import web

from bot.game.places import Direct
from bot.render.worksheet.class_page import content_security_policy, to_class_page
from bot.service.page.class_links import climbs_of
from bot.web.identity import VISITOR
from bot.web.pages.sheets import LIST_PATH, download, own_list, path_of
from bot.web.policy import for_guests, public
from bot.web.templating import see_other

routes = web.RouteTableDef()


@routes.get("/class/{code}")
@public
async def show(request: web.Request) -> web.Response:
    """Pupils are given no cookie here, and nothing is stored about them."""
    visitor = request[VISITOR]
    site = visitor.site
    saved = await site.service.class_links.open(request.match_info["code"], site.service.now())
    may_open_room = saved.place == Direct.of(visitor.player) and site.config.guests and climbs_of(saved.draft.sheet)
    room_path = f"{path_of(saved.id)}/room" if may_open_room else ""
    async with site.limits.searching():
        html = await asyncio.to_thread(to_class_page, saved.draft.sheet, room_path)
    policy = f"{content_security_policy(has_form=bool(room_path))}; frame-ancestors 'none'"
    response = web.Response(text=html, content_type="text/html", headers={"Content-Security-Policy": policy})
    response.enable_compression()
    return response


@routes.get(LIST_PATH + "/class.html")
async def save(request: web.Request) -> web.Response:
    sheet = (await own_list(visitor := request[VISITOR])).draft.sheet
    async with visitor.site.limits.searching():
        html = await asyncio.to_thread(to_class_page, sheet)
    return download(html.encode(), "text/html", sheet, ".html")


@routes.post(LIST_PATH + "/withdraw")
async def withdraw(request: web.Request) -> web.Response:
    saved = await own_list(visitor := request[VISITOR])
    await visitor.site.service.class_links.withdraw(visitor.player, saved.id)
    return see_other(f"{path_of(saved.id)}?withdrawn")


@routes.post(LIST_PATH + "/room")
@for_guests
async def open_room(request: web.Request) -> web.Response:
    saved = await own_list(visitor := request[VISITOR])
    service = visitor.site.service
    visitor.site.limits.new_rooms.take(visitor.address)
    room = await service.class_links.open_room(saved.draft.sheet, await visitor.as_guest(), service.now())
    return see_other(f"/room/{room.code}")
