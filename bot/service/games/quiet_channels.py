"""Under autoplay, a channel that has gone quiet gets a fresh game each day, until it is clear that nobody is there."""

from contextlib import suppress

from bot.game.modes import MODES
from bot.game.places import Place
from bot.game.settings import AUTOPLAY
from bot.refusal import Refusal
from bot.service.directory import Directory
from bot.service.events import Events, GameEnded, GameNews, GameStarted
from bot.service.games.announcements import Announcements
from bot.service.games.live import LiveGames
from bot.service.rate_limits import Pacer
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import games
from bot.store.database import Database

QUIET_SECONDS = 24 * 3600
MOST_UNPLAYED = 3
_REMEMBERED_SECONDS = 7 * QUIET_SECONDS  # A channel that has had no game for longer is left alone.


class QuietChannels:
    """Only a server's channels are watched, since Morph never writes first in private."""

    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        announcements: Announcements,
        directory: Directory,
        events: Events,
        scheduler: Scheduler,
        pacer: Pacer,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._announcements = announcements
        self._directory = directory
        self._scheduler = scheduler
        self._pacer = pacer
        events.subscribe(GameStarted, self._watch)
        events.subscribe(GameEnded, self._watch)

    async def resume(self) -> None:
        now = self._scheduler.now()
        for channel_id, live in self._live.by_channel.items():
            if live.place.is_community:
                self._scheduler.set_for(live.place, now + QUIET_SECONDS, self._revive, channel_id)
        for settings in self._servers:
            if settings.uses(AUTOPLAY, True) and (place := settings.place).is_community:
                for channel_id in await games.channels_played_in(self._db, place.id, now - _REMEMBERED_SECONDS):
                    self._scheduler.set_for(place, 0, self._revive, channel_id)

    def _watch(self, news: GameNews) -> None:
        if (game := news.game).channel_id and game.place.is_community:
            self._scheduler.set_for(game.place, self._scheduler.now() + QUIET_SECONDS, self._revive, game.channel_id)

    async def _revive(self, place: Place, channel_id: int) -> float | None:
        morph = self._servers.morph_at(place, channel_id, now := self._scheduler.now())
        tomorrow = now + QUIET_SECONDS if channel_id in self._live.by_channel else None  # Autoplay may be on by then.
        if not (self._servers.value(morph, AUTOPLAY) and self._directory.has_channel(place, channel_id)):
            return tomorrow
        last = await self._live.last(morph)
        shared = await games.latest(self._db, channel_id, [name for name in MODES if not MODES[name].players.secret])
        if last is None or shared is None:
            return None
        if now < (due := (last.ended_at or last.active_at) + QUIET_SECONDS):
            return due
        is_visited = await games.unplayed_in_a_row(self._db, channel_id, MOST_UNPLAYED) < MOST_UNPLAYED
        if is_visited and self._directory.can_post(place, channel_id):
            await self._pacer.wait(requests=2)
            mode, morph = MODES[shared.mode], self._servers.morph_at(place, channel_id, self._scheduler.now())
            with suppress(Refusal):
                await self._announcements.start_unasked(morph, mode, mode.again(shared), QUIET_SECONDS, automatic=True)
        return tomorrow
