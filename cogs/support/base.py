"""What every cog shares."""

import inspect
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot import bundled
from bot.game.model import own_server
from bot.game.requests import NO_THEME, parse_request
from bot.messages import Text
from bot.render.reply import Action
from bot.service.app import Service
from cogs.support import options
from cogs.support.calls import Call, InteractionCall, MessageCall
from cogs.support.courier import Courier
from cogs.support.dispatcher import PLAYING, Dispatcher, Handler, Policy
from cogs.support.host import Host

Context: TypeAlias = commands.Context[commands.AutoShardedBot]
Command: TypeAlias = commands.HybridCommand[Any, ..., None]
Group: TypeAlias = commands.HybridGroup[Any, ..., None]
Callback: TypeAlias = Callable[..., Coroutine[Any, Any, None]]
Parser: TypeAlias = Callable[[str], Mapping[str, object]]
Buttons: TypeAlias = dict[Action, tuple[Policy, Handler]]


@dataclass(frozen=True, slots=True)
class Support:
    bot: commands.AutoShardedBot
    service: Service
    courier: Courier
    dispatcher: Dispatcher
    host: Host

    def call_of(self, ctx: Context) -> Call:
        if ctx.interaction:
            return InteractionCall(self.courier, ctx.interaction)
        return MessageCall(self.courier, ctx.message)


class BaseCog(commands.Cog):
    """A command passes its options to a handler, which its buttons share."""

    def __init__(self, support: Support) -> None:
        self.support = support
        self.bot = support.bot
        self.service = support.service
        self.host = support.host

    def buttons(self) -> Buttons:
        """The handler for each of this cog's buttons. It gets the button's argument, as text."""
        return {}

    async def serve(self, ctx: Context, handler: Handler, *arguments: object) -> None:
        await self.support.dispatcher.serve(self.support.call_of(ctx), policy_of(ctx), handler, *arguments)

    async def complete_theme(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        own = await self.service.themes.own(interaction.guild_id or own_server(interaction.user.id))
        return options.suggestions({name: name for name in (*own, *bundled.theme_names(), NO_THEME)}, typed)


def command(
    summary: Text,
    policy: Policy = PLAYING,
    *,
    under: Group | None = None,
    describe: Mapping[str, Text] | None = None,
    choices: Mapping[str, Mapping[str, Text]] | None = None,
    parse: Parser | None = None,
    blank: str = "",
    **settings: Any,
) -> Callable[[Callback], Command]:
    """Declare a command that works by slash, prefix and mention.

    `describe` and `choices` are for options that `options` lacks. `parse` reads the words of a typed command,
    where they do not simply come in order. `blank` is a word that may be typed for no options at all.
    """
    descriptions, values = {**options.DESCRIPTIONS, **(describe or {})}, {**options.CHOICES, **(choices or {})}

    def declare(callback: Callback) -> Command:
        for name in list(inspect.signature(callback).parameters)[2:]:
            app_commands.describe(**{name: options.translatable(descriptions[name])})(callback)
            if name in values:
                listed = [app_commands.Choice(name=options.translatable(t), value=v) for v, t in values[name].items()]
                app_commands.choices(**{name: listed})(callback)
            if name == "theme":
                app_commands.autocomplete(theme=BaseCog.complete_theme)(callback)
        make = under.command if under else commands.hybrid_command
        extras = {"policy": policy, "parse": parse, "blank": blank}
        return make(description=options.translatable(summary), extras=extras, **settings)(_placed(callback, policy))

    return declare


def group(summary: Text, policy: Policy, **settings: Any) -> Callable[[Callback], Group]:
    """The policy is for the bare group only: each subcommand states its own."""
    make = commands.hybrid_group(
        description=options.translatable(summary),
        extras={"policy": policy},
        case_insensitive=True,
        ignore_extra=False,
        **settings,
    )
    return lambda callback: make(_placed(callback, policy))


def _placed(callback: Callback, policy: Policy) -> Callback:
    return app_commands.allowed_contexts(guilds=True, dms=not policy.needs_server)(callback)


def policy_of(ctx: Context) -> Policy:
    policy: Policy = ctx.command.extras.get("policy", PLAYING) if ctx.command else PLAYING
    return policy


def number_in(argument: str | None) -> int | None:
    """The game or daily that a button names. None means the channel's game, or today's daily."""
    return int(argument) if argument else None


def leading_number(typed: str) -> tuple[int | None, str]:
    """The number that a typed command's words open with, if they do, and the rest."""
    first, _space, rest = typed.partition(" ")
    return (int(first), rest) if first.isdecimal() and len(first) < 20 else (None, typed)


def puzzle_words(typed: str, *, timed: bool = False) -> dict[str, object]:
    """A parser for `cold warm` and `5 hard`."""
    asked = parse_request(typed, timed=timed)
    names = "start", "end", "length", "difficulty", "minutes"
    return {name: value for name in names if (value := getattr(asked, name)) is not None}
