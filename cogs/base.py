"""What every cog shares."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeAlias

from discord.ext import commands

from bot.game.model import Mode
from bot.game.outcomes import Started
from bot.game.posing import Request
from bot.refusal import Refusal
from bot.render.reply import Action
from cogs.calls import Call, InteractionCall, MessageCall
from cogs.desk import PLAYING, Desk, Handler, Policy

Context: TypeAlias = commands.Context[commands.AutoShardedBot]
Command: TypeAlias = commands.HybridCommand[Any, ..., None]
Group: TypeAlias = commands.HybridGroup[Any, ..., None]
Callback: TypeAlias = Callable[..., Coroutine[Any, Any, None]]


def command(
    policy: Policy = PLAYING,
    *,
    under: Group | None = None,
    parse: Callable[[str], Mapping[str, object]] | None = None,
    **options: Any,
) -> Callable[[Callback], Command]:
    """Declare a command that works by slash, prefix and mention. `parse` reads its prefix arguments, if given."""
    declare = under.command if under else commands.hybrid_command
    return declare(extras={"policy": policy, "parse": parse}, **options)


def group(policy: Policy, **options: Any) -> Callable[[Callback], Group]:
    """The policy is for the bare group only: each subcommand states its own."""
    return commands.hybrid_group(extras={"policy": policy}, case_insensitive=True, ignore_extra=False, **options)


def policy_of(ctx: Context) -> Policy:
    policy: Policy = ctx.command.extras.get("policy", PLAYING) if ctx.command else PLAYING
    return policy


def call_of(ctx: Context) -> Call:
    return InteractionCall(ctx.interaction) if ctx.interaction else MessageCall(ctx.message)


def number_in(argument: str | None) -> int | None:
    """The game or daily that a button names. None means the channel's game, or today's daily."""
    return int(argument) if argument else None


class BaseCog(commands.Cog):
    """A command passes its options to a handler, which its buttons share."""

    def __init__(self, bot: commands.AutoShardedBot, desk: Desk) -> None:
        self.bot = bot
        self.desk = desk
        self.service = desk.service

    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        """The handler for each of this cog's buttons. It gets the button's argument, as text."""
        return {}

    async def serve(self, ctx: Context, handler: Handler, *arguments: object) -> None:
        await self.desk.serve(call_of(ctx), policy_of(ctx), handler, *arguments)

    async def start_game(self, call: Call, mode: Mode, asked: Request) -> Started:
        if not self.desk.new_games.has_room(call):
            raise Refusal("That is a lot of new games. Wait a minute, or let someone else start one.")
        started = await self.service.starting.start(call.actor, mode, asked)
        self.desk.new_games.take(call)
        return started
