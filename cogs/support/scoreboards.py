"""Keeping a game's public scoreboard up to date, without making any player wait for it."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.game.model import Game
from bot.refusal import StorageError
from bot.render.modes import look_of
from bot.service.games.play import Play
from cogs.support.alarms import RETRY_SECONDS, Alarms
from cogs.support.courier import Courier
from cogs.support.failures import MESSAGE_GONE, Attempt

_PAUSE_SECONDS = 1  # between edits, while changes keep coming


class Scoreboards:
    def __init__(self, courier: Courier, play: Play, alarms: Alarms) -> None:
        self._alarms = alarms
        self._courier = courier
        self._play = play
        self._unshown: dict[int, Game] = {}  # the latest state of each game that has changed
        self._editors: dict[int, asyncio.Task[None]] = {}

    def refresh(self, game: Game) -> None:
        """Changes that come during an edit are merged into the next."""
        if game.mode.has_scoreboard:
            self._alarms.cancel(("scoreboard", game.id))
            self._unshown[game.id] = game
            if game.id not in self._editors:
                self._editors[game.id] = asyncio.create_task(self._catch_up(game.id))

    async def keep(self, game: Game, message_id: int | None) -> None:
        if game.mode.has_scoreboard and message_id:
            with suppress(StorageError):  # the game itself is saved, and a later change posts another scoreboard
                await self._play.set_scoreboard(game, message_id)

    def close(self) -> None:
        for editor in self._editors.values():
            editor.cancel()

    async def _try_again(self, game: Game) -> None:
        self.refresh(game)

    async def _catch_up(self, game_id: int) -> None:
        message_id = None
        try:
            while game := self._unshown.pop(game_id, None):
                message_id = await self._show(game, message_id or game.scoreboard_id)
                if game_id in self._unshown:
                    await asyncio.sleep(_PAUSE_SECONDS)
        finally:
            del self._editors[game_id]

    async def _show(self, game: Game, message_id: int | None) -> int | None:
        """Edit the game's message, or post another if that one is gone. Returns its id."""
        morph, reply = self._courier.morph_in(game.server_id, game.channel_id or 0), look_of(game.mode).scoreboard(game)
        if message_id:
            with Attempt("edit the scoreboard", morph.channel_id) as attempt:
                await self._courier.edit(morph, message_id, reply)
            if attempt.may_work_later and game.id not in self._unshown:
                self._alarms.set(("scoreboard", game.id), RETRY_SECONDS, partial(self._try_again, game))
            if attempt.code != MESSAGE_GONE:
                return message_id
        if game.live:
            with Attempt("post the scoreboard", morph.channel_id):
                message_id = await self._courier.post(morph, reply)
                await self.keep(game, message_id)
        return message_id
