"""A call is one request from one person, whether it came as a message, a slash command or a press."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace

import discord

from bot.game.model import Actor
from bot.game.places import Direct, Member, Server
from bot.messages import Text, _, joined, lines, speaking
from bot.refusal import Refusal
from bot.render.reply import Form, Reply
from bot.service.servers import Servers
from bot.structs import changed
from cogs.support import components, permissions
from cogs.support.failures import INTERACTION_GONE, Attempt, Muted
from cogs.support.replies import Payload, Sender, as_edit

User = discord.User | discord.Member

DEFER_AFTER = 1.5  # Discord drops an interaction that has no answer after 3 seconds.
PROGRESS_EVERY = 2
_QUICK_BYTES = 100_000  # A board's picture is smaller, and goes in the first answer.
_NO_RIGHTS = discord.Permissions.none()


class Call(ABC):
    """A failed request to Discord is logged here and goes no further: the game is already saved."""

    def __init__(
        self, sender: Sender, event_id: int, user: User, actor: Actor, channel: object, *, admin: bool
    ) -> None:
        sender.members.note(actor.place.id, user)
        self._sender = sender
        self.user = user
        self.event_id = event_id
        self.actor = actor
        self.channel = channel
        self.admin = admin
        self.must_be_heard = False  # If a private answer can no longer be given, this sends it to the channel.
        self.footnote: Text | None = None  # This goes under the next answer.
        self._next_progress = 0.0

    @property
    @abstractmethod
    def allowed(self) -> discord.Permissions:
        """Return what Morph may do in the channel."""

    @property
    def language(self) -> str:
        """Return the language of an answer that is meant for the caller."""
        return self.actor.language

    @property
    def missing_access(self) -> Text | None:
        """Return the reason why Morph would not hear or answer a word typed here."""
        return None

    @property
    def upload_limit(self) -> int:
        """Return the size of the largest file that Morph may send here, in bytes."""
        guild = getattr(self.channel, "guild", None)
        return guild.filesize_limit if guild else discord.utils.DEFAULT_FILE_SIZE_LIMIT_BYTES

    async def send(self, reply: Reply) -> int | None:
        """Send the reply, and return the message's id if it was sent."""
        with self._attempt("answer"):
            if not self.footnote or reply.reaction or reply.for_everyone:
                return await self._send(reply)
            sent, self.footnote = await self._send(replace(reply, text=lines(reply.text, self.footnote))), None
            return sent
        return None

    def deferring(self) -> AbstractContextManager[object]:
        """Return a context for work whose answer Discord will not wait long for."""
        return nullcontext()

    def follow_language(self, servers: Servers) -> None:
        """Answer in the channel's language as it is now, since this call may have changed it."""
        actor = self.actor
        self.actor = changed(actor, language=servers.language(actor.place, actor.channel_id, actor.parent_id))

    async def progress(self, stage: Text) -> None:
        """Show how long work is going. The answer will take this message's place."""
        if (moment := asyncio.get_running_loop().time()) >= self._next_progress:
            self._next_progress = moment + PROGRESS_EVERY
            with self._attempt("show progress"):
                await self._show_progress(Reply(joined(" ", ["⏳", stage]), ephemeral=True))

    def _attempt(self, what: str) -> Attempt:
        return Attempt(what, self.actor)

    @abstractmethod
    async def _send(self, reply: Reply) -> int | None: ...

    @abstractmethod
    async def _show_progress(self, reply: Reply) -> None: ...


class MessageCall(Call):
    def __init__(self, sender: Sender, message: discord.Message, *, is_command: bool = True) -> None:
        """Only a command can need its author's permissions, which are slow to work out."""
        author, channel, theirs = message.author, message.channel, _NO_RIGHTS
        if is_command and isinstance(author, discord.Member):
            theirs = permissions.theirs_in(channel, author)
        if message.guild:
            parent_id = getattr(channel, "parent_id", None)
            actor = sender.actor(Server(message.guild.id), channel.id, author.id, parent_id, theirs.manage_messages)
        else:
            actor = sender.alone(author.id, channel.id)
        super().__init__(sender, message.id, author, actor, channel, admin=theirs.manage_guild or not message.guild)
        self._message = message
        self._progress_id: int | None = None

    @property
    def allowed(self) -> discord.Permissions:
        return permissions.ours_in(self.channel)

    async def _send(self, reply: Reply) -> int:
        if reply.reaction:
            note = permissions.lacking(self.allowed, *permissions.TO_REACT)
            if not note and await self._sender.react(self.actor, self._message, reply.reaction):
                return self._message.id
            reply = replace(reply, text=lines(reply.text, note))
        if progress_id := self._progress_id:
            self._progress_id = None
            with self._attempt("replace the progress message"):
                await self._sender.edit(self.actor, progress_id, reply, self._message.channel.id)
                return progress_id
        try:
            return await self._sender.post(self.actor, reply, self._message)
        except (Muted, discord.Forbidden):
            if reply.verdict and not permissions.lacking(self.allowed, *permissions.TO_REACT):
                await self._sender.react(self.actor, self._message, reply.verdict)
            raise

    async def _show_progress(self, reply: Reply) -> None:
        if self._progress_id:
            await self._sender.edit(self.actor, self._progress_id, reply, self._message.channel.id)
        else:
            self._progress_id = await self._sender.post(self.actor, reply, self._message)


def _is_visit(interaction: discord.Interaction) -> bool:
    """Tell whether the interaction comes from a chat that Morph is not in.

    Whoever presses a button there may not have installed it.
    """
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return not (interaction.client.get_guild(interaction.guild_id) or interaction.is_guild_integration())


