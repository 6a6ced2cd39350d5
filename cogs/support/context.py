"""What every cog is given, and the context of a command."""

from functools import cached_property
from typing import Protocol, cast

import discord
from discord.ext import commands

from bot.config import Config
from bot.service.app import Service
from cogs.support.announcer import Announcer
from cogs.support.calls import Call, InteractionCall, MessageCall
from cogs.support.rate_limits import Pacer, RateLimit
from cogs.support.replies import Sender
from cogs.support.roles import RoleKeeper
from cogs.support.scheduler import Scheduler, now


class Support:
    def __init__(self, bot: commands.AutoShardedBot, service: Service, config: Config) -> None:
        self.config = config
        self.bot = bot
        self.service = service
        self.scheduler = Scheduler()
        self.sender = Sender(bot, service)
        self.announcer = Announcer(bot, service, self.sender, self.scheduler)
        self.pacer = Pacer()
        self.roles = RoleKeeper(bot, service, self.sender, self.scheduler, self.pacer)
        self.heavy_work = RateLimit(60, per_channel=False)
        self.noise = RateLimit(30)  # public answers to what was not a move
        self.refusals = 0
        service.live.on_due_changed.append(self.roles.game_changed)

    async def finish_forgetting(self) -> float | None:
        """A job for the scheduler, set whenever an erasure leaves something for later."""
        return await self.service.privacy.finish_forgetting(now())


class _HasSupport(Protocol):
    support: Support


def support_of(bot: discord.Client) -> Support:
    return cast(_HasSupport, bot).support


class Context(commands.Context[commands.AutoShardedBot]):
    @cached_property
    def call(self) -> Call:
        """Shared by the command's checks, its callback and its error handler."""
        sender = support_of(self.bot).sender
        return InteractionCall(sender, self.interaction) if self.interaction else MessageCall(sender, self.message)
