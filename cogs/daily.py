"""The daily puzzle."""

from collections.abc import Collection

from bot.game.model import Game
from bot.messages import _
from bot.render.community import recap
from bot.render.games import daily
from bot.render.games.views import view_of
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_game_channel, rationed
from cogs.support.components import number_in
from cogs.support.context import Context, support_of
from cogs.support.converters import OneOf, Options, option

_DAYS_AGO = OneOf({"0": _("today"), "1": _("yesterday")})


class DailyOptions(Options):
    number: int | None = option(_("An earlier puzzle; today's unless you say"), None)
    words: str = option(_("Your next word, or several"), "")

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        first, _space, rest = text.partition(" ")
        if first.isdecimal() and len(first) < 20:
            return {"number": first, "words": rest}
        if days_ago := (_DAYS_AGO.spellings("en") | _DAYS_AGO.spellings(ctx.call.language)).get(first.lower()):
            today = support_of(ctx.bot).service.daily.number(ctx.call.actor, None)
            return {"number": str(today - int(days_ago)), "words": rest}
        return {"words": text}


class DailyCog(BaseCog):
    @command(_("Play the daily puzzle, in private."), usage="12")
    async def daily(self, ctx: Context, *, options: DailyOptions) -> Reply | None:
        return await self._open(ctx.call, options.number, options.words.strip())

    @button(Action.DAILY)
    async def play(self, call: Call, number: str) -> Reply | None:
        return await self._open(call, number_in(number))

    @button(Action.HUNT)
    async def find_another(self, call: Call, number: str) -> Reply | None:
        return await self._open(call, number_in(number), again=True)

    @button(Action.SHARE, in_game_channel)
    async def share(self, call: InteractionCall, number: str) -> None:
        card = daily.shared(await self.service.daily.share(call.actor, int(number)))
        await call.disable_pressed()
        if not await call.send(card):
            await self.service.daily.unshare(call.actor, int(number))

    @button(Action.ROUTES, rationed, wakes=False)
    async def route_map(self, call: Call, number: str) -> Reply:
        standing = await self.service.daily.finisher(call.actor, int(number))
        return recap.routes(await self.service.daily.recap(call.actor.server_id, int(number)), standing.result.words)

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
            board = await self.support.announcer.moved(call, played)
            if played.ending:
                return board
        else:
            board = view_of(opened).position(opened, actor.player_id)
        return daily.hunting(board, standing) if board and standing else board
