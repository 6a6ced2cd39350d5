"""This module puts the page together, and serves it."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.config import WebConfig
from bot.refusal import TerminalRefusal
from bot.service.app import Service
from bot.web import guards
from bot.web.addresses import Addresses
from bot.web.limits import BODY_BYTES, Crowd, Limits
from bot.web.pages import channel, class_links, daily, files, home, links, practice, rooms, sheets, stats
from bot.web.site import SITE, Site
from bot.web.streams import Streams
from bot.web.templating import load_templates

# Each of these modules has `routes`. Its handlers find their visitor in `request[VISITOR]`, and may have a `Policy`.
PAGES = (files, home, daily, practice, stats, links, channel, rooms, sheets, class_links)

_IDLE_SECONDS = 30  # A connection that is silent for so long between requests, or within their headers, is closed.
_SHUTDOWN_SECONDS = 2

# What aiohttp logs names the visitor's address, and may quote their request. The guards log failures without either.
_unlogged = logging.Logger("aiohttp", logging.CRITICAL + 1)


def create_app(service: Service, config: WebConfig, *, beside_bot: bool) -> web.Application:
    load_templates()
    middlewares = [guards.pacing(Crowd()), guards.guard] if beside_bot else [guards.guard]
    app = web.Application(middlewares=middlewares, client_max_size=BODY_BYTES)
    app[SITE] = site = Site(service, config, Addresses(config), Limits(beside_bot=beside_bot), Streams(service.events))
    for module in PAGES:
        app.add_routes(module.routes)
    app.on_response_prepare.append(guards.add_headers)

    async def end_streams(app: web.Application) -> None:
        site.streams.close()

    app.on_shutdown.append(end_streams)
    return app


@asynccontextmanager
async def serving(service: Service, config: WebConfig, *, beside_bot: bool = True) -> AsyncIterator[list[str]]:
    """Serve the page for an open service, and yield its addresses."""
    app = create_app(service, config, beside_bot=beside_bot)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_unlogged,
        handler_cancellation=True,
        auto_decompress=False,
        keepalive_timeout=_IDLE_SECONDS,
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.host, config.port, backlog=1024).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            where = f"{config.host}, port {config.port}"
            raise TerminalRefusal(f"The page cannot listen on {where}: {cause}. Choose another port or host.") from None
        app[SITE].addresses.port = runner.addresses[0][1]
        yield app[SITE].addresses.printed
    finally:
        await runner.cleanup()
