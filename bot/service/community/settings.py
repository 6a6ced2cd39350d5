"""This module changes a place's settings."""

from dataclasses import dataclass, replace
from typing import Any

from bot.game.model import Actor
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place
from bot.game.requests import NO_THEME
from bot.game.roles import Purpose, RoleRule, with_rule, without
from bot.game.settings import LENGTH, MOVE_RULES, THEME, Setting
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.service.community.undo import Undo
from bot.service.servers import Servers
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.words.moves import find_rule


@dataclass(frozen=True, slots=True)
class SettingSaved:
    news: Text
    overruled: bool  # The channel where it was chosen has a value of its own, which stays.
    undo_id: int | None


class SettingChanges:
    """Each change gives the id by which to undo it, or None if it changed nothing."""

    def __init__(self, servers: Servers, sources: SourceCache, options: GameOptions, undo: Undo) -> None:
        self._undo = undo
        self._servers = servers
        self._sources = sources
        self._options = options

    async def choose(self, actor: Actor, setting: Setting[Any], typed: object, *, here: bool = False) -> SettingSaved:
        """Save a value for the whole place, or `here` for the actor's channel and its threads."""
        value = setting.read(typed)
        if setting is THEME:  # Which themes there are depends on the place.
            theme = await self._options.theme(actor, value)
            value = theme.name if theme else NO_THEME

        def chosen(old: PlaceSettings) -> PlaceSettings:
            new = old.choosing(setting, value, actor.channel_id if here and setting.per_channel else None)
            return new if new.time_zone == old.time_zone else new.in_new_zone(actor.now)

        undo_id = await self._undo.change(actor.place, chosen)
        overruled = self._servers.value(actor, setting) != value
        shortfall = await self._lacking_length(actor, value) if setting is LENGTH and not overruled else None
        return SettingSaved(shortfall or setting.news(value, actor.now), overruled, undo_id)

    async def reset_channel(self, actor: Actor) -> int | None:
        return await self._undo.change(actor.place, lambda old: old.reset(actor.channel_id))

    async def keep_to_channels(self, place: Place, channel_ids: tuple[int, ...]) -> int | None:
        return await self._undo.change(place, lambda old: replace(old, channels=channel_ids))

    async def set_daily_post(
        self, actor: Actor, channel_id: int | None, role_id: int | None, hour: int | None, notify: RoleRule | None
    ) -> int | None:
        """Choose where and when to post, and whom to ping. With `notify`, members may take that role themselves."""

        def changed(old: PlaceSettings) -> PlaceSettings:
            rules = old.roles if role_id and role_id == old.daily_role_id else without(old.roles, Purpose.NOTIFY)
            new = replace(
                old,
                daily_channel_id=channel_id,
                daily_role_id=role_id,
                daily_hour=old.daily_hour if hour is None else hour,
                roles=with_rule(rules, notify) if notify else rules,
            )
            fresh = new.posting_from(actor.now)
            # A post that is on already may still come today, but is not put off by a change.
            return (
                replace(new, daily_posted=min(fresh.daily_posted, old.daily_posted)) if old.daily_channel_id else fresh
            )

        return await self._undo.change(actor.place, changed)

    async def add_role(self, place: Place, rule: RoleRule) -> int | None:
        if rule.role_id == self._servers[place].daily_role_id:
            raise Refusal(_("That role is pinged by the daily post. Choose another, or make a new one."))
        return await self._undo.change(place, lambda old: replace(old, roles=with_rule(old.roles, rule)))

    async def remove_roles(self, place: Place, purpose: Purpose, days: int | None = None) -> int | None:
        """Stop giving the role for so many days, or with None every role of the kind."""
        return await self._undo.change(place, lambda old: replace(old, roles=without(old.roles, purpose, days)))

    async def bar(self, place: Place, player_id: int, *, barred: bool) -> None:
        def changed(old: PlaceSettings) -> PlaceSettings:
            others = old.barred_players - {player_id}
            return replace(old, barred_players=others | {player_id} if barred else others)

        await self._servers.update(place, changed)

    async def _lacking_length(self, actor: Actor, length: int) -> Text | None:
        report = await self._sources.report(await self._options.version_in_use(actor))
        if length in report.playable and length in find_rule(self._servers.value(actor, MOVE_RULES)).lengths(length):
            return None
        return _(
            "Saved, but the word list in use has no puzzles of {length} letters. Games will have {instead}.",
            length=length,
            instead=await self._options.usual_length(actor),
        )
