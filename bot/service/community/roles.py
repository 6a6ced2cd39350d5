"""Who has earned which role, and who has been given it."""

from dataclasses import replace

from bot.game.roles import Purpose, RoleRule, with_rule, without
from bot.game.standings import Period
from bot.service.community.stats import Statistics
from bot.service.servers import Servers
from bot.store import role_holders
from bot.store.database import Database
from bot.store.role_holders import Holding


class Roles:
    def __init__(self, db: Database, servers: Servers, stats: Statistics) -> None:
        self._db = db
        self._servers = servers
        self._stats = stats

    async def add(self, server_id: int, rule: RoleRule) -> None:
        await self._servers.update(server_id, lambda old: replace(old, roles=with_rule(old.roles, rule)))

    async def remove(self, server_id: int, purpose: Purpose, days: int | None = None) -> None:
        await self._servers.update(server_id, lambda old: replace(old, roles=without(old.roles, purpose, days)))

    async def note_trouble(self, server_id: int, role_id: int, trouble: str) -> None:
        def noted(rules: tuple[RoleRule, ...]) -> tuple[RoleRule, ...]:
            return tuple(replace(rule, trouble=trouble) if rule.role_id == role_id else rule for rule in rules)

        await self._servers.update(server_id, lambda old: replace(old, roles=noted(old.roles)))

    async def earned(self, server_id: int, now: float) -> set[Holding]:
        settings, earned = self._servers[server_id], set[Holding]()
        tiers = [rule for rule in settings.roles if rule.purpose is Purpose.STREAK]
        for player_id, days in (await self._stats.streaks(server_id, now) if tiers else {}).items():
            earned |= {(rule.role_id, player_id) for rule in tiers if days >= rule.days}
        if crown := settings.role_for(Purpose.CHAMPION):
            season = await self._stats.season(server_id, Period.LAST_MONTH.as_of(settings.day(now)))
            earned |= {(crown.role_id, score.player_id) for score in season.champions}
        return earned

    async def given(self, server_id: int) -> dict[Holding, bool]:
        return await role_holders.of_server(self._db, server_id)

    async def servers_with_holders(self) -> list[int]:
        return await role_holders.servers(self._db)

    async def record(self, server_id: int, holding: Holding, *, confirmed: bool) -> None:
        await self._db.write([role_holders.save(server_id, holding, confirmed)])

    async def forget(self, server_id: int, holding: Holding) -> None:
        await self._db.write([role_holders.drop(server_id, holding)])
