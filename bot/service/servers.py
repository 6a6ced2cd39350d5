"""Every place's settings are held in memory, so that reading a message costs no query."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, TypeVar

from bot.config import Config
from bot.game.model import Actor
from bot.game.place_settings import PlaceSettings
from bot.game.places import MORPH, Place
from bot.game.settings import AUTO, DIFFICULTY, LANGUAGE, LENGTH, MOVE_RULES, PREFIX, Setting
from bot.game.standings import Period
from bot.messages import _
from bot.refusal import Refusal
from bot.service.directory import Directory
from bot.service.events import Events, SettingsChanged
from bot.service.locks import Locks
from bot.store import servers
from bot.store.database import Database, Statement

T = TypeVar("T")


class Servers:
    def __init__(self, db: Database, config: Config, events: Events, directory: Directory) -> None:
        self._db = db
        self._events = events
        self._directory = directory
        self._configured: dict[Setting[Any], object] = {
            LENGTH: config.game.length,
            DIFFICULTY: config.game.difficulty,
            MOVE_RULES: config.game.rules.lower(),
            PREFIX: config.discord.prefix,
        }
        self._settings: dict[int, PlaceSettings] = {}
        self._changing = Locks()
        # A place's lock is held while its words are chosen for a game or changed. It is taken before a channel's.
        self.locks = Locks()
        self.erasing: Counter[int] = Counter()  # These players' `forgetme` is under way.

    async def load(self, now: float) -> None:
        """Read every place's settings. One that has just been upgraded learns when its tiebreak begins."""
        self._settings = await servers.load_all(self._db)
        statements: list[Statement] = []
        for old in (settings for settings in self if settings.tiebreak_from is None):
            next_month = Period.MONTH.as_of(old.day(now).replace(day=28) + timedelta(4))
            self._settings[old.place.id] = new = replace(old, tiebreak_from=next_month)
            statements += servers.changes(old, new)
        if statements:
            await self._db.write(statements)

    def __getitem__(self, place: Place) -> PlaceSettings:
        return self._settings.get(place.id) or PlaceSettings(place)

    def __contains__(self, place: Place) -> bool:
        return place.id in self._settings

    def __iter__(self) -> Iterator[PlaceSettings]:
        return iter(list(self._settings.values()))

    def default(self, setting: Setting[T]) -> T:
        """Return the operator's value for a setting, or else Morph's own."""
        value: Any = self._configured.get(setting, setting.default)
        return value  # type: ignore[no-any-return]

    def value_in(
        self, place: Place, setting: Setting[T], channel_id: int | None = None, parent_id: int | None = None
    ) -> T:
        value: T | None = self[place].chosen_in(channel_id, parent_id).get(setting.key)
        return self.default(setting) if value is None else value

    def value(self, actor: Actor, setting: Setting[T]) -> T:
        """Return the setting's value in the actor's channel."""
        return self.value_in(actor.place, setting, actor.channel_id, actor.parent_id)

    def is_chosen(self, actor: Actor, setting: Setting[Any]) -> bool:
        return setting.key in self[actor.place].chosen_in(actor.channel_id, actor.parent_id)

    def language(self, place: Place, channel_id: int, parent_id: int | None) -> str:
        """Return the language of a channel's messages."""
        language = self.value_in(place, LANGUAGE, channel_id, parent_id)
        return self._directory.language_of(place) if language == AUTO else language

    def morph_at(self, place: Place, channel_id: int, now: float) -> Actor:
        """Return Morph itself as an actor in a channel. It sees what an onlooker would."""
        parent_id = self._directory.parent_of(channel_id)
        language = self.language(place, channel_id, parent_id)
        return Actor(place, channel_id, MORPH, now, parent_id=parent_id, language=language)

    def check_may_play(self, actor: Actor) -> None:
        """Refuse a player who is barred or being erased. This is called under a lock, before anything is stored."""
        if actor.player_id in self[actor.place].barred_players:
            reason = _("An admin has barred you from playing here. Ask them if you think that is a mistake.")
            raise Refusal(reason, "barred")
        if actor.player_id in self.erasing:
            raise Refusal(_("I am erasing your data, as you asked. Try again in a moment."), "erasing")

    async def update(
        self, place: Place, edit: Callable[[PlaceSettings], PlaceSettings], also: Sequence[Statement] = ()
    ) -> None:
        """Save the edited settings, in one transaction with `also`, which is read once `edit` has run."""
        async with self._changing[place]:
            after = edit(before := self[place])
            statements = [*servers.changes(before, after), *also]
            await self._db.write(statements, lambda: self._settings.update({place.id: after}))
        self._events.publish(SettingsChanged(before, after))

    async def change(self, place: Place, also: Sequence[Statement] = (), **changes: Any) -> None:
        await self.update(place, lambda settings: replace(settings, **changes), also)

    async def choose(self, place: Place, setting: Setting[T], value: T | None, channel_id: int | None = None) -> None:
        await self.update(place, lambda settings: settings.choosing(setting, value, channel_id))

    async def enrol(self, place: Place) -> None:
        """Store the place's row, to which all its other data refers."""
        if place not in self:
            await self.change(place)

    def discard(self, place: Place) -> None:
        self._settings.pop(place.id, None)
