"""This is the one error handler. It tells a person's mistake from a fault, and answers either with ❌."""

import logging
import math
from typing import Any

from discord.ext import commands

from bot.game.model import Actor
from bot.game.refusals import NoGame
from bot.messages import _, ngettext
from bot.refusal import Refusal, StorageError
from bot.render import refusals
from cogs.support import checks
from cogs.support.calls import Call, InteractionCall
from cogs.support.context import Support
from cogs.support.failures import where

log = logging.getLogger(__name__)


class Refused(commands.CheckFailure):
    """This error carries a `Refusal` through discord.py, so that no listener takes it for a crash."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.original = refusal


async def answer_error(support: Support, call: Call, error: BaseException) -> None:
    while cause := getattr(error, "original", None):  # discord.py wraps what a converter or a callback raises.
        error = cause
    refusal = _refusal_for(error, call.actor)
    if isinstance(refusal, NoGame):
        try:
            checks.in_game_channel(support, call)
        except Refusal as wrong_channel:
            refusal = wrong_channel
    support.refusals += 1
    if isinstance(call, InteractionCall) or support.noise.take(call.actor):
        await call.send(refusals.refused(refusal))


def _refusal_for(error: BaseException, actor: Actor) -> Refusal:
    match error:
        case Refusal():
            return error
        case commands.MissingRequiredAttachment():
            return Refusal(_("Attach the file to the same message as the command."))
        case commands.CommandOnCooldown():
            wait = math.ceil(error.retry_after)
            return Refusal(ngettext("Try that again in {count} second.", "Try that again in {count} seconds.", wait))
        case commands.MaxConcurrencyReached():
            return Refusal(_("I am still working on what you asked for. Try again when it is done."))
        case commands.CheckFailure() | commands.DisabledCommand():
            return Refusal(_("You cannot use that command here. Ask an admin why."))
        case StorageError():
            log.error("Storage failed%s: %s", where(actor), error)
            return refusals.STORAGE_TROUBLE
    log.error("Fault%s", where(actor), exc_info=error)
    return refusals.FAULT


def usage(command: commands.Command[Any, ..., Any], prefix: str) -> Refusal:
    """Return the refusal for a typed command whose words make no sense."""
    if isinstance(command, commands.Group):
        names = ", ".join(sorted(command.all_commands))
        return Refusal(_("After {command} comes one of these: {names}.", command=command.name, names=names))
    example = f"{prefix}{command.qualified_name} {command.usage or ''}".strip()
    return Refusal(_("I did not understand that. Write it like this: {command}", command=example))
