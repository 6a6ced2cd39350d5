"""The daily puzzle."""

from bot.game.model import Game
from bot.game.modes.daily import DAILY
from bot.messages import _
from bot.render.community import recap
from bot.render.modes import daily, look_of
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, Buttons, Context, command, leading_number, number_in
from cogs.support.calls import Call
from cogs.support.dispatcher import ANYWHERE, HEAVY, PLAYING


def _parse(typed: str) -> dict[str, object]:
    number, words = leading_number(typed)
    return {"words": words} if number is None else {"number": number, "words": words}


class DailyCog(BaseCog):
    def buttons(self) -> Buttons:
        return {
            Action.DAILY: (ANYWHERE, lambda call, number: self._open(call, number_in(number))),
            Action.HUNT: (ANYWHERE, lambda call, number: self._open(call, number_in(number), again=True)),
            Action.SHARE: (PLAYING, self._share),
            Action.ROUTES: (HEAVY, self._routes),
        }

    @command(
        _("Play the daily puzzle, in private."),
        ANYWHERE,
        describe={"number": _("An earlier puzzle; today's unless you say"), "words": _("Your next word, or several")},
        parse=_parse,
    )
    async def daily(self, ctx: Context, number: int | None = None, *, words: str = "") -> None:
        await self.serve(ctx, self._open, number, words.strip())

    async def _open(self, call: Call, number: int | None, words: str = "", *, again: bool = False) -> Reply | None:
        actor = call.actor
        if not actor.can_reply_privately:
            return daily.invitation(self.service.daily.number(actor, number))
        opened = await self.service.daily.open(actor, number, words, again=again)
        if not isinstance(opened, Game):
            return daily.status(opened)
        standing = await self.service.daily.standing(actor, opened.number or 0)
        if words:
            played = await self.service.play.move(actor, words, opened.id)
            board = await self.host.moved(call, played)
            if played.ending:
                return board
        else:
            board = look_of(DAILY).board(opened, actor.player_id)
        return daily.hunting(board, standing) if board and standing else board

    async def _share(self, call: Call, number: str) -> None:
        if not await call.send(daily.shared(await self.service.daily.share(call.actor, int(number)))):
            await self.service.daily.unshare(call.actor, int(number))

    async def _routes(self, call: Call, number: str) -> Reply:
        await self.service.daily.finisher(call.actor, int(number))
        return recap.routes(await self.service.daily.recap(call.actor.server_id, int(number)))
