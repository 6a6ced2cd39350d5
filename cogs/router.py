"""Where messages and presses come in."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.refusal import Refusal
from bot.words.spelling import is_word, unwrap
from cogs import components
from cogs.base import BaseCog, Context, call_of, policy_of
from cogs.calls import InteractionCall, MessageCall
from cogs.desk import UNWAKING, Desk, Handler

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)  # a new thread's notice has its name as content


class Router:
    def __init__(self, bot: commands.AutoShardedBot, desk: Desk, cogs: Iterable[BaseCog], typed: Handler) -> None:
        self._bot = bot
        self._desk = desk
        self._typed = typed
        self._buttons = {action: route for cog in cogs for action, route in cog.buttons().items()}

    def prefix_of(self, message: discord.Message) -> str | None:
        """The prefix or mention that a message starts with, as it was typed."""
        if message.guild is None or self._bot.user is None:
            return None
        me = self._bot.user.id
        for prefix in (f"<@{me}>", f"<@!{me}>", self._desk.service.servers.prefix(message.guild.id)):
            if (typed := message.content[: len(prefix)]).lower() == prefix.lower():
                return typed
        return None

    async def message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.type not in _SPOKEN:
            return
        if message.guild is None:
            await self._desk.refuse(MessageCall(message), Refusal())  # the desk says that Morph plays in servers
            return
        said = message.content
        if prefix := self.prefix_of(message):
            ctx = await self._bot.get_context(message)
            if prefix.startswith("<@"):
                said = said.removeprefix(prefix)
                ctx.command = ctx.command if said.strip() else self._bot.get_command("help")
            if ctx.command:
                await self._invoke(ctx, ctx.command)
                return
        if message.channel.id in self._desk.service.tables.live and is_word(word := unwrap(said)):
            await self._desk.serve(MessageCall(message), UNWAKING, self._typed, word)

    async def interaction(self, interaction: discord.Interaction) -> None:
        if press := components.pressed(interaction):
            action, arguments = press
            await self._desk.serve(InteractionCall(interaction), *self._buttons[action], *arguments)

    async def _invoke(self, ctx: Context, command: commands.Command[commands.Cog | None, ..., object]) -> None:
        try:
            if parse := command.extras.get("parse"):
                # discord.py skips an optional argument that it cannot convert; a typo must be refused instead.
                await command(ctx, **parse(ctx.view.read_rest().strip()))
            else:
                await command.invoke(ctx)
        except Refusal as refusal:
            await self._desk.refuse(call_of(ctx), refusal, policy_of(ctx))
        except commands.UserInputError as error:
            await self._desk.refuse(call_of(ctx), _usage(ctx, error), policy_of(ctx))


def _usage(ctx: Context, error: commands.UserInputError) -> Refusal:
    if isinstance(error, commands.MissingRequiredAttachment):
        return Refusal("Attach the word list to the same message as the command.")
    if isinstance(ctx.command, commands.Group):
        return Refusal(f"After {ctx.command.name} comes one of: {', '.join(sorted(ctx.command.all_commands))}.")
    shape = f"{ctx.command.qualified_name} {ctx.command.signature}".strip() if ctx.command else "help"
    return Refusal(f"I did not understand that. It goes: {shape}")
