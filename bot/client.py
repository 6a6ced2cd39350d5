"""The bot: its intents and cogs, and how it starts and stops."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.config import Config
from bot.render.refusals import FAULT
from bot.service.app import Service
from bot.store import facts
from cogs import permissions
from cogs.base import call_of
from cogs.daily import DailyCog
from cogs.desk import Desk
from cogs.dictionary import DictionaryCog
from cogs.guide import GuideCog
from cogs.lookup import LookupCog
from cogs.morph import MorphCog
from cogs.race import RaceCog
from cogs.router import Router
from cogs.settings import SettingsCog
from cogs.stats import StatsCog
from cogs.upkeep import UpkeepCog

log = logging.getLogger(__name__)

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
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            **shards,
        )
        self.config = config
        self.service = Service(config)
        self._desk = desk = Desk(self.service)
        morph = MorphCog(self, desk)
        others = (RaceCog, DailyCog, LookupCog, DictionaryCog, StatsCog, SettingsCog, GuideCog)
        self._own_cogs = [morph, *(cog(self, desk) for cog in others), UpkeepCog(self, desk, config.discord.serves)]
        self._router = Router(self, desk, self._own_cogs, morph.typed)

    async def setup_hook(self) -> None:
        await self.service.open()
        log.info("Opened %s with %d live games", self.config.database, len(self.service.tables.live))
        for cog in self._own_cogs:
            await self.add_cog(cog)
        if 0 in (self.config.discord.shard_ids or [0]):
            try:
                await self._register_commands()
            except discord.HTTPException as error:
                log.error("Could not register slash commands (HTTP %d). The next start tries again.", error.status)
        log.info(
            "Invite Morph with %s", discord.utils.oauth_url(self.application_id or 0, permissions=permissions.LEAST)
        )

    async def close(self) -> None:
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(super().close(), _GOODBYE_SECONDS)
        finally:
            await self.service.close()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers, on shards %s of %s", len(self.guilds), list(self.shards), self.shard_count)

    async def on_message(self, message: discord.Message, /) -> None:
        await self._router.message(message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._router.interaction(interaction)

    async def on_command_error(self, ctx: commands.Context[Any], error: commands.CommandError, /) -> None:
        """Only a slash command whose options could not be converted gets here. The desk sees to all else."""
        log.error("Command %s failed", ctx.command, exc_info=error)
        await self._desk.refuse(call_of(ctx), FAULT)

    async def _register_commands(self) -> None:
        """Only when they differ from those last sent, or from those that Discord has."""
        ours = self.tree.get_commands()
        definitions = json.dumps([self.application_id, *(command.to_dict(self.tree) for command in ours)])
        digest = hashlib.sha256(definitions.encode()).hexdigest()
        if await facts.recall(self.service.db, "commands") == digest:
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command.name for command in ours}:
                return
        await self.tree.sync()
        await self.service.db.write([facts.remember("commands", digest)])
        log.info("Registered %d slash commands", len(ours))


def create_bot(config: Config) -> MorphBot:
    """An unstarted bot. It opens its database in `setup_hook`, and closes it in `close`."""
    return MorphBot(config)
