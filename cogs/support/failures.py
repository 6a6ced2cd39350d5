"""This module says which failed requests to Discord are worth making again."""

import logging
from dataclasses import dataclass

import aiohttp
import discord

from bot.game.model import Actor

log = logging.getLogger(__name__)

CHANNEL_GONE, MESSAGE_GONE = 10003, 10008
# These codes mean that an interaction's 3 seconds, or its 15 minutes, have passed.
INTERACTION_GONE = (10062, 10015, 50027)


class Muted(Exception):
    """Morph may not post there. Asking anyway would count towards a ban of its address."""


FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Muted)


@dataclass(slots=True)
class Attempt:
    """A request that fails within an attempt is logged, and goes no further."""

    what: str
    actor: Actor | None = None  # The request was made for this actor's channel.
    error: BaseException | None = None

    @property
    def code(self) -> int | None:
        return self.error.code if isinstance(self.error, discord.HTTPException) else None

    @property
    def may_work_later(self) -> bool:
        if isinstance(self.error, discord.HTTPException):
            return self.error.status not in (400, 403, 404)
        return self.error is not None and not isinstance(self.error, Muted)

    def __enter__(self) -> "Attempt":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, FAILURES):
            return False
        self.error = error
        # The error's text is not logged, since it can hold an interaction's token.
        status = f" (HTTP {error.status}, code {error.code})" if isinstance(error, discord.HTTPException) else ""
        log.warning("Could not %s%s: %s%s", self.what, where(self.actor), type(error).__name__, status)
        return True


def where(actor: Actor | None) -> str:
    """Name a channel for the log. Outside a server its id may be the member's own, so it is left out."""
    if actor is None:
        return ""
    return f" in channel {actor.channel_id}" if actor.place.is_community else " in a private chat"
