"""Where messages and presses come in."""

from collections.abc import Iterable

import discord

from bot.game.model import own_server
from bot.refusal import Refusal
from bot.words.spelling import is_word, unwrap
from cogs.support import arguments, components
from cogs.support.base import BaseCog, Context, Support, policy_of
from cogs.support.calls import InteractionCall, MessageCall
from cogs.support.dispatcher import UNWAKING, Handler

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)  # a new thread's notice has its name as content


class Router:
    def __init__(self, support: Support, cogs: Iterable[BaseCog], typed: Handler, chatter: Handler) -> None:
        """`typed` gets a word that may be a move, and `chatter` any other direct message."""
        self._support = support
        self._bot = support.bot
        self._typed = typed
        self._chatter = chatter
        self._buttons = {action: route for cog in cogs for action, route in cog.buttons().items()}

    def prefix_of(self, message: discord.Message) -> str | None:
        """The prefix or mention that a message starts with, as it was typed."""
        server_id = message.guild.id if message.guild else own_server(message.author.id)
        prefixes = [self._support.service.servers.prefix(server_id)]
        if message.content.startswith("<@") and (me := self._bot.user):
            # A bot has a role of its own name, which people often pick in its place.
            role = message.guild and message.guild.self_role
            prefixes += [f"<@{me.id}>", f"<@!{me.id}>", *([role.mention] if role else [])]
        for prefix in prefixes:
            if (typed := message.content[: len(prefix)]).lower() == prefix.lower():
                return typed
        return None

    async def message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.type not in _SPOKEN:
            return
        said, support = message.content, self._support
        if prefix := self.prefix_of(message):
            ctx = await self._bot.get_context(message)
            if prefix.startswith("<@"):
                said = said.removeprefix(prefix)
                ctx.command = ctx.command if said.strip() else self._bot.get_command("help")
            if ctx.command:
                await self._invoke(ctx, arguments.subcommand(ctx, ctx.command))
                return
        is_direct = message.guild is None
        if (is_direct or message.channel.id in support.service.live.by_channel) and is_word(word := unwrap(said)):
            call = MessageCall(support.courier, message, is_command=False)
            await support.dispatcher.serve(call, UNWAKING, self._typed, word)
        elif is_direct:
            await support.dispatcher.serve(MessageCall(support.courier, message), UNWAKING, self._chatter, said)

    async def interaction(self, interaction: discord.Interaction) -> None:
        if press := components.pressed(interaction):
            action, values = press
            call = InteractionCall(self._support.courier, interaction)
            await self._support.dispatcher.serve(call, *self._buttons[action], *values)

    async def _invoke(self, ctx: Context, command: arguments.AnyCommand) -> None:
        ctx.command = command
        try:
            values = await arguments.read(ctx, command)
        except Refusal as refusal:
            await self._support.dispatcher.refuse(self._support.call_of(ctx), refusal, policy_of(ctx))
        else:
            await command(ctx, **values)
