"""Keeping a game's public scoreboard up to date, without making any player wait for it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.game.model import Game
from bot.refusal import StorageError
from bot.render.games.views import view_of
from bot.service.games.play import Play
from cogs.support.failures import MESSAGE_GONE, Attempt
from cogs.support.replies import Sender
from cogs.support.scheduler import Scheduler, TryLater

_PAUSE_SECONDS = 1  # between edits, while changes keep coming


class Scoreboards:
    def __init__(self, sender: Sender, play: Play, scheduler: Scheduler) -> None:
        self._sender = sender
        self._play = play
        self._scheduler = scheduler
        self._unshown: dict[int, Game] = {}  # the latest state of each game that has changed

    def refresh(self, game: Game) -> None:
        """Changes that come during an edit are merged into the next."""
        if view_of(game).scoreboard(game):
            self._unshown[game.id] = game
            self._scheduler.set(0, self._show, game.id)

    async def keep(self, game: Game, message_id: int | None) -> None:
        if message_id and view_of(game).scoreboard(game):
            if newer := self._unshown.get(game.id):
                self._unshown[game.id] = replace(newer, scoreboard_id=message_id)
            with suppress(StorageError):  # the game itself is saved, and a later change posts another scoreboard
                await self._play.set_scoreboard(game, message_id)

    async def _show(self, game_id: int) -> None:
        """Edit the game's message, or post another if that one is gone."""
        game = self._unshown.pop(game_id, None)
        if game is None or (reply := view_of(game).scoreboard(game)) is None:
            return
        morph, is_gone = self._sender.morph_in(game), True
        if game.scoreboard_id:
            with Attempt("edit the scoreboard", morph.channel_id) as attempt:
                await self._sender.edit(morph, game.scoreboard_id, reply)
            if attempt.may_work_later:
                self._unshown.setdefault(game_id, game)
                raise TryLater
            is_gone = attempt.code == MESSAGE_GONE
        if is_gone and game.live:
            with Attempt("post the scoreboard", morph.channel_id):
                await self.keep(game, await self._sender.post(morph, reply))
        if game_id in self._unshown:
            await asyncio.sleep(_PAUSE_SECONDS)
