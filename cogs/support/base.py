"""This module declares commands and buttons. Each is a method that returns its reply, or raises a refusal."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.messages import Text, lines
from bot.refusal import Refusal, StorageError
from bot.render import refusals
from bot.render.community import composed
from bot.render.reply import Action, Reply
from cogs.support import checks, errors
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import Check
from cogs.support.context import Context, Support, support_of

Command: TypeAlias = commands.HybridCommand[Any, ..., None]
Group: TypeAlias = commands.HybridGroup[Any, ..., None]
Handler: TypeAlias = Callable[..., Coroutine[Any, Any, Reply | None]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True, slots=True)
class Rules:
    """Rules say what a command or a button asks of its user."""

    checks: tuple[Check, ...]
    wakes: bool  # Using it keeps the channel's game from going idle.
    anywhere: bool = False  # A member who has installed Morph may use it in chats that Morph is not in.


class BaseCog(commands.Cog):
    def __init__(self, support: Support) -> None:
        self.support = support
        self.bot = support.bot
        self.service = support.service

    def buttons(self) -> dict[Action, tuple[Rules, Handler]]:
        methods = (getattr(self, name) for name, _function in inspect.getmembers(type(self), inspect.isfunction))
        return {action: (rules, each) for each in methods for action, rules in getattr(each, "buttons", {}).items()}

    async def cog_command_error(self, ctx: Context, error: Exception) -> None:  # type: ignore[override]
        is_misspelt = isinstance(error, commands.UserInputError) and not isinstance(
            error, commands.MissingRequiredAttachment
        )
        if ctx.command and is_misspelt:
            error = errors.usage(ctx.command, ctx.clean_prefix)
        await errors.answer_error(self.support, ctx.call, error)


def command(
    summary: Text,
    *guards: Check,
    under: Group | None = None,
    wakes: bool = True,
    anywhere: bool = False,
    **settings: Any,
) -> Callable[[Handler], Command]:
    """Declare a hybrid command, which works by slash, prefix and mention."""
    rules = Rules((checks.is_reachable if anywhere else checks.is_present, *guards), wakes, anywhere)
    make = under.command if under else commands.hybrid_command
    return lambda handler: make(description=str(summary), extras={"rules": rules}, **settings)(
        _callback(handler, rules)
    )


def group(summary: Text, *guards: Check, under: Group | None = None, **settings: Any) -> Callable[[Handler], Group]:
    """Declare a group of commands.

    Its checks are for the bare group only, since discord.py does not apply them to subcommands.
    """
    rules = Rules((checks.is_present, *guards), wakes=False)
    make = (under.group if under else commands.hybrid_group)(
        description=str(summary), extras={"rules": rules}, case_insensitive=True, ignore_extra=False, **settings
    )
    return lambda handler: make(_callback(handler, rules))


def listed_for_admins(handler: H) -> H:
    """Leave a command out of the slash menu of members who cannot manage the server. It goes under `@command`.

    Discord applies this to a whole group, and not to typed commands, so Morph's own checks still decide who may act.
    """
    return app_commands.default_permissions(manage_guild=True)(handler)


def button(action: Action, *guards: Check, wakes: bool = True) -> Callable[[H], H]:
    """Declare a button's handler. The method gets the call, the button's argument, and whatever was typed or picked."""

    def mark(handler: H) -> H:
        vars(handler).setdefault("buttons", {})[action] = Rules((checks.is_reachable, *guards), wakes)
        return handler

    return mark


async def press(support: Support, call: InteractionCall, rules: Rules, handler: Handler, values: list[str]) -> None:
    try:
        for check in rules.checks:
            check(support, call)
        await _answer(support, call, rules, handler(call, *values))
    except Exception as error:
        await errors.answer_error(support, call, error)


async def _refuse_unknown(call: Call, *values: str) -> None:
    raise refusals.UnknownButton


UNKNOWN_BUTTON: tuple[Rules, Handler] = Rules((), wakes=False), _refuse_unknown


def _callback(handler: Handler, rules: Rules) -> Callable[..., Coroutine[Any, Any, None]]:
    @wraps(handler)
    async def callback(cog: BaseCog, ctx: Context, *arguments: object, **options: object) -> None:
        try:
            await _answer(cog.support, ctx.call, rules, handler(cog, ctx, *arguments, **options))
        except Refusal as refusal:
            raise errors.Refused(refusal) from None

    def passes(ctx: Any) -> bool:
        try:
            for check in rules.checks:
                check(support_of(ctx.bot), ctx.call)
        except Refusal as refusal:
            raise errors.Refused(refusal) from None
        return True

    placed = app_commands.allowed_contexts(guilds=True, dms=checks.in_server not in rules.checks)
    return placed(commands.check(passes)(callback))


async def _answer(support: Support, call: Call, rules: Rules, work: Awaitable[Reply | None]) -> None:
    if isinstance(member := call.user, discord.Member) and support.service.servers[call.actor.place].roles:
        support.service.roles.notice(call.actor.place, member.id, frozenset(role.id for role in member.roles))
    if untold := await support.service.notices.untold(call.actor):
        call.footnote = lines(*map(composed.told, untold))
    try:
        with call.deferring():
            if reply := await work:
                await call.send(reply)
        if untold and not call.footnote:
            await support.service.notices.told(call.actor, untold)
    finally:
        if rules.wakes and support.service.viewing.has_live_game(call.actor.channel_id):
            with suppress(StorageError):
                await support.service.play.wake(call.actor)