def _bytes_in(made: Payload) -> int:
    return sum(file.fp.getbuffer().nbytes for file in made.get("files", ()))


class InteractionCall(Call):
    """This call defers by itself when the work is slow.

    The placeholder is private, so a secret can never land in public.
    """

    def __init__(self, sender: Sender, interaction: discord.Interaction) -> None:
        theirs, channel_id, player_id = interaction.permissions, interaction.channel_id or 0, interaction.user.id
        server_id, is_visiting = interaction.guild_id, _is_visit(interaction)
        if server_id and not is_visiting:
            parent_id = getattr(interaction.channel, "parent_id", None)
            actor = sender.actor(
                Server(server_id), channel_id, player_id, parent_id, theirs.manage_messages, private=True
            )
        else:
            sender.directory.note_locale(Direct.of(Member(player_id)), interaction.locale.value)
            actor = sender.alone(player_id, None if is_visiting else channel_id)
        is_admin = not is_visiting and (theirs.manage_guild or not server_id)
        super().__init__(sender, interaction.id, interaction.user, actor, interaction.channel, admin=is_admin)
        self.pressed = interaction.message  # This is the message of the button or the form, if there was one.
        self._interaction = interaction
        self._responding = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None  # The loop keeps only a weak reference to a task.
        self._has_placeholder = False
        self._can_update = False  # The press was deferred, and its message may still be edited.

    @property
    def allowed(self) -> discord.Permissions:
        return self._interaction.app_permissions if self._interaction.guild_id else permissions.LEAST

    @property
    def language(self) -> str:
        return self._sender.language(self.actor, self._interaction.locale.value)

    @property
    def missing_access(self) -> Text | None:
        return None if self.actor.is_visiting else permissions.missing_access(self.allowed, self.channel)

    @property
    def upload_limit(self) -> int:
        return self._interaction.filesize_limit

    @property
    def is_on_private_message(self) -> bool:
        return self.pressed is not None and self.pressed.flags.ephemeral

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Only the wait is ever cancelled. Discord may have taken a request that is in flight, so that must finish."""

        async def defer() -> None:
            with self._attempt("defer"):
                await self._defer(as_update=self.pressed is not None)

        def begin() -> None:
            self._deferral = asyncio.create_task(defer())

        waiting = asyncio.get_running_loop().call_later(DEFER_AFTER, begin)
        try:
            yield
        finally:
            waiting.cancel()

    async def disable_pressed(self) -> None:
        """Disable the buttons of the message that was pressed. The answer then comes as a further message."""
        if self.pressed:
            interaction = self._interaction
            async with self._responding:
                edit = interaction.edit_original_response if self._can_update else interaction.response.edit_message
                with self._attempt("disable a button"):
                    await edit(view=components.with_pressed_disabled(interaction, self.pressed))

    async def ask(self, form: Form) -> None:
        async with self._responding:
            if self._interaction.response.is_done():
                raise Refusal(_("I was too slow to open the form. Press the button again."))
            with self._attempt("open a form"), speaking(self.language):
                await self._interaction.response.send_modal(components.modal(form))

    async def _defer(self, *, as_update: bool) -> None:
        async with self._responding:
            if not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=not as_update)
                self._can_update, self._has_placeholder = as_update, not as_update

    async def _show_progress(self, reply: Reply) -> None:
        await self._defer(as_update=False)
        if self._has_placeholder:
            await self._interaction.edit_original_response(**await self._payload(reply))

    async def _payload(self, reply: Reply) -> Payload:
        own_locale = self._interaction.locale.value if reply.ephemeral else None
        return await self._sender.payload(reply, self.actor, self.allowed, own_locale)

    async def _send(self, reply: Reply) -> int | None:
        if self.actor.is_visiting:
            reply = replace(reply, ephemeral=not reply.for_everyone)
        made = await self._payload(reply)
        try:
            if _bytes_in(made) > _QUICK_BYTES:  # An upload may take longer than Discord waits for a first answer.
                await self._defer(as_update=self.pressed is not None)
            async with self._responding:
                return await self._respond(reply, made)
        except discord.HTTPException as error:
            if (
                error.code not in INTERACTION_GONE
                or self.actor.is_visiting
                or (reply.ephemeral and not self.must_be_heard)
            ):
                raise
            return await self._sender.post(self.actor, reply)

    async def _respond(self, reply: Reply, made: Payload) -> int | None:
        interaction, pressed = self._interaction, self.pressed
        # In direct messages nobody else is looking, and a private answer would only vanish.
        ephemeral = reply.ephemeral and (self.actor.is_visiting or interaction.guild_id is not None)
        in_place = reply.replaces and pressed is not None and pressed.flags.ephemeral == ephemeral
        if not interaction.response.is_done():
            if pressed and in_place:
                await interaction.response.edit_message(**as_edit(made))
                return pressed.id
            return (await interaction.response.send_message(**made, ephemeral=ephemeral)).message_id
        had_placeholder, self._has_placeholder = self._has_placeholder, False
        if (had_placeholder and ephemeral) or (self._can_update and in_place):
            return (await interaction.edit_original_response(**as_edit(made))).id
        if had_placeholder:
            # Until it has been edited, a follow-up would take the placeholder's place, and stay private.
            await interaction.edit_original_response(content="✅")
        sent = await interaction.followup.send(**made, ephemeral=ephemeral, wait=True)
        if had_placeholder:
            with self._attempt("delete a placeholder"):
                await interaction.delete_original_response()
        return sent.id
