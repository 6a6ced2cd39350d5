"""Starting races, keeping their scoreboards current, and ending them on time."""

import logging
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from discord import app_commands
from discord.ext import commands, tasks

from bot.game import posing
from bot.game.model import Game, Mode
from bot.game.posing import Request
from bot.refusal import StorageError
from bot.render import board, race, text
from bot.render.reply import Action
from bot.service.memory import Locks
from cogs import delivery, permissions
from cogs.base import BaseCog, Context, command
from cogs.calls import Call, now
from cogs.desk import UNWAKING, Desk, Handler, Policy
from cogs.morph import PUZZLE_OPTIONS, DifficultyName

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


def _parse(arguments: str) -> Request:
    return posing.parse_request(arguments, timed=True)


class RaceCog(BaseCog):
    def __init__(self, bot: commands.AutoShardedBot, desk: Desk) -> None:
        super().__init__(bot, desk)
        self._timers: dict[int, tasks.Loop[Any]] = {}  # by game
        self._editing = Locks()

    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        return {Action.RACE: (UNWAKING, lambda call, asked: self._start(call, _parse(asked)))}

    async def cog_unload(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    @command(UNWAKING, parse=lambda arguments: asdict(_parse(arguments)))
    @app_commands.describe(**PUZZLE_OPTIONS, minutes="How long it lasts: 5 unless you say, 0 for no limit")
    async def race(
        self,
        ctx: Context,
        start: str | None = None,
        end: str | None = None,
        length: int | None = None,
        difficulty: DifficultyName | None = None,
        minutes: int | None = None,
    ) -> None:
        """Start a race, in which everyone builds their own ladder in private."""
        await self.serve(ctx, lambda call: self._start(call, posing.request(start, end, length, difficulty, minutes)))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for channel_id in self.service.tables.live:
            self._set_timer(channel_id)

    @commands.Cog.listener()
    async def on_race_changed(self, game: Game) -> None:
        if not game.live:
            self._stop_timer(game.id)
        channel_id = game.channel_id or 0
        async with self._editing[channel_id]:
            if game.live:
                # Another player may have finished since, and their edit may have gone first.
                async with self.service.tables.channel(channel_id) as latest:
                    if latest is None or latest.id != game.id:
                        return
                    game = latest
            await self._show_scoreboard(channel_id, game)

    async def _start(self, call: Call, asked: Request) -> None:
        started = await self.start_game(call, Mode.RACE, asked)
        self._set_timer(call.actor.channel_id)
        notes = text.lines(board.opening_note(started), permissions.lacking_voice(call.allowed, call.channel))
        await self._keep(started.game, await call.send(race.scoreboard(started.game, notes)))

    async def _show_scoreboard(self, channel_id: int, game: Game) -> None:
        """Edit the race's message, or post another if that one is gone."""
        reply = race.scoreboard(game)
        if game.scoreboard_id:
            message = self.bot.get_partial_messageable(channel_id).get_partial_message(game.scoreboard_id)
            with delivery.Attempt("edit the scoreboard", channel_id):
                await message.edit(**await delivery.payload(replace(reply, replaces=True), permissions.LEAST))
                return
        if game.live:
            with delivery.Attempt("post the scoreboard", channel_id):
                await self._keep(game, (await delivery.post(delivery.channel_for(self.bot, channel_id), reply)).id)

    async def _keep(self, game: Game, scoreboard_id: int | None) -> None:
        with suppress(StorageError):  # the race itself is saved, and a later finish posts another scoreboard
            await self.service.play.set_scoreboard(game, scoreboard_id)

    def _set_timer(self, channel_id: int) -> None:
        live = self.service.tables.live.get(channel_id)
        if live is None or live.deadline is None or live.id in self._timers:
            return

        @tasks.loop(seconds=RETRY_SECONDS)
        async def timer() -> None:
            left = (live.deadline or 0) - now()
            if left <= 0:
                await self._time_up(channel_id)
            if self.service.tables.live.get(channel_id) == live:
                timer.change_interval(seconds=left if left > 0 else RETRY_SECONDS)
            else:
                self._stop_timer(live.id)

        self._timers[live.id] = timer
        timer.start()

    def _stop_timer(self, game_id: int) -> None:
        if timer := self._timers.pop(game_id, None):
            timer.cancel()

    async def _time_up(self, channel_id: int) -> None:
        try:
            if over := await self.service.play.time_up(channel_id, now()):
                with delivery.Attempt("post a race's results", channel_id):
                    await delivery.post(delivery.channel_for(self.bot, channel_id), race.results(over))
                self.bot.dispatch("race_changed", over.game)
        except Exception:
            log.exception("Could not end the race in channel %s; trying again shortly", channel_id)
