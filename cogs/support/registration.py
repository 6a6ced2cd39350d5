"""This module tells Discord what Morph's slash commands are."""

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

log = logging.getLogger(__name__)

RETRY_SECONDS = 5 * 60
_ENTRY_POINT = 4  # Discord makes a command of this type when the owner turns on Activities.
_ENTRY_POINT_LEFT_OUT = 50240
_PLACE = app_commands.TranslationContextLocation
_NAMES = (_PLACE.command_name, _PLACE.group_name, _PLACE.parameter_name)


class Translator(app_commands.Translator):
    """This translator handles descriptions and choices. Names are the same in every language."""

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
    """Register the commands, and return when to try again, if at all. After a failure, the old ones keep working."""
    try:
        await _sync_if_changed(bot, db)
    except app_commands.CommandSyncFailure as error:
        log.error("Discord rejected the slash commands. %s", error)
    except FAILURES as error:
        seconds = error.retry_after if isinstance(error, discord.RateLimited) else RETRY_SECONDS
        log.error("Could not register slash commands (%s). Trying again in %d s.", type(error).__name__, seconds)
        return discord.utils.utcnow().timestamp() + seconds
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
    return [command.qualified_name, command.description, command.default_permissions, *places, options]


async def _sync_if_changed(bot: commands.AutoShardedBot, db: Database) -> None:
    """Send the commands only if they differ from those last sent, or from those that Discord has."""
    ours = bot.tree.get_commands()
    described = [bot.application_id, *(each.name for each in ours), *map(_described, bot.tree.walk_commands())]
    definitions = repr(described).encode()
    # The catalogues' bytes stand for the translations, so that an ordinary start need not compile them.
    catalogues = sorted(file.read_bytes() for file in LOCALES.iterdir())
    digest = hashlib.sha256(b"".join([definitions, *catalogues])).hexdigest()
    if await facts.recall(db, "commands") == digest:
        theirs = [command for command in await bot.tree.fetch_commands() if command.type.value != _ENTRY_POINT]
        if {command.name for command in theirs} == {command.name for command in ours}:
            return
    await bot.tree.set_translator(translator := Translator())
    try:
        await bot.tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
        await _sync_with_entry_point(bot, translator)
    await db.write([facts.remember("commands", digest)])
    log.info("Registered %d slash commands", len(ours))


async def _sync_with_entry_point(bot: commands.AutoShardedBot, translator: Translator) -> None:
    """Send the commands along with the one that launches an Activity, which discord.py cannot put in its tree."""
    application_id, ours = bot.application_id or 0, bot.tree.get_commands()
    # Discord leaves the translations out unless it is asked for them, and the entry point would lose its own.
    route = discord.http.Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    theirs = await bot.http.request(route, params={"with_localizations": "true"})
    payload = [await command.get_translated_payload(bot.tree, translator) for command in ours]
    payload += [command for command in theirs if command.get("type") == _ENTRY_POINT]
    await bot.http.bulk_upsert_global_commands(application_id, payload)
