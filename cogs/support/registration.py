"""Telling Discord what Morph's slash commands are."""

import hashlib
import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.messages import ENGLISH, LOCALES, catalogue, nearest_spoken
from bot.store import facts
from bot.store.database import Database
from cogs.support.failures import FAILURES
from cogs.support.scheduler import now

log = logging.getLogger(__name__)

RETRY_SECONDS = 5 * 60
_PLACE = app_commands.TranslationContextLocation
_NAMES = (_PLACE.command_name, _PLACE.group_name, _PLACE.parameter_name)


class Translator(app_commands.Translator):
    """Translates descriptions and choices. Names are the same in every language."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if (language := nearest_spoken(locale.value)) == ENGLISH or context.location in _NAMES:
            return None
        return catalogue(language).gettext(string.message)


def offer_anywhere(bot: commands.AutoShardedBot) -> None:
    """Let members install the commands that work in any chat, unless the developer portal has User Install off."""
    app = bot.application
    if app and app.guild_integration_config and not app.user_integration_config:
        return
    for command in bot.commands:
        if getattr(command.extras.get("rules"), "anywhere", False) and (slash := bot.tree.get_command(command.name)):
            slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            slash.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)


async def register(bot: commands.AutoShardedBot, db: Database) -> float | None:
    """Returns when to try again. A failure never stops the bot: the commands that Discord has keep working."""
    try:
        await _sync_if_changed(bot, db)
    except app_commands.CommandSyncFailure as error:
        log.error("Discord rejected the slash commands. %s", error)
    except FAILURES as error:
        seconds = error.retry_after if isinstance(error, discord.RateLimited) else RETRY_SECONDS
        log.error("Could not register slash commands (%s). Trying again in %d s.", type(error).__name__, seconds)
        return now() + seconds
    return None


def _described(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> list[object]:
    places = (
        (flags and [getattr(flags, name, None) for name in ("guild", "user", "dm_channel", "private_channel")])
        for flags in (command.allowed_contexts, command.allowed_installs)
    )
    options = [
        (each.name, each.description, each.required, each.type, each.autocomplete, each.choices)
        for each in getattr(command, "parameters", ())
    ]
    return [command.qualified_name, command.description, *places, options]


async def _sync_if_changed(bot: commands.AutoShardedBot, db: Database) -> None:
    """Only when they differ from those last sent, or from those that Discord has."""
    ours = bot.tree.get_commands()
    described = [bot.application_id, *(each.name for each in ours), *map(_described, bot.tree.walk_commands())]
    definitions = repr(described).encode()
    # The catalogues' bytes stand for the translations, so that an ordinary start need not compile them.
    catalogues = sorted(file.read_bytes() for file in LOCALES.iterdir())
    digest = hashlib.sha256(b"".join([definitions, *catalogues])).hexdigest()
    if await facts.recall(db, "commands") == digest:
        theirs = await bot.tree.fetch_commands()
        if {command.name for command in theirs} == {command.name for command in ours}:
            return
    await bot.tree.set_translator(Translator())
    await bot.tree.sync()
    await db.write([facts.remember("commands", digest)])
    log.info("Registered %d slash commands", len(ours))
