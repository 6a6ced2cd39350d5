"""These pages use private links. A link's token follows a `#`, so it reaches no log, and only a press spends it."""

from aiohttp import web

from bot.game.modes import MODES, daily_modes
from bot.game.refusals import NoGame
from bot.service.page.guests import alone
from bot.service.page.links import LINK_MINUTES
from bot.service.page.sign_ins import SIGN_IN_DAYS
from bot.web.identity import GUEST_COOKIE, MEMBER_COOKIE, VISITOR
from bot.web.pages.daily import path_of
from bot.web.policy import for_guests, public
from bot.web.qr_codes import qr_code
from bot.web.templating import page, see_other

routes = web.RouteTableDef()


@routes.get("/link")
@public
async def offer_sign_in(request: web.Request) -> web.Response:
    return page(request[VISITOR], "sign_in.html", days=SIGN_IN_DAYS)


@routes.post("/link")
@public
async def sign_in(request: web.Request) -> web.Response:
    visitor, token = request[VISITOR], request[VISITOR].form.get("token", "")
    service = visitor.site.service
    key, grant = await service.sign_ins.redeem(token, visitor.member_key, service.now())
    visitor.set_cookie(MEMBER_COOKIE, key, SIGN_IN_DAYS)
    try:
        view = await service.viewing.view(service.sign_ins.actor(grant, service.now()), grant.game_id)
    except NoGame:
        return see_other("/")
    is_daily = MODES[view.mode] in daily_modes()
    return see_other(f"{path_of(MODES[view.mode])}?number={view.number}" if is_daily else f"/game/{view.id}")


@routes.post("/sign-out")
@public
async def sign_out(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    if visitor.sign_in:
        await visitor.site.service.sign_ins.sign_out(visitor.member_key, visitor.sign_in.member)
    visitor.drop_cookie(MEMBER_COOKIE)
    return see_other("/")


@routes.post("/transfer/new")
@for_guests
async def make_transfer_link(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    service = visitor.site.service
    service.heavy_work.take(actor := alone(await visitor.as_guest(), service.now()))
    link = visitor.site.addresses.link(request, f"/transfer#{await service.links.issue(actor)}")
    return page(visitor, "transfer_link.html", link=link, qr_code=qr_code(link), minutes=LINK_MINUTES)


@routes.get("/transfer")
@for_guests
async def offer_transfer(request: web.Request) -> web.Response:
    return page(request[VISITOR], "transfer.html")


@routes.post("/transfer")
@for_guests
async def transfer(request: web.Request) -> web.Response:
    visitor, token = request[VISITOR], request[VISITOR].form.get("token", "")
    service = visitor.site.service
    visitor.set_cookie(GUEST_COOKIE, await service.guests.transfer(token, service.now()))
    return see_other("/")
