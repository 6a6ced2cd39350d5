"""Every request passes these guards, which also turn whatever goes wrong into a plain answer."""

import asyncio
import logging
from contextlib import nullcontext
from http import HTTPStatus

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from bot.messages import Text, _, speaking
from bot.refusal import Refusal, StorageError
from bot.service.scheduler import TryLater
from bot.web.identity import VISITOR, Visitor, unidentified_visitor
from bot.web.inputs import Fields, wants_json, wants_stream
from bot.web.limits import Crowd
from bot.web.policy import Access, Policy, policy_of
from bot.web.templating import as_json, page

log = logging.getLogger(__name__)

HOW_TO_GET_IN = _("This Morph is for its players on Discord. Open a game there, and press Open in browser.")

_SAFE_METHODS = ("GET", "HEAD")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Morph",
}
_STATUSES = {
    "not_allowed": HTTPStatus.FORBIDDEN,
    "barred": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "no_such_room": HTTPStatus.NOT_FOUND,
    "no_such_daily": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "too_slow": HTTPStatus.REQUEST_TIMEOUT,
    "dead_link": HTTPStatus.GONE,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too_many": HTTPStatus.TOO_MANY_REQUESTS,
    "too_much_work": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_starts": HTTPStatus.TOO_MANY_REQUESTS,
    "full": HTTPStatus.TOO_MANY_REQUESTS,
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    visitor = unidentified_visitor(request)
    site = visitor.site
    with speaking(visitor.language):
        if not site.addresses.answers_to(request):
            reason = _("Morph does not answer to this name. Use the address that it printed when it started.")
            return web.Response(status=HTTPStatus.MISDIRECTED_REQUEST, text=str(reason))
        if request.method in _SAFE_METHODS:
            return await _answer(visitor, handler)
        # A browser that goes away cancels its handler, which ends a stream at once. An action must run to its end.
        return await asyncio.shield(_answer(visitor, handler))


def pacing(crowd: Crowd) -> Middleware:
    """Return the guard that comes first where the page shares its process with the bot."""

    @web.middleware
    async def pace(request: web.Request, handler: Handler) -> web.StreamResponse:
        with nullcontext() if wants_stream(request) else crowd.counting():
            await crowd.wait_for_admission()
            return await handler(request)

    return pace


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Content-Security-Policy", policy_of(request.match_info.handler).csp)
    response.headers.setdefault("Cache-Control", "no-store")


def status_of(refusal: Refusal) -> HTTPStatus:
    return _STATUSES.get(refusal.code, HTTPStatus.BAD_REQUEST)


async def _answer(visitor: Visitor, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(await _admitted(visitor))
    except Refusal as refusal:
        response = _refused(visitor, refusal.reason, status_of(refusal))
    except TryLater:
        reason = _("Discord is not answering just now. Try again in a moment.")
        response = _refused(visitor, reason, HTTPStatus.SERVICE_UNAVAILABLE)
    except StorageError as error:
        log.error("The page could not use the database: %s", error)
        reason = _("I could not save that just now. Nothing has changed, so try again in a moment.")
        response = _refused(visitor, reason, HTTPStatus.SERVICE_UNAVAILABLE)
    except Exception:
        # The route is logged and not the path, since a path may hold a room's code.
        log.exception("The page failed in %s", visitor.request.match_info.route.resource)
        reason = _("Something went wrong on my side. Try again in a moment.")
        response = _refused(visitor, reason, HTTPStatus.INTERNAL_SERVER_ERROR)
    visitor.write_cookies(response)
    visitor.request.pop(VISITOR, None)  # The two refer to each other, which would leave both to the garbage collector.
    return response


async def _admitted(visitor: Visitor) -> web.Request:
    """Return the request with its visitor known and its form read, or refuse it."""
    request, site = visitor.request, visitor.site
    visitor.address = site.addresses.visitor_address(request)
    key = visitor.member_key or visitor.guest_key
    site.limits.count_request(visitor.address, key)
    if missing := request.match_info.http_exception:
        code = "wrong_method" if missing.status == HTTPStatus.METHOD_NOT_ALLOWED else "not_found"
        raise Refusal(_("There is nothing at this address. Check the link, or start from the front page."), code)
    policy = policy_of(request.match_info.handler)
    await visitor.identify()
    if not (site.config.guests or policy.access is Access.PUBLIC):
        if policy.access is Access.GUESTS:
            raise Refusal(
                _("This Morph lets no guests in, so it has no rooms. Play together on Discord."), "not_allowed"
            )
        if visitor.sign_in is None:
            raise Refusal(HOW_TO_GET_IN, "not_allowed")
    if request.method not in _SAFE_METHODS:
        _check_same_origin(request)
        if policy.body_bytes != request.client_max_size:
            visitor.request = request = request.clone(client_max_size=policy.body_bytes)
        visitor.form = await _read_form(request, policy)
    request[VISITOR] = visitor
    return request


def _check_same_origin(request: web.Request) -> None:
    """Refuse an action that another site has set off. A browser on plain HTTP names only the origin."""
    sender, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    is_foreign = (
        sender != "same-origin" if sender else origin is not None and origin.partition("://")[2] != request.host
    )
    if is_foreign:
        raise Refusal(_("That came from another site, so I did nothing. Use Morph's own page."), "not_allowed")


async def _read_form(request: web.Request, policy: Policy) -> Fields:
    try:
        if (request.content_length or 0) > policy.body_bytes:
            raise web.HTTPRequestEntityTooLarge(policy.body_bytes, request.content_length or 0)
        # A small body has usually come with its headers, and then needs no timer.
        async with nullcontext() if request.content.is_eof() else asyncio.timeout(policy.body_seconds):
            if not (sent := await request.post()):
                await request.read()  # A body that is no form is held to the same limits.
    except web.HTTPRequestEntityTooLarge:
        reason = _(
            "That is more than {most} kB, which is all that I take here. Send less.", most=policy.body_bytes // 1024
        )
        raise Refusal(reason, "too_large") from None
    except (TimeoutError, ConnectionError):
        raise Refusal(_("That took too long to arrive. Check your connection, and try again."), "too_slow") from None
    except (ValueError, LookupError, AssertionError, web.HTTPException, HttpProcessingError, web.RequestPayloadError):
        raise Refusal(_("I could not read what was sent. Reload the page, and try again.")) from None
    return {name: value for name, value in sent.items() if isinstance(value, str)}


def _refused(visitor: Visitor, reason: Text, status: HTTPStatus) -> web.Response:
    if wants_json(visitor.request):
        response = as_json({"said": str(reason), "refused": True}, status)
    elif status is HTTPStatus.TOO_MANY_REQUESTS and "text/html" not in visitor.request.headers.get("Accept", ""):
        response = web.Response(status=status, text=str(reason))
    else:
        response = page(visitor, "refused.html", status=status, reason=reason)
    if status is HTTPStatus.TOO_MANY_REQUESTS:
        response.headers["Retry-After"] = "60"
    return response
