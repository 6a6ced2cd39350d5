"""This module gathers a channel's shares of the dailies in one card, so that a busy server stays quiet."""

from collections.abc import Awaitable, Callable

from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.results import DailyStanding, Day, ShareCard, Shares
from bot.game.standings import DailyResult
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games.daily import Daily
from bot.service.games.daily_puzzles import DailyPuzzles
from bot.service.games.daily_results import DailyResults
from bot.service.games.live import LiveGames
from bot.service.locks import Locks
from bot.service.servers import Servers
from bot.store import dailies, share_cards
from bot.store.database import Database

NEW_CARD_AFTER_SECONDS = 3600  # An older card has probably scrolled out of sight.

Show = Callable[[ShareCard], Awaitable[int | None]]


class Sharing:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        daily: Daily,
        puzzles: DailyPuzzles,
        results: DailyResults,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._daily = daily
        self._puzzles = puzzles
        self._results = results
        self._cards = Locks()  # Of two who share at once, only the first posts a card.

    async def share(self, actor: Actor, mode: Mode, number: int | None, show: Show) -> None:
        """Share a finisher's result, once. `show` returns the id of the message that holds the card.

        If it returns None, the card was not shown, and the player may share again.
        """
        async with self._live.own_games(actor.player_id):
            self._servers.check_may_play(actor)
            day, stored = await self._daily.solved(actor, mode, number)
            if stored.result.shared:
                raise Refusal(_("You have shared this one already. Come back tomorrow for the next."), "shared")
            which = stored.server_id, actor.player_id, mode.name, day.number
            await self._db.write([dailies.set_shared(*which, True)])
        newest = await self._results.standing(actor, day, stored)
        gathers = actor.place.has_company and stored.server_id == actor.place.id
        message_id = await (self._gather(actor, newest, show) if gathers else show(ShareCard(newest, [])))
        if message_id is None:
            await self._db.write([dailies.set_shared(*which, False)])

    async def _gather(self, actor: Actor, newest: DailyStanding, show: Show) -> int | None:
        number, stale_before = newest.day.number, actor.now - NEW_CARD_AFTER_SECONDS
        async with self._cards[actor.channel_id, number]:
            editable_id = await share_cards.posted_since(self._db, actor, number, stale_before)
            message_id = await show(ShareCard(newest, await self._shares(actor, number), editable_id))
            if message_id not in (None, editable_id):
                await self._db.write(share_cards.keep(actor, number, message_id or 0, stale_before))
        return message_id

    async def _shares(self, actor: Actor, number: int) -> list[Shares]:
        days = await self._puzzles.of_day(actor.place, number)
        found = [Shares(day.view, day.mode.scoring.ranked(await self._shared(actor, day))) for day in days]
        return [each for each in found if each.places] if sum(len(each.places) for each in found) > 1 else []

    async def _shared(self, actor: Actor, day: Day) -> list[DailyResult]:
        return [result for result in await dailies.results(self._db, actor.place.id, day) if result.shared]
