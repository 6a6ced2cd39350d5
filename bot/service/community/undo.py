"""A change that removes or replaces what somebody made goes through here, so that it can be undone for a day."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot import bundled
from bot.game.model import Actor
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place, place_with
from bot.game.requests import NO_THEME
from bot.game.restoring import restored
from bot.game.settings import DEFAULT_LIST, THEME, WORD_LIST
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import lists, undoable
from bot.store.database import Database, Statement
from bot.store.undoable import Dependencies, Reversal

KEPT_SECONDS = 24 * 3600
_NOTHING_KEPT = Dependencies()


class TooLateToUndo(Refusal):
    def __init__(self) -> None:
        super().__init__(_("I cannot undo that now. It is undone already, or it is more than a day old."))


class Undo:
    def __init__(self, db: Database, servers: Servers, scheduler: Scheduler) -> None:
        self._db = db
        self._servers = servers
        self._scheduler = scheduler

    def resume(self) -> None:
        self._scheduler.set(0, self._expire)

    async def change(
        self,
        place: Place,
        edit: Callable[[PlaceSettings], PlaceSettings] = lambda settings: settings,
        also: Sequence[Statement] = (),
        reversed_by: Sequence[Statement] = (),
        kept: Dependencies = _NOTHING_KEPT,
    ) -> int | None:
        """Save the edited settings with `also`. Return the id by which to undo it, or None if nothing changed."""
        undo_id, expires_at, statements = self._db.new_id(), self._scheduler.now() + KEPT_SECONDS, list(also)

        def recorded(before: PlaceSettings) -> PlaceSettings:
            if (after := edit(before)) != before or reversed_by:
                reverse: list[Any] = [(sql, list(parameters)) for sql, parameters in reversed_by]
                # No undo needs the ids of barred members, and a copy here would outlast their `forgetme`.
                states = (replace(each, barred_players=frozenset()) for each in (before, after))
                statements.append(undoable.add(undo_id, Reversal(reverse, *states), kept, expires_at))
            return after

        await self._servers.update(place, recorded, statements)
        if len(statements) == len(also):
            return None
        self._scheduler.set_by(expires_at, self._expire)
        return undo_id

    async def undo(self, actor: Actor, undo_id: int, *, own_only: bool = False) -> None:
        """Take a change back. With `own_only`, it must be one that the actor made to something of their own."""
        async with self._servers.locks[actor.place]:
            found = await undoable.find(self._db, actor.place.id, undo_id)
            if found is None:
                raise TooLateToUndo
            reversal, kept = found
            if own_only and kept.player_id != actor.player_id:
                raise Refusal(_("That change is somebody else's. Only they can undo it."))

            edit = partial(restored, reversal.before, reversal.after, now=actor.now)
            if not reversal.statements:  # Otherwise those bring back the list or the theme that a setting names.
                await self._check_names(self._servers[actor.place], edit(self._servers[actor.place]))
            await self._servers.update(actor.place, edit, [*reversal.statements, undoable.drop(undo_id)])
            await lists.drop_unused_versions(self._db, actor.place.id)

    async def _check_names(self, current: PlaceSettings, wanted: PlaceSettings) -> None:
        """Refuse to go back to a list or a theme that has been removed since."""
        existing = {
            WORD_LIST: {DEFAULT_LIST, *await lists.by_name(self._db, current.place.id)},
            THEME: {NO_THEME, *bundled.theme_names(), *await lists.themes(self._db, current.place.id)},
        }
        for setting, names in existing.items():
            if gone := wanted.values_of(setting) - current.values_of(setting) - names:
                raise Refusal(_("{name} has been removed since. Bring that back first.", name=quote(min(gone))))

    async def _expire(self) -> float | None:
        server_ids, next_at = await undoable.expire(self._db, self._scheduler.now())
        for server_id in server_ids:
            async with self._servers.locks[place_with(server_id)]:
                await lists.drop_unused_versions(self._db, server_id)
        return next_at
