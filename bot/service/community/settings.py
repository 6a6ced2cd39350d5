"""Changing one of the choices that say how games go, for a server or for one channel."""

from dataclasses import replace
from typing import Any

from bot.game.model import Actor
from bot.game.outcomes import Change
from bot.game.requests import NO_THEME, check_length, find_difficulty
from bot.game.settings import Replies, find_among, find_spoken
from bot.service.servers import Servers
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.words.ages import check_age
from bot.words.moves import CLASSIC, find_rule


class SettingChanges:
    def __init__(self, servers: Servers, sources: SourceCache, options: GameOptions) -> None:
        self._servers = servers
        self._sources = sources
        self._options = options

    async def choose(self, actor: Actor, name: str, typed: Any, *, here: bool) -> Change:
        value = await self._read(actor, name, typed)
        await self._servers.choose(actor.server_id, actor.channel_id if here else None, **{name: value})
        choices = self._servers.choices(actor)
        change = Change(name, value, here, overruled=getattr(choices, name) != value)
        if name != "length" or change.overruled:
            return change
        report, rule = await self._sources.report(await self._options.version_in_use(actor)), find_rule(choices.rules)
        working = [length for length in report.playable if length in rule.lengths(length)]
        return change if value in working else replace(change, instead=await self._options.usual_length(actor))

    async def _read(self, actor: Actor, name: str, typed: Any) -> object:
        match name:
            case "length":
                return check_length(typed, CLASSIC)
            case "difficulty":
                return find_difficulty(typed).value
            case "age":
                return None if typed is None else check_age(typed)
            case "rules":
                return find_rule(typed).name
            case "replies":
                return find_among(typed, Replies)
            case "language":
                return find_spoken(typed)
            case "theme":
                theme = await self._options.theme(actor, NO_THEME if typed.lower() == "off" else typed)
                return theme.name if theme else NO_THEME
        return typed
