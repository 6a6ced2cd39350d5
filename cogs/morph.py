"""The channel game, and the buttons that start a game of any mode."""

from bot.game.modes import MODES
from bot.game.modes.channel import CHANNEL
from bot.game.requests import Request, parse_button
from bot.messages import _
from bot.render.reply import Action
from cogs.support.base import BaseCog, Buttons, Context, command, puzzle_words
from cogs.support.calls import Call
from cogs.support.dispatcher import UNWAKING


class MorphCog(BaseCog):
    def buttons(self) -> Buttons:
        return {
            Action.START: (UNWAKING, self._start),
            Action.PLAY: (UNWAKING, lambda call, asked: self.host.start(call, CHANNEL, parse_button(asked))),
        }

    @command(_("Start a word ladder for this channel."), UNWAKING, parse=puzzle_words)
    async def morph(
        self,
        ctx: Context,
        start: str | None = None,
        end: str | None = None,
        length: int | None = None,
        difficulty: str | None = None,
        rules: str | None = None,
        theme: str | None = None,
    ) -> None:
        await self.serve(ctx, self.host.start, CHANNEL, Request(start, end, length, difficulty, rules, theme))

    async def _start(self, call: Call, argument: str) -> None:
        mode, _space, asked = argument.partition(" ")
        await self.host.start(call, MODES.get(mode, CHANNEL), parse_button(asked))
