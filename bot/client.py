"""This module makes the bot: its intents and cogs, where events come in, and how it starts and stops."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any

import discord
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.game.places import Direct, Member, Server
from bot.game.settings import PREFIX
from cogs.atlas import AtlasCog
from cogs.community.players import PlayersCog
from cogs.community.posts import PostsCog
from cogs.community.schedule import ScheduleCog
from cogs.community.setup import SetupCog
from cogs.compose import ComposeCog
from cogs.daily import DailyCog
from cogs.dictionary import DictionaryCog
from cogs.guide import GuideCog
from cogs.lookup import LookupCog
from cogs.page import PageCog
from cogs.play import PlayCog
from cogs.settings import settings_cog
from cogs.sheet import SheetCog
from cogs.start import start_cogs
from cogs.stats import StatsCog
from cogs.support import components, permissions, registration
from cogs.support.base import UNKNOWN_BUTTON, BaseCog, Handler, Rules, press
from cogs.support.calls import InteractionCall
from cogs.support.context import Context, Support
from cogs.theme import ThemeCog
from cogs.typed_words import TypedWordsCog
from cogs.upkeep import UpkeepCog

log = logging.getLogger(__name__)

COGS: tuple[type[BaseCog], ...] = (
    *(PlayCog, DailyCog, LookupCog, SheetCog, AtlasCog, StatsCog),
    *(DictionaryCog, ThemeCog, ComposeCog, GuideCog, UpkeepCog),
    *(PostsCog, ScheduleCog, PlayersCog, SetupCog, PageCog),
)
_GOODBYE_SECONDS = 3
_EVENTS_REMEMBERED = 2000
# Other types are left out, since a new thread's notice has its name as content.
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


class _Tree(app_commands.CommandTree["MorphBot"]):
    async def interaction_check(self, interaction: discord.Interaction["MorphBot"], /) -> bool:
        return interaction.client.is_new(interaction.id)


class MorphBot(commands.AutoShardedBot):
    def __init__(self, config: Config) -> None:
        shards: dict[str, Any] = {"shard_count": config.discord.shard_count, "shard_ids": config.discord.shard_ids}
        super().__init__(
            command_prefix=lambda _, message: self._prefix_of(message) or config.discord.prefix,
            case_insensitive=True,
            strip_after_prefix=True,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, messages=True, message_content=config.discord.message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            **shards,
        )
        self.config = config
        self.support = support = Support(self, config)
        self.service = support.service
        self._typed_words = TypedWordsCog(support)
        self._own_cogs = [self._typed_words, *(cog(support) for cog in (*start_cogs(), settings_cog(), *COGS))]
        self.buttons: dict[str, tuple[Rules, Handler]] = {
            action: route for cog in self._own_cogs for action, route in cog.buttons().items()
        }
        self._seen: FIFOCache[int, None] = FIFOCache(_EVENTS_REMEMBERED)
        self._extras = AsyncExitStack()

    async def setup_hook(self) -> None:
        await self.service.open()
        log.info("Opened %s with %d live games", self.config.database, len(self.service.viewing.live_channels()))
        if self.config.metrics.port:
            from cogs.support.metrics import serving  # Most bots serve no metrics, and so do not spend the memory.

            await self._extras.enter_async_context(serving(self.support, self.config.metrics))
        if self.config.web.is_on:
            from bot.web import app  # A bot without the page does not spend the memory.

            addresses = await self._extras.enter_async_context(app.serving(self.service, self.config.web))
            self.support.link_boards_to(self.config.web.public_url)
            log.info("Serving the page at %s", *addresses)
        elif self.config.web.port or self.config.web.public_url:
            log.warning("The page is off, because it needs both a port and a public_url under [web]")
        for cog in self._own_cogs:
            await self.add_cog(cog)
        if self.config.discord.has_every_shard:  # Discord does not say which shard gets a member's commands.
            registration.offer_anywhere(self)
        if 0 in (self.config.discord.shard_ids or [0]):
            again = await registration.register(self, self.service.db)
            self.service.scheduler.set(again, registration.register, self, self.service.db)
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=permissions.LEAST)
        log.info("Invite Morph with %s", invitation)
        self.add_listener(self._start_scheduler, "on_ready")

    async def close(self) -> None:
        self.service.scheduler.stop()
        try:
            if not self.is_closed():
                with suppress(TimeoutError):
                    await asyncio.wait_for(super().close(), _GOODBYE_SECONDS)
        finally:
            await self._extras.aclose()
            await self.service.close()

    async def __aexit__(self, *error: object) -> None:
        """Close the bot. discord.py's own method would wait for a goodbye that timed out, and raise that in place of
        the real error.
        """
        await self.close()

    def is_new(self, event_id: int) -> bool:
        """Tell whether this is the first time that the event has come, since Discord may deliver one twice."""
        if event_id in self._seen:
            return False
        self._seen[event_id] = None
        return True

    async def get_context(self, origin: discord.Message | discord.Interaction, /, *, cls: Any = Context) -> Any:
        return await super().get_context(origin, cls=cls)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author.bot or message.webhook_id or message.type not in _SPOKEN or not self.is_new(message.id):
            return
        said = message.content
        if prefix := self._prefix_of(message):
            ctx = await self.get_context(message)
            if is_mention := prefix.startswith("<@"):
                said = said.removeprefix(prefix)
                ctx.command = ctx.command if said.strip() else self.get_command("help")
            if ctx.command or not is_mention:  # After a mention, any other word may be a move.
                await self.invoke(ctx)
            if ctx.command:
                return
        await self._typed_words.hear(message, said)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (pressed := components.pressed(interaction)) and self.is_new(interaction.id):
            action, values = pressed
            rules, handler = self.buttons.get(action, UNKNOWN_BUTTON)
            await press(self.support, InteractionCall(self.support.sender, interaction), rules, handler, values)

    async def on_command_error(self, ctx: commands.Context[Any], error: commands.CommandError, /) -> None:
        """Morph's cogs answer for their own commands. An unknown one is most likely another bot's."""
        if not isinstance(error, commands.CommandNotFound):
            await super().on_command_error(ctx, error)

    async def _start_scheduler(self) -> None:
        log.info("Ready in %d servers, on shards %s of %s", len(self.guilds), list(self.shards), self.shard_count)
        self.service.scheduler.start()

    def _prefix_of(self, message: discord.Message) -> str | None:
        """Return the prefix or mention that a message starts with, as it was typed."""
        place = Server(message.guild.id) if message.guild else Direct.of(Member(message.author.id))
        prefixes = [self.service.servers.value_in(place, PREFIX)]
        if message.content.startswith("<@") and (me := self.user):
            # A bot has a role of its own name, which people often pick in its place.
            role = message.guild and message.guild.self_role
            prefixes += [f"<@{me.id}>", f"<@!{me.id}>", *([role.mention] if role else [])]
        for prefix in prefixes:
            if (typed := message.content[: len(prefix)]).lower() == prefix.lower():
                return typed
        return None


def create_bot(config: Config) -> MorphBot:
    """Return a bot that has not started. It opens its database in `setup_hook`, and closes it in `close`."""
    return MorphBot(config)
