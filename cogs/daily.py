"""These commands and buttons open and share the daily puzzles."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Annotated

from bot.game.mode import Mode
from bot.game.modes import DAILY, daily_modes
from bot.game.results import ShareCard
from bot.game.settings import find_among
from bot.game.views import GameView
from bot.messages import ENGLISH, _, lines
from bot.render import text
from bot.render.community import recap
from bot.render.games import daily, share_card
from bot.render.games.buttons import read_which_daily
from bot.render.games.displays import display_of
from bot.render.reply import Action, Reply
from bot.structs import changed
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_game_channel
from cogs.support.context import Context, support_of
from cogs.support.converters import OneOf, Options, option
from cogs.support.failures import Attempt

_DAYS_AGO = OneOf({"0": _("today"), "1": _("yesterday")})
_MODES = {calendar.name: mode for mode, calendar in daily_modes().items()}
_GAME = OneOf({name: mode.label.title for name, mode in _MODES.items()})


class DailyOptions(Options):
    number: int | None = option(_("An earlier puzzle; today's unless you say"), None)
    words: str = option(_("Your next word, or several"), "")
    game: Annotated[str | None, _GAME] = option(_("Which of the day's puzzles; the ladder unless you say"), None)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        first, _space, rest = text.partition(" ")
        if first.lower() in _MODES and "game" not in named:
            return {"game": first} | await cls.read_words(ctx, rest, ["game"])
        if first.isdecimal() and len(first) < 20:
            return await cls.read_words(ctx, rest, named) | {"number": first}
        if days_ago := (_DAYS_AGO.spellings(ENGLISH) | _DAYS_AGO.spellings(ctx.call.language)).get(first.lower()):
            actor = ctx.call.actor
            today = support_of(ctx.bot).service.servers[actor.place].daily_number(actor.now)
            return await cls.read_words(ctx, rest, named) | {"number": str(today - int(days_ago))}
        return {"words": text}


class DailyCog(BaseCog):
    @command(_("Play the daily ladder or the daily climb, in private."), usage="climb 12", anywhere=True)
    async def daily(self, ctx: Context, *, options: DailyOptions) -> Reply | None:
        mode = _MODES[find_among(options.game, _MODES)] if options.game else DAILY
        return await self._open(ctx.call, mode, options.number, options.words.strip())

    @button(Action.DAILY)
    async def play(self, call: Call, which: str) -> Reply | None:
        """Open the daily in a new message, so that a result stays in sight."""
        reply = await self._open(call, *read_which_daily(which))
        return reply and replace(reply, replaces=False)

    @button(Action.HUNT)
    async def find_another(self, call: Call, which: str) -> Reply | None:
        return await self._open(call, *read_which_daily(which), again=True)

    @button(Action.SHARE, in_game_channel)
    async def share(self, call: InteractionCall, which: str) -> None:
        await self.service.sharing.share(call.actor, *read_which_daily(which), partial(self._show_card, call))

    async def _show_card(self, call: InteractionCall, shared: ShareCard) -> int | None:
        """Edit the channel's card, or post one where there is none that can be edited."""
        actor, card = call.actor, share_card.card(shared)
        await call.disable_pressed()
        if shared.message_id:
            with Attempt("edit the share card", actor) as attempt:
                await self.support.sender.edit(actor, shared.message_id, card)
            if attempt.error is None:
                channel = self.bot.get_partial_messageable(actor.channel_id, guild_id=actor.place.id)
                await call.send(share_card.added(channel.get_partial_message(shared.message_id).jump_url))
                return shared.message_id
        return await call.send(card)

    @button(Action.ROUTES, wakes=False)
    async def route_map(self, call: Call, which: str) -> Reply:
        day, own = await self.service.daily.routes(call.actor, *read_which_daily(which))
        return recap.routes(day, own.words)

    async def _open(
        self, call: Call, mode: Mode, number: int | None, words: str = "", *, again: bool = False
    ) -> Reply | None:
        actor, dailies = call.actor, self.service.daily
        if not actor.can_reply_privately:
            return daily.invitation(await dailies.day(actor, mode, number))
        opened = await dailies.open(actor, mode, number, words, again=again)
        if not isinstance(opened, GameView):
            return daily.status(opened)
        standing = await dailies.standing(actor, mode, opened.number)
        if words:
            played = await self.service.play.move(actor, words, opened.id)
            board = await self.support.announcer.moved(call, played)
            if played.ending:
                return board
        else:
            board = display_of(opened).position(opened)
        if (
            board
            and opened.ladder.is_untouched
            and not await self.service.options.is_english(changed(actor, language=call.language))
        ):
            board = replace(board, text=lines(board.text, text.aside(daily.IN_ENGLISH)))
        return daily.hunting(board, standing) if board and standing else board
