"""A site is what every handler is given: the service, the operator's settings, and the page's own state."""

from dataclasses import dataclass

from aiohttp import web

from bot.config import WebConfig
from bot.service.app import Service
from bot.web.addresses import Addresses
from bot.web.limits import Limits
from bot.web.streams import Streams


@dataclass(frozen=True, slots=True)
class Site:
    service: Service
    config: WebConfig
    addresses: Addresses
    limits: Limits
    streams: Streams


SITE = web.AppKey("site", Site)
