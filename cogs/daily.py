"""The daily puzzle."""

from discord import app_commands

from bot.game.model import Game
from bot.render import board, daily, moves
from bot.render.reply import Action, Reply
from cogs.base import BaseCog, Context, command, number_in
from cogs.calls import Call
from cogs.desk import ANYWHERE, PLAYING, Handler, Policy


class DailyCog(BaseCog):
    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        return {
            Action.DAILY: (ANYWHERE, lambda call, number: self._open(call, number_in(number))),
            Action.HUNT: (ANYWHERE, lambda call, number: self._open(call, number_in(number), again=True)),
            Action.SHARE: (PLAYING, self._share),
        }

    @command(ANYWHERE)
    @app_commands.describe(number="An earlier puzzle; today's unless you say", words="Your next word, or several")
    async def daily(self, ctx: Context, number: int | None = None, *, words: str = "") -> None:
        """Play the daily puzzle, in private."""
        await self.serve(ctx, self._open, number, words.strip())

    async def _open(self, call: Call, number: int | None, words: str = "", *, again: bool = False) -> Reply:
        if not call.actor.private:
            return daily.invitation(self.service.daily.number(call.actor, number))
        opened = await self.service.daily.open(call.actor, number, words, again=again)
        if not isinstance(opened, Game):
            return daily.status(opened)
        if words:
            return moves.answer(await self.service.play.move(call.actor, words, opened.id))
        return board.board(opened, opened.ladder_of(call.actor.player_id))

    async def _share(self, call: Call, number: str) -> Reply:
        return daily.shared(await self.service.daily.standing(call.actor, int(number)))
