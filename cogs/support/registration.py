"""Telling Discord what Morph's slash commands are."""

import hashlib
import json
import logging
from functools import partial

import discord
from discord.ext import commands

from bot.messages import LOCALES
from bot.store import facts
from bot.store.database import Database
from cogs.support.alarms import Alarms
from cogs.support.failures import FAILURES
from cogs.support.options import Translator

log = logging.getLogger(__name__)

RETRY_SECONDS = 5 * 60


async def register(bot: commands.AutoShardedBot, db: Database, alarms: Alarms) -> None:
    """A failure never stops the bot: the commands that Discord has keep working."""
    try:
        await _sync_if_changed(bot, db)
    except discord.app_commands.CommandSyncFailure as error:
        log.error("Discord rejected the slash commands. %s", error)
    except FAILURES as error:
        seconds = error.retry_after if isinstance(error, discord.RateLimited) else RETRY_SECONDS
        log.error("Could not register slash commands (%s). Trying again in %d s.", type(error).__name__, seconds)
        alarms.set("slash commands", seconds, partial(register, bot, db, alarms))


async def _sync_if_changed(bot: commands.AutoShardedBot, db: Database) -> None:
    """Only when they differ from those last sent, or from those that Discord has."""
    ours = bot.tree.get_commands()
    definitions = json.dumps([bot.application_id, *(command.to_dict(bot.tree) for command in ours)]).encode()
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
