"""One request from one person, whether it came as a message, a slash command or a press."""

import asyncio
from abc import ABC, abstractmethod

import discord

from bot.game.model import Actor
from bot.refusal import Refusal
from bot.render import text
from bot.render.reply import Reply
from cogs import delivery, permissions

DEFER_AFTER = 1.5  # seconds; Discord drops an interaction that has no answer after 3
PROGRESS_EVERY = 2


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Call(ABC):
    """A failed request to Discord is logged here and goes no further: the game is already saved."""

    def __init__(self, event_id: int, actor: Actor, channel: object, *, admin: bool) -> None:
        self.event_id = event_id
        self.actor = actor
        self.channel = channel
        self.admin = admin
        self._next_progress = 0.0

    @property
    @abstractmethod
    def allowed(self) -> discord.Permissions:
        """What Morph may do in the channel."""

    async def send(self, reply: Reply) -> int | None:
        """The id of the message, if it was sent."""
        with self._attempt("answer"):
            return await self._send(reply)
        return None

    async def progress(self, stage: str) -> None:
        """Show how long work is going. The answer will take this message's place."""
        if (moment := asyncio.get_running_loop().time()) >= self._next_progress:
            self._next_progress = moment + PROGRESS_EVERY
            with self._attempt("show progress"):
                await self._show_progress(f"⏳ {stage}…")

    def _attempt(self, what: str) -> delivery.Attempt:
        return delivery.Attempt(what, self.actor.channel_id)

    @abstractmethod
    async def _send(self, reply: Reply) -> int | None: ...

    @abstractmethod
    async def _show_progress(self, content: str) -> None: ...


class MessageCall(Call):
    def __init__(self, message: discord.Message) -> None:
        author, theirs = message.author, discord.Permissions.none()
        if isinstance(author, discord.Member):
            theirs = permissions.theirs_in(message.channel, author)
        server_id = message.guild.id if message.guild else 0
        actor = Actor(server_id, message.channel.id, author.id, now(), moderator=theirs.manage_messages)
        super().__init__(message.id, actor, message.channel, admin=theirs.manage_guild)
        self._message = message
        self._progress: discord.Message | None = None

    @property
    def allowed(self) -> discord.Permissions:
        return permissions.ours_in(self._message.channel)

    async def react(self, emoji: str, meaning: str) -> None:
        if note := permissions.lacking(self.allowed, "add_reactions", "read_message_history"):
            await self.send(Reply(text.lines(f"{emoji} {meaning}", note)))
            return
        with self._attempt("react"):
            await self._message.add_reaction(emoji)

    async def _send(self, reply: Reply) -> int:
        if progress := self._progress:
            self._progress = None
            with self._attempt("replace the progress message"):
                return (await progress.edit(**delivery.as_edit(await delivery.payload(reply, self.allowed)))).id
        try:
            return (await delivery.post(self._message.channel, reply, self._message)).id
        except discord.Forbidden:
            if reply.text.startswith(("✅", "❌")) and self.allowed.add_reactions:
                await self._message.add_reaction(reply.text[0])  # the verdict, at least
            raise

    async def _show_progress(self, content: str) -> None:
        if self._progress:
            await self._progress.edit(content=content)
        else:
            self._progress = await delivery.post(self._message.channel, Reply(content), self._message)


class InteractionCall(Call):
    """Defers by itself when the work is slow. The placeholder is private, so a secret can never land in public."""

    def __init__(self, interaction: discord.Interaction) -> None:
        theirs = interaction.permissions
        where = interaction.guild_id or 0, interaction.channel_id or 0
        actor = Actor(*where, interaction.user.id, now(), moderator=theirs.manage_messages, private=True)
        super().__init__(interaction.id, actor, interaction.channel, admin=theirs.manage_guild)
        self._interaction = interaction
        self._responding = asyncio.Lock()
        self._has_placeholder = False

    @property
    def allowed(self) -> discord.Permissions:
        return self._interaction.app_permissions

    async def defer_if_slow(self) -> None:
        """Run beside the work, and cancelled when it is done."""
        await asyncio.sleep(DEFER_AFTER)
        with self._attempt("defer"):
            await self._defer()

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._responding:
            if self._interaction.response.is_done():
                raise Refusal("I was too slow to open the form. Press the button again.")
            with self._attempt("open a form"):
                await self._interaction.response.send_modal(form)

    async def _defer(self) -> None:
        async with self._responding:
            if not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._has_placeholder = True

    async def _show_progress(self, content: str) -> None:
        await self._defer()
        await self._interaction.edit_original_response(content=content)

    async def _send(self, reply: Reply) -> int | None:
        interaction, made = self._interaction, await delivery.payload(reply, self.allowed)
        async with self._responding:
            if not interaction.response.is_done():
                if reply.replaces and interaction.message:
                    await interaction.response.edit_message(**delivery.as_edit(made))
                    return interaction.message.id
                return (await interaction.response.send_message(**made, ephemeral=reply.private)).message_id
            had_placeholder, self._has_placeholder = self._has_placeholder, False
            if had_placeholder and reply.private:
                return (await interaction.edit_original_response(**delivery.as_edit(made))).id
            if had_placeholder:
                # Until it has been edited, a follow-up would take the placeholder's place, and stay private.
                await interaction.edit_original_response(content="Done.")
            sent = await interaction.followup.send(**made, ephemeral=reply.private, wait=True)
            if had_placeholder:
                with self._attempt("delete a placeholder"):
                    await interaction.delete_original_response()
            return sent.id
