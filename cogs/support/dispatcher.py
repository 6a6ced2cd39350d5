"""The one place where a call is admitted, run and answered, and where a mistake is told from a fault."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.game.model import Actor, is_direct
from bot.game.refusals import NeedsServer, NoGame
from bot.messages import _
from bot.refusal import Refusal, StorageError
from bot.render import refusals
from bot.render.reply import Reply
from bot.service.app import Service
from bot.service.locks import Cache
from cogs.support import channels
from cogs.support.allowances import Allowance
from cogs.support.calls import Call, InteractionCall

log = logging.getLogger(__name__)

_EVENTS_REMEMBERED = 2000

Handler = Callable[..., Awaitable[Reply | None]]


@dataclass(frozen=True, slots=True)
class Policy:
    admin: bool = False  # needs Manage Server
    anywhere: bool = False  # works outside the server's game channels
    wakes: bool = False  # keeps the channel's game from going idle
    needs_server: bool = False  # is not offered in direct messages
    heavy: bool = False  # costs enough to be rationed


PLAYING = Policy(wakes=True)
UNWAKING = Policy()  # so that asking about an idle game does not stop a newcomer from ending it
ANYWHERE = Policy(anywhere=True, wakes=True)
HEAVY = Policy(anywhere=True, heavy=True)
SERVER = Policy(anywhere=True, wakes=True, needs_server=True)
SETTING = Policy(admin=True, anywhere=True)
ADMIN = Policy(admin=True, anywhere=True, needs_server=True)


class Dispatcher:
    def __init__(self, bot: discord.Client, service: Service) -> None:
        self._bot = bot
        self._service = service
        self._seen: Cache[bool] = Cache(_EVENTS_REMEMBERED)
        self._heavy = Allowance(60, per_channel=False)
        self.noise = Allowance(30)  # public answers to what was not a move
        self.refusals = 0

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
        if policy.wakes and call.actor.channel_id in self._service.live.by_channel:
            with suppress(StorageError):
                await self._service.play.wake(call.actor)

    async def refuse(self, call: Call, refusal: Refusal, policy: Policy = ANYWHERE) -> None:
        async def refuse(call: Call) -> None:
            raise refusal

        await self.serve(call, policy, refuse)

    async def _outcome(
        self, call: Call, policy: Policy, handler: Handler, arguments: tuple[object, ...]
    ) -> Reply | None:
        try:
            self._admit(call, policy)
            return await handler(call, *arguments)
        except NoGame as no_game:
            refusal = self._wrong_channel(call.actor) or no_game
        except Refusal as error:
            refusal = error
        except StorageError as error:
            log.error("Storage failed for channel %s: %s", call.actor.channel_id, error)
            refusal = refusals.STORAGE_TROUBLE
        except Exception:
            log.exception("Fault in %s, channel %s", handler.__qualname__, call.actor.channel_id)
            refusal = refusals.FAULT
        self.refusals += 1
        return refusals.refused(refusal) if isinstance(call, InteractionCall) or self.noise.take(call.actor) else None

    def _admit(self, call: Call, policy: Policy) -> None:
        actor = call.actor
        if is_direct(actor.server_id):
            if policy.needs_server:
                raise NeedsServer
        elif self._bot.get_guild(actor.server_id) is None:
            raise Refusal(_("I am not a member of this server. Ask an admin to add me, or send me a direct message."))
        if policy.admin and not call.admin:
            raise Refusal(_("That needs the Manage Server permission. Ask an admin to do it."))
        if not policy.anywhere and (refusal := self._wrong_channel(actor)):
            raise refusal
        if policy.heavy and not self._heavy.take(actor):
            raise Refusal(_("That is a lot of work for one minute. Wait a little, and try again."))

    def _wrong_channel(self, actor: Actor) -> Refusal | None:
        """A game that was live before the setting may finish."""
        if actor.channel_id in self._service.live.by_channel:
            return None
        return channels.shut(self._bot, self._service.servers[actor.server_id].channels, actor)
