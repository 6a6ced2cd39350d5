"""This module tells a channel what its members have done on the page. What comes fast shares one message."""

from collections import deque
from contextlib import suppress

from bot.game.places import Place
from bot.game.refusals import NoGame
from bot.render.games import page
from bot.service.app import Service
from bot.service.events import ActedElsewhere, EndingDue, Undeliverable
from bot.service.locks import Locks
from bot.service.scheduler import TryLater
from cogs.support.replies import Sender

PAUSE_SECONDS = 2  # A channel gets a message about the page at most so often, unless somebody there plays too.
_MOST_KEPT = 200  # While Discord cannot be reached, a channel keeps only its latest news.


class Relay:
    def __init__(self, service: Service, sender: Sender) -> None:
        self._service = service
        self._sender = sender
        self._untold: dict[int, deque[ActedElsewhere]] = {}  # A channel is here until its pause is over.
        self._telling = Locks()
        service.events.subscribe(ActedElsewhere, self._note)
        service.events.subscribe_due(EndingDue, lambda due: self._tell(due.morph.place, due.morph.channel_id))

    async def catch_up(self, place: Place, channel_id: int) -> None:
        """Post what is waiting, so that the answer to a later move cannot come before it."""
        if channel_id in self._untold:
            with suppress(TryLater):
                await self._tell(place, channel_id)

    def _note(self, news: ActedElsewhere) -> None:
        place, channel_id = news.game.place, news.game.channel_id
        if channel_id and place.is_on_discord:
            if channel_id not in self._untold:
                self._service.scheduler.set_for(place, 0, self._tell_and_pause, channel_id)
            self._untold.setdefault(channel_id, deque(maxlen=_MOST_KEPT)).append(news)

    async def _tell_and_pause(self, place: Place, channel_id: int) -> float | None:
        if not self._untold.get(channel_id):
            self._untold.pop(channel_id, None)
            return None
        await self._tell(place, channel_id)
        return self._service.now() + PAUSE_SECONDS

    async def _tell(self, place: Place, channel_id: int) -> None:
        async with self._telling[channel_id]:
            if not (untold := self._untold.get(channel_id)):
                return
            morph, told = self._sender.morph_at(place, channel_id), list(untold)
            game_id = told[-1].game.id
            acts = [page.PageAct(news.player_id, news.act, news.move) for news in told if news.game.id == game_id]
            with suppress(NoGame, Undeliverable):
                view = await self._service.viewing.view(morph, game_id)
                await self._sender.deliver("tell of a move on the page", morph, page.relayed(view, acts))
            for news in told:
                if untold and untold[0] is news:
                    untold.popleft()
