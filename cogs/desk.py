"""The one place where a call is admitted, run and answered, and where a mistake is told from a fault."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord.ext import commands

from bot.game.refusals import WrongChannel
from bot.refusal import Refusal, StorageError
from bot.render import refusals
from bot.render.reply import Reply
from bot.service.app import Service
from bot.service.memory import Cache
from cogs.calls import Call, InteractionCall

log = logging.getLogger(__name__)

BURST = 10
_EVENTS_REMEMBERED = 5000

Handler = Callable[..., Awaitable[Reply | None]]


@dataclass(frozen=True, slots=True)
class Policy:
    admin: bool = False  # needs Manage Server
    anywhere: bool = False  # works outside the server's game channels
    wakes: bool = False  # keeps the channel's game from going idle


PLAYING = Policy(wakes=True)
UNWAKING = Policy()  # so that asking about an idle game does not stop a newcomer from ending it
ANYWHERE = Policy(anywhere=True, wakes=True)
ADMIN = Policy(admin=True, anywhere=True)


class Allowance:
    """So many of something for each person in each channel, and then none for a while."""

    def __init__(self, seconds: int) -> None:
        self._buckets: commands.CooldownMapping[Any] = commands.CooldownMapping(
            commands.Cooldown(BURST, seconds), lambda actor: (actor.channel_id, actor.player_id)
        )

    def has_room(self, call: Call) -> bool:
        bucket = self._buckets.get_bucket(call.actor, call.actor.now)
        return bucket is None or bucket.get_tokens(call.actor.now) > 0

    def take(self, call: Call) -> bool:
        return self._buckets.update_rate_limit(call.actor, call.actor.now) is None


class Desk:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.refusals = Allowance(30)
        self.new_games = Allowance(60)
        self._seen: Cache[bool] = Cache(_EVENTS_REMEMBERED)

    async def serve(self, call: Call, policy: Policy, handler: Handler, *arguments: object) -> None:
        if self._seen.get(call.event_id):  # Discord may deliver an event twice
            return
        self._seen.put(call.event_id, True, 1)
        deferring = asyncio.create_task(call.defer_if_slow()) if isinstance(call, InteractionCall) else None
        try:
            if reply := await self._outcome(call, policy, handler, arguments):
                await call.send(reply)
        finally:
            if deferring:
                deferring.cancel()
        if policy.wakes and call.actor.channel_id in self.service.tables.live:
            with suppress(StorageError):
                await self.service.play.wake(call.actor)

    async def refuse(self, call: Call, refusal: Refusal, policy: Policy = UNWAKING) -> None:
        async def refuse(_: Call) -> None:
            raise refusal

        await self.serve(call, policy, refuse)

    async def _outcome(
        self, call: Call, policy: Policy, handler: Handler, arguments: tuple[object, ...]
    ) -> Reply | None:
        try:
            self._admit(call, policy)
            return await handler(call, *arguments)
        except Refusal as refusal:
            reply = refusals.refused(refusal)
        except StorageError as error:
            log.error("Storage failed for channel %s: %s", call.actor.channel_id, error)
            reply = refusals.refused(refusals.STORAGE_TROUBLE)
        except Exception:
            log.exception("Fault in %s, channel %s", handler.__qualname__, call.actor.channel_id)
            reply = refusals.refused(refusals.FAULT)
        return reply if call.actor.private or self.refusals.take(call) else None

    def _admit(self, call: Call, policy: Policy) -> None:
        actor = call.actor
        if not actor.server_id:
            raise Refusal("I play in servers, not in direct messages. Try /morph in a channel.")
        if policy.admin and not call.admin:
            raise Refusal("That needs the Manage Server permission.")
        channels = self.service.servers[actor.server_id].channels
        # A thread counts as its parent, and a game that was live before the setting may finish.
        here = {actor.channel_id, getattr(call.channel, "parent_id", None)}
        is_elsewhere = channels and here.isdisjoint(channels) and actor.channel_id not in self.service.tables.live
        if is_elsewhere and not policy.anywhere:
            raise WrongChannel(channels)
