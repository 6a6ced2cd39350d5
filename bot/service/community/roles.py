"""This module keeps who has each prize role in line with who has earned it."""

from dataclasses import replace

from cachetools import LRUCache

from bot.game.place_settings import PlaceSettings
from bot.game.places import Place, place_with
from bot.game.roles import Purpose, RoleRefused, Trouble
from bot.game.standings import Period
from bot.service.community.stats import Statistics
from bot.service.directory import Directory
from bot.service.events import DailyCounted, Events, PlayerForgotten, RoleTroubleDue, SettingsChanged
from bot.service.rate_limits import Pacer
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import dailies, role_holders
from bot.store.database import Database
from bot.store.role_holders import Holding

_REMEMBERED = 5000
_PASSED_OVER_SECONDS = 12 * 3600
_RECHECK_SECONDS = 10 * 60


class Roles:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        stats: Statistics,
        directory: Directory,
        events: Events,
        scheduler: Scheduler,
        pacer: Pacer,
    ) -> None:
        self._db = db
        self._servers = servers
        self._stats = stats
        self._directory = directory
        self._events = events
        self._scheduler = scheduler
        self._pacer = pacer
        # Until then, Discord is not asked again about one who has left, or who has the role from somebody else.
        self._passed_over: LRUCache[Holding, float] = LRUCache(_REMEMBERED)
        self._checked: LRUCache[tuple[Place, int], tuple[frozenset[int], float]] = LRUCache(_REMEMBERED)
        self._has_streak_roles = False
        events.subscribe(SettingsChanged, self._on_settings)
        events.subscribe(DailyCounted, self._on_daily)
        events.subscribe(PlayerForgotten, self._on_forgotten)

    async def resume(self) -> None:
        self._has_streak_roles = any(settings.role_for(Purpose.STREAK) for settings in self._servers)
        with_rules = {settings.place for settings in self._servers if settings.roles}
        for place in with_rules.union(map(place_with, await role_holders.servers(self._db))):
            self.review_soon(place)

    def review_soon(self, place: Place) -> None:
        self._scheduler.set_for(place, 0, self._review)

    def notice(self, place: Place, player_id: int, role_ids: frozenset[int]) -> None:
        """Note which roles a member is seen to have, since one who left and came back has lost theirs."""
        prizes = frozenset(rule.role_id for rule in self._servers[place].roles if rule.purpose is not Purpose.NOTIFY)
        lacking, now = prizes - role_ids, self._scheduler.now()
        lacked, good_until = self._checked.get((place, player_id), (None, 0))
        if lacking and (lacking != lacked or good_until <= now):
            self._checked[place, player_id] = lacking, now + _RECHECK_SECONDS
            self._scheduler.set_for(place, 0, self._recheck, player_id, lacking)

    async def tell(self, place: Place, role_id: int, trouble: Trouble | None) -> None:
        """Tell the admins of a role's trouble once, until the role has worked again."""
        settings = self._servers[place]
        rule = next((rule for rule in settings.roles if rule.role_id == role_id), None)
        if rule is None or rule.trouble == (trouble or ""):
            return

        def noted(old: PlaceSettings) -> PlaceSettings:
            rules = (replace(each, trouble=trouble or "") if each.role_id == role_id else each for each in old.roles)
            return replace(old, roles=tuple(rules))

        await self._servers.update(place, noted)
        for channel_id in filter(None, (rule.channel_id, settings.daily_channel_id)):
            morph = self._servers.morph_at(place, channel_id, self._scheduler.now())
            if not trouble or await self._events.deliver(RoleTroubleDue(morph, role_id, trouble)):
                break

    def _on_settings(self, news: SettingsChanged) -> None:
        def bearing(settings: PlaceSettings) -> object:
            rules = [replace(rule, trouble="") for rule in settings.roles if rule.purpose is not Purpose.NOTIFY]
            return rules and (rules, settings.barred_players, settings.removed_at)

        self._has_streak_roles |= news.after.role_for(Purpose.STREAK) is not None
        if bearing(news.before) != bearing(news.after):
            self.review_soon(news.after.place)

    def _on_daily(self, news: DailyCounted) -> None:
        if self._has_streak_roles:
            self._scheduler.set(0, self._review_servers_of, news.player_id)

    def _on_forgotten(self, news: PlayerForgotten) -> None:
        if news.place.is_community:
            self.review_soon(news.place)

    async def _review_servers_of(self, player_id: int) -> None:
        """A daily that was finished anywhere may have brought a streak to its tier in each of the player's servers."""
        for place in map(place_with, await dailies.servers_of(self._db, player_id)):
            if self._servers[place].role_for(Purpose.STREAK):
                self.review_soon(place)

    async def _recheck(self, place: Place, player_id: int, lacking: frozenset[int]) -> None:
        """A lost role is marked as unconfirmed, so that it is given again and stays Morph's to take back."""
        holdings = {(role_id, player_id) for role_id in lacking}
        lost = holdings & (await role_holders.of_server(self._db, place.id)).keys()
        was_away = [holding for holding in holdings if self._passed_over.pop(holding, None)]
        if lost:
            await self._db.write([role_holders.save(place.id, holding, confirmed=False) for holding in lost])
        if lost or was_away:
            self.review_soon(place)

    async def _earned(self, place: Place, now: float) -> set[Holding]:
        settings, earned = self._servers[place], set[Holding]()
        tiers = [rule for rule in settings.roles if rule.purpose is Purpose.STREAK]
        for player_id, days in (await self._stats.streaks(place, now) if tiers else {}).items():
            earned |= {(rule.role_id, player_id) for rule in tiers if days >= rule.days}
        if crown := settings.role_for(Purpose.CHAMPION):
            season = await self._stats.settled_season(place, Period.LAST_MONTH.as_of(settings.day(now)))
            earned |= {(crown.role_id, score.player_id) for score in season.champions}
        return earned

    async def _review(self, place: Place) -> float | None:
        """Give and take roles until each is held by those who have earned it. Return the next day's hour."""
        if not self._directory.is_present(place):
            await self._db.write([role_holders.drop_forgotten(place.id)])
            return None
        troubles = await self._settle(place, self._scheduler.now())
        settings, now = self._servers[place], self._scheduler.now()
        standing = {rule.role_id: self._directory.trouble_with(place, rule) for rule in settings.roles}
        lasting = (Trouble.ROLE_GONE, Trouble.HIDDEN_CHANNELS)  # These are told even while nobody is owed the role.
        for role_id, trouble in (troubles | {key: each for key, each in standing.items() if each in lasting}).items():
            await self.tell(place, role_id, trouble)
        today = settings.daily_number(now)
        hours = (settings.start_of(number, settings.daily_hour) for number in (today, today + 1))
        return next(hour for hour in hours if hour > now) if settings.roles or any(troubles.values()) else None

    async def _settle(self, place: Place, now: float) -> dict[int, Trouble | None]:
        """Make each change that is owed, and return the trouble that each role met."""
        given, earned = await role_holders.of_server(self._db, place.id), await self._earned(place, now)
        earned -= {each for each in earned - given.keys() if self._passed_over.get(each, 0) > now}
        troubles: dict[int, Trouble | None] = {}
        for holding in sorted(earned ^ given.keys() | {each for each in earned if given.get(each) is False}):
            await self._pacer.wait(requests=2)
            if holding in earned:
                trouble = await self._give(place, holding, is_ours=holding in given)
            else:
                trouble = await self._take_back(place, holding)
            troubles[holding[0]] = troubles.get(holding[0]) or trouble
        return troubles

    async def _give(self, place: Place, holding: Holding, *, is_ours: bool) -> Trouble | None:
        """A role that the member had already is not Morph's to take back, so it is not recorded."""
        rule = next((rule for rule in self._servers[place].roles if rule.role_id == holding[0]), None)
        try:
            if trouble := rule and self._directory.trouble_with(place, rule):
                raise RoleRefused(trouble)
            if is_ours or not await self._directory.has_role(place, *holding):
                # The row is written before Discord is asked, so that a crash strands no role.
                await self._db.write([role_holders.save(place.id, holding, confirmed=False)])
                await self._directory.give_role(place, *holding)
                await self._db.write([role_holders.save(place.id, holding, confirmed=True)])
                self._checked.pop((place, holding[1]), None)
            else:
                self._passed_over[holding] = self._scheduler.now() + _PASSED_OVER_SECONDS
        except RoleRefused as refused:
            await self._db.write([role_holders.drop(place.id, holding)])
            if refused.trouble is Trouble.MEMBER_GONE:
                self._passed_over[holding] = self._scheduler.now() + _PASSED_OVER_SECONDS
            return refused.trouble
        return None

    async def _take_back(self, place: Place, holding: Holding) -> Trouble | None:
        """A role that cannot be taken back is tried again each day, unless that would keep a forgotten member's id."""
        trouble = None
        try:
            await self._directory.take_role(place, *holding)
        except RoleRefused as refused:
            trouble = refused.trouble
        is_forgotten = place.id not in await dailies.servers_of(self._db, holding[1])
        if is_forgotten or not trouble:
            await self._db.write([role_holders.drop(place.id, holding)])
        if is_forgotten:
            await self._db.empty_log()
        return trouble
