"""This module runs each game's clock, starts its sequel, and sees that its channel is told.

A game stays stored as unannounced until a front end has told its channel, so a crash or an outage loses no ending.
"""

from contextlib import suppress
from dataclasses import replace

from bot.game.mode import Mode
from bot.game.model import Actor, Game
from bot.game.modes import MODES
from bot.game.outcomes import Ending, Started
from bot.game.places import Place
from bot.game.refusals import TooManyStarts
from bot.game.requests import Request
from bot.game.settings import AUTOPLAY
from bot.refusal import Refusal, StorageError
from bot.service.events import EndingDue, Events, GameNews, OpeningDue
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.games.starting import Starting
from bot.service.games.viewing import Viewing
from bot.service.scheduler import FIRST_RETRY_SECONDS, Scheduler
from bot.service.servers import Servers
from bot.store import games
from bot.store.database import Database
from bot.structs import changed


class Announcements:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        viewing: Viewing,
        starting: Starting,
        endings: Endings,
        events: Events,
        scheduler: Scheduler,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._viewing = viewing
        self._starting = starting
        self._endings = endings
        self._events = events
        self._scheduler = scheduler
        self._in_hand: set[int] = set()  # A front end is telling these games in its answer to a player.
        self._openings: dict[int, Started] = {}  # A channel's unsent opening keeps its notes here, until a restart.
        events.subscribe(GameNews, self._set_clock)

    async def resume(self) -> None:
        """Set the games' clocks at start-up, and tell what was saved but never sent."""
        for game_id, place, due_at in await games.timed(self._db):
            self._scheduler.set_for(place, due_at, self._time_up, game_id)
        for place, channel_id in await games.channels_to_tell(self._db):
            self._scheduler.set_for(place, 0, self._tell, channel_id)

    async def conclude(self, actor: Actor, ending: Ending) -> Ending:
        """Add any sequel to the ending of a game that the actor has just ended. The caller no longer holds it.

        A front end that answers in the channel must then call `told` for the ending, and for the sequel.
        """
        if (channel_id := ending.view.channel_id) is None:
            return ending
        is_wanted = ending.again is None or self._servers.value(actor, AUTOPLAY)
        if is_wanted and (game := await games.load(self._db, ending.view.id)):
            try:
                # Giving up under autoplay is a way to start a game, so it has the same limit.
                sequel = await self._sequel(game, actor, counts_as_start=bool(game.ended_by_id))
                ending = replace(ending, sequel=sequel)
            except TooManyStarts as refusal:
                ending = replace(ending, sequel_refused=refusal.reason)
        if actor.answers_in_channel:
            self._in_hand |= {ending.view.id, *([ending.sequel.view.id] if ending.sequel else [])}
        else:
            self._scheduler.set_for(actor.place, 0, self._tell, channel_id)
        return ending

    async def told(self, actor: Actor, game_id: int, *, live: bool = False, sent: bool = True) -> None:
        """Note whether a game's ending, or a `live` game's opening, got through. If not, it is delivered again."""
        try:
            if sent:
                with suppress(StorageError):  # At worst, it is told again after a restart.
                    await self._mark(actor.channel_id, game_id, live=live)
            else:
                when = self._scheduler.now() + FIRST_RETRY_SECONDS
                self._scheduler.set_for(actor.place, when, self._tell, actor.channel_id)
        finally:
            self._in_hand.discard(game_id)

    async def start_unasked(
        self, morph: Actor, mode: Mode, asked: Request, untouched_for: float, *, automatic: bool = False
    ) -> None:
        """Start a game that nobody has asked for just now. One that has been left for so long is ended and shown."""
        self._starting.check_channel(morph)
        try:
            await self._endings.end_if_untouched(morph, untouched_for)
            started = await self._starting.start_unasked(morph, mode, asked, automatic=automatic)
            self._openings[morph.channel_id] = started
        finally:
            self._scheduler.set_for(morph.place, 0, self._tell, morph.channel_id)

    def _set_clock(self, news: GameNews) -> None:
        self._scheduler.set_for(news.game.place, news.due_at, self._time_up, news.game.id)

    async def _time_up(self, place: Place, game_id: int) -> None:
        if (game := await self._endings.time_up(game_id, self._scheduler.now())) and game.channel_id:
            self._scheduler.set_for(place, 0, self._tell, game.channel_id)

    async def _tell(self, place: Place, channel_id: int) -> None:
        """Deliver the channel's untold endings and openings, in the order in which they came."""
        while untold := [each for each in await games.unannounced(self._db, channel_id) if each not in self._in_hand]:
            if (game := await games.load(self._db, untold[0])) is None:
                continue
            morph = self._servers.morph_at(place, channel_id, self._scheduler.now())
            if not game.live:
                await self._sequel(game, morph)
                await self._events.deliver(EndingDue(morph, await self._viewing.ending(morph, game.id)))
            elif not game.history:
                started = self._openings.get(channel_id)
                if started is None or started.view.id != game.id:
                    started = Started(await self._viewing.of(game, morph))
                await self._events.deliver(OpeningDue(morph, started))
            await self._mark(channel_id, game.id, live=game.live)

    async def _mark(self, channel_id: int, game_id: int, *, live: bool) -> None:
        if live:
            self._openings.pop(channel_id, None)
            async with self._live.channel(channel_id) as game:
                if game and game.id == game_id:
                    await self._live.save(game, changed(game, announced=True))
        else:
            await self._db.write([games.announce(game_id)])
            if (place := await games.place_if_on_own_words(self._db, game_id)) is not None:
                await self._endings.release_words(place)

    async def _sequel(self, game: Game, actor: Actor, *, counts_as_start: bool = False) -> Started | None:
        """Start the game that follows one that has ended, where the mode or the channel wants one."""
        morph = self._servers.morph_at(game.place, game.channel_id or 0, actor.now)
        if not MODES[game.mode].has_sequel(game, self._servers.value(morph, AUTOPLAY)):
            return None
        if counts_as_start:
            self._starting.count_start(actor)
        with suppress(StorageError, Refusal):  # The list may have no more.
            return await self._starting.sequel(game, morph)
        return None
