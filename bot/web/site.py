"""A site is what every handler is given: the service, the operator's settings, and the page's own state."""

from dataclasses import dataclass, field

from aiohttp import web
from cachetools import LRUCache

from bot.config import WebConfig
from bot.messages import Text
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
    # Where a new game is not quite what was asked for, these sentences say so until its first move.
    notes: LRUCache[int, tuple[Text, ...]] = field(default_factory=lambda: LRUCache(1000))


SITE = web.AppKey("site", Site)
