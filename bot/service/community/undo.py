"""A change that removes or replaces what somebody made goes through here, so that it can be undone for a day."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from bot.game.model import Actor
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place, place_with
from bot.messages import _
from bot.refusal import Refusal
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import lists, undoable
from bot.store.database import Database, Statement
from bot.store.undoable import Kept, Reversal

KEPT_SECONDS = 24 * 3600
_NOTHING_KEPT = Kept()


class TooLateToUndo(Refusal):
    def __init__(self) -> None:
        super().__init__(_("I cannot undo that now. It is undone already, has changed since, or is over a day old."))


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
        kept: Kept = _NOTHING_KEPT,
    ) -> int | None:
        """Save the edited settings with `also`. Return the id by which to undo it, or None if nothing changed."""
        undo_id, expires_at, statements = self._db.new_id(), self._scheduler.now() + KEPT_SECONDS, list(also)

        def recorded(before: PlaceSettings) -> PlaceSettings:
            if (after := edit(before)) != before or reversed_by:
                reverse: list[Any] = [(sql, list(parameters)) for sql, parameters in reversed_by]
                statements.append(undoable.add(undo_id, Reversal(reverse, before, after), kept, expires_at))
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
            if found is None or (own_only and found[1].player_id != actor.player_id):
                raise TooLateToUndo
            reversal, _kept = found

            def restored(now: PlaceSettings) -> PlaceSettings:
                names = (field.name for field in fields(now) if field.name != "place")
                states = reversal.before, reversal.after, now
                return replace(now, **{name: _restored(*(getattr(each, name) for each in states)) for name in names})

            await self._servers.update(actor.place, restored, [*reversal.statements, undoable.drop(undo_id)])
            await lists.drop_unused_versions(self._db, actor.place.id)

    async def _expire(self) -> float | None:
        server_ids, next_at = await undoable.expire(self._db, self._scheduler.now())
        for server_id in server_ids:
            async with self._servers.locks[place_with(server_id)]:
                await lists.drop_unused_versions(self._db, server_id)
        return next_at


def _restored(before: Any, after: Any, now: Any) -> Any:
    """Return a value as it was before a change. Refuse if something else has changed the same value since."""
    if before == after:
        return now
    if any(isinstance(each, Mapping) for each in (before, after)):
        before, after, now = (each or {} for each in (before, after, now))
        values = {key: _restored(before.get(key), after.get(key), now.get(key)) for key in {*before, *after, *now}}
        return {key: value for key, value in values.items() if value not in (None, {})}
    if now != after:
        raise TooLateToUndo
    return before
