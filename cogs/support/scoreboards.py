"""This module keeps a race's public scoreboard up to date, without making any player wait for it."""

import asyncio
from contextlib import suppress

from cachetools import LRUCache

from bot.game.modes import MODES
from bot.game.places import Place
from bot.game.refusals import NoGame
from bot.game.views import GameView
from bot.refusal import StorageError
from bot.render.games.displays import display_of
from bot.service.app import Service
from bot.service.events import GameChanged, GameEnded, GameNews
from bot.service.scheduler import TryLater
from cogs.support.failures import MESSAGE_GONE, Attempt
from cogs.support.replies import Sender

_PAUSE_SECONDS = 1  # Edits are so far apart while changes keep coming.
_REMEMBERED = 2000


class Scoreboards:
    def __init__(self, service: Service, sender: Sender) -> None:
        self._service = service
        self._sender = sender
        self._shown: LRUCache[int, object] = LRUCache(_REMEMBERED)  # Each game's message shows this state.
        self._changed: set[int] = set()
        service.events.subscribe(GameChanged, self._refresh)
        service.events.subscribe(GameEnded, self._refresh)

    async def keep(self, view: GameView, message_id: int | None) -> None:
        """Note that this message is the game's scoreboard, if the game has one."""
        if message_id and view.channel_id and display_of(view).scoreboard(view):
            self._shown[view.id] = _state(view)
            with suppress(StorageError):  # The game itself is saved, and a later change posts another scoreboard.
                await self._service.play.set_scoreboard(view.channel_id, view.id, message_id)

    def _refresh(self, news: GameNews) -> None:
        """Changes that come during an edit are merged into the next."""
        game = news.game
        if MODES[game.mode].players.compete and game.channel_id and game.place.is_on_discord:
            self._changed.add(game.id)
            self._service.scheduler.set_for(game.place, 0, self._show, game.channel_id, game.id)

    async def _show(self, place: Place, channel_id: int, game_id: int) -> None:
        """Edit the game's message, or post another if that one is gone."""
        self._changed.discard(game_id)
        morph, is_gone = self._sender.morph_at(place, channel_id), True
        try:
            view = await self._service.viewing.view(morph, game_id)
        except NoGame:
            return
        reply = display_of(view).scoreboard(view)
        if reply is None or _state(view) == self._shown.get(game_id, _OPENING):
            return
        if view.scoreboard_id:
            with Attempt("edit the scoreboard", morph) as attempt:
                await self._sender.edit(morph, view.scoreboard_id, reply)
            if attempt.may_work_later:
                raise TryLater
            is_gone = attempt.code == MESSAGE_GONE
        self._shown[game_id] = _state(view)
        if is_gone and view.live:
            with Attempt("post the scoreboard", morph):
                await self.keep(view, await self._sender.post(morph, reply))
        if game_id in self._changed:
            await asyncio.sleep(_PAUSE_SECONDS)


_OPENING = (True, False, ())


def _state(view: GameView) -> tuple[object, ...]:
    """Return all that a scoreboard shows which can change."""
    return view.live, view.clock.is_last_call, tuple(racer for racer in view.racers if racer.place)
