"""With this command, members write ladders of their own."""

from dataclasses import replace

from bot.game.composed import Stage
from bot.messages import _
from bot.render import undo
from bot.render.community import composed
from bot.render.reply import Action, Reply
from bot.service.community.composing import LadderGone
from bot.words.puzzles.ladder_text import split_title
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_game_channel, in_server, is_admin
from cogs.support.components import number_in
from cogs.support.context import Context


class ComposeCog(BaseCog):
    @command(_("Write a clued ladder for this server to play."), in_server, in_game_channel)
    async def compose(self, ctx: Context) -> Reply | None:
        own = await self.service.composer.all_own((call := ctx.call).actor)
        if isinstance(call, InteractionCall):
            await call.ask(composed.form(await self.service.composer.to_edit(call.actor, None), own))
            return None
        # The text is read from the message, since a converter would lose the line break that tells a title from a rung.
        _before, _name, typed = ctx.message.content[len(ctx.prefix or "") :].partition(ctx.invoked_with or "")
        return await self.submit(call, "", *split_title(typed)) if typed.strip() else composed.invitation(own)

    @button(Action.COMPOSE, in_server)
    async def open_form(self, call: InteractionCall, ladder_id: str) -> Reply | None:
        await call.ask(composed.form(await self.service.composer.to_edit(call.actor, number_in(ladder_id))))
        return None

    @button(Action.COMPOSED, in_server)
    async def submit(self, call: Call, ladder_id: str, title: str, text: str) -> Reply:
        outcome = await self.service.composer.submit(call.actor, number_in(ladder_id), title, text)
        if outcome.refusal:
            reply = composed.refused(outcome.ladder, outcome.refusal)
        else:
            alphabet = await self.service.options.alphabet(call.actor)
            reply = composed.accepted(outcome.ladder, alphabet, in_private=call.actor.can_reply_privately)
        return composed.replacing_a_draft(reply, outcome.undo_id) if outcome.undo_id else reply

    @button(Action.PREVIEW, in_server)
    async def preview(self, call: Call, ladder_id: str) -> Reply | None:
        ladder = await self.service.composer.own(call.actor, int(ladder_id))
        if ladder.stage is Stage.DRAFT:
            raise LadderGone
        return composed.accepted(ladder, await self.service.options.alphabet(call.actor), in_private=True)

    @button(Action.MY_LADDERS, in_server)
    async def list_own(self, call: Call, argument: str) -> Reply:
        return composed.invitation(await self.service.composer.all_own(call.actor))

    @button(Action.WITHDRAW, in_server)
    async def withdraw(self, call: Call, ladder_id: str) -> Reply:
        return composed.withdrawn(await self.service.composer.withdraw(call.actor, int(ladder_id)))

    @button(Action.UNDO_WITHDRAW, in_server)
    async def put_back(self, call: Call, undo_id: str) -> Reply:
        await self.service.undo.undo(call.actor, int(undo_id), own_only=True)
        return replace(undo.undone(), replaces=True)

    @button(Action.READ_LADDER, in_server, is_admin)
    async def read(self, call: Call, ladder_id: str) -> Reply:
        ladder = await self.service.composer.waiting(call.actor.place, int(ladder_id))
        return composed.for_review(ladder, await self.service.options.alphabet(call.actor))
