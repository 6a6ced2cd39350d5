"""Under autoplay, a channel that has gone quiet gets a fresh game each day, until it is clear that nobody is there."""

from contextlib import suppress

from bot.game.model import Game, is_direct
from bot.game.modes import MODES
from bot.refusal import Refusal
from bot.store import games
from cogs.support.base import BaseCog
from cogs.support.scheduler import now

QUIET_SECONDS = 24 * 3600
MOST_UNPLAYED = 3
_REMEMBERED_SECONDS = 7 * QUIET_SECONDS  # a channel that has had no game for longer is left alone


class QuietChannelsCog(BaseCog):
    async def cog_load(self) -> None:
        self.service.live.on_due_changed.append(self._watch)
        scheduler = self.support.scheduler
        for channel_id, live in self.service.live.by_channel.items():
            if not is_direct(live.server_id):
                scheduler.set(now() + QUIET_SECONDS, self._revive, live.server_id, channel_id)
        for settings in self.service.servers:
            if settings.uses("autoplay", True) and not is_direct(settings.server_id):
                for channel_id in await games.channels_played_in(
                    self.service.db, settings.server_id, now() - _REMEMBERED_SECONDS
                ):
                    scheduler.set(0, self._revive, settings.server_id, channel_id)

    def _watch(self, game: Game) -> None:
        if game.channel_id and not is_direct(game.server_id):  # Morph never writes first in private
            self.support.scheduler.set(now() + QUIET_SECONDS, self._revive, game.server_id, game.channel_id)

    async def _revive(self, server_id: int, channel_id: int) -> float | None:
        live, morph = self.service.live, self.support.sender.morph_at(server_id, channel_id)
        tomorrow = now() + QUIET_SECONDS if channel_id in live.by_channel else None  # by then it may be different
        if not (self.service.servers.choices(morph).autoplay and self.bot.get_channel(channel_id)):
            return tomorrow
        last = await live.last(channel_id)
        shared = await games.latest(
            self.service.db, channel_id, [name for name, mode in MODES.items() if not mode.players.secret]
        )
        if last is None or shared is None:
            return None
        if now() < (due := (last.ended_at or last.active_at) + QUIET_SECONDS):
            return due
        if await games.unplayed_in_a_row(self.service.db, channel_id, MOST_UNPLAYED) < MOST_UNPLAYED:
            await self.support.pacer.wait(requests=2)
            mode, morph = MODES[shared.mode], self.support.sender.morph_at(server_id, channel_id)
            with suppress(Refusal):
                await self.support.announcer.start_in_place(
                    morph, mode, mode.again(shared), QUIET_SECONDS, automatic=True
                )
        return tomorrow
