"""The bot: its intents and cogs, and how it starts and stops."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.game.model import Game
from bot.render.refusals import FAULT
from bot.service.app import Service
from cogs.bridge import BridgeCog
from cogs.climb import ClimbCog
from cogs.daily import DailyCog
from cogs.dictionary import DictionaryCog
from cogs.endless import EndlessCog
from cogs.guide import GuideCog
from cogs.lookup import LookupCog
from cogs.morph import MorphCog
from cogs.play import PlayCog
from cogs.race import RaceCog
from cogs.settings import SettingsCog
from cogs.sheet import SheetCog
from cogs.stats import StatsCog
from cogs.support import permissions, registration
from cogs.support.alarms import Alarms
from cogs.support.base import Support
from cogs.support.courier import Courier
from cogs.support.dispatcher import Dispatcher
from cogs.support.host import Host
from cogs.support.router import Router
from cogs.theme import ThemeCog
from cogs.upkeep import UpkeepCog

log = logging.getLogger(__name__)

COGS = (
    *(MorphCog, RaceCog, DailyCog, ClimbCog, EndlessCog, BridgeCog),
    *(LookupCog, SheetCog, StatsCog, DictionaryCog, ThemeCog, SettingsCog, GuideCog),
)
_GOODBYE_SECONDS = 3


class MorphBot(commands.AutoShardedBot):
    def __init__(self, config: Config) -> None:
        shards: dict[str, Any] = {"shard_count": config.discord.shard_count, "shard_ids": config.discord.shard_ids}
        super().__init__(
            command_prefix=lambda _, message: self._router.prefix_of(message) or config.discord.prefix,
            case_insensitive=True,
            strip_after_prefix=True,
            help_command=None,
            intents=discord.Intents(guilds=True, messages=True, message_content=config.discord.message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            # Installed for a user, Morph would get commands from servers that it cannot see.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            **shards,
        )
        self.config = config
        self.service = service = Service(config)
        self._alarms = Alarms()
        self._untold: list[Game] = []
        self._extras = AsyncExitStack()
        courier = Courier(self, service.servers)
        host = Host(self, service, courier, self._alarms)
        self.support = support = Support(self, service, courier, Dispatcher(self, service), host)
        play = PlayCog(support)
        self._own_cogs = [play, *(cog(support) for cog in COGS), UpkeepCog(support, config.discord.serves)]
        self._router = Router(support, self._own_cogs, play.typed, play.chatter)

    async def setup_hook(self) -> None:
        await self.service.open()
        log.info("Opened %s with %d live games", self.config.database, len(self.service.live.by_channel))
        self._untold = await self.service.endings.unannounced()
        if self.config.metrics.port:
            from cogs.support.metrics import serving  # most bots never pay for it

            await self._extras.enter_async_context(serving(self.support, self.config.metrics))
        for cog in self._own_cogs:
            await self.add_cog(cog)
        if 0 in (self.config.discord.shard_ids or [0]):
            await registration.register(self, self.service.db, self._alarms)
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=permissions.LEAST)
        log.info("Invite Morph with %s", invitation)

    async def close(self) -> None:
        self._alarms.cancel_all()
        self.support.host.scoreboards.close()
        try:
            if not self.is_closed():
                with suppress(TimeoutError):
                    await asyncio.wait_for(super().close(), _GOODBYE_SECONDS)
        finally:
            await self._extras.aclose()
            await self.service.close()

    async def __aexit__(self, *error: object) -> None:
        """discord.py's own would wait for a goodbye that timed out, and raise that in place of the real error."""
        await self.close()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers, on shards %s of %s", len(self.guilds), list(self.shards), self.shard_count)
        self.support.host.resume(self._untold)
        self._untold = []

    async def on_message(self, message: discord.Message, /) -> None:
        await self._router.message(message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._router.interaction(interaction)

    async def on_command_error(self, ctx: commands.Context[Any], error: commands.CommandError, /) -> None:
        """Only a slash command whose options could not be converted gets here. The dispatcher sees to all else."""
        log.error("Command %s failed", ctx.command, exc_info=error)
        await self.support.dispatcher.refuse(self.support.call_of(ctx), FAULT)


def create_bot(config: Config) -> MorphBot:
    """An unstarted bot. It opens its database in `setup_hook`, and closes it in `close`."""
    return MorphBot(config)
