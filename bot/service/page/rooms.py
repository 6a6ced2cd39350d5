"""A room is a place for guests to play together. Its players have generated names, and there is no chat."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.game.animals import ANIMALS
from bot.game.model import Actor
from bot.game.places import ROOM_IDS, Guest, Place, Player, Room
from bot.messages import _
from bot.refusal import Refusal
from bot.service.community.privacy import Privacy
from bot.service.events import Events, PlayerForgotten, RoomChanged
from bot.service.locks import Locks
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import rooms
from bot.store.database import Database
from bot.store.rooms import StoredRoom

__all__ = ["Rooms", "StoredRoom"]

MAX_PLAYERS = 41  # Forty can join the room's maker.
MAX_ROOMS = 5000
MAX_FOR_A_GUEST = 10
QUIET_DAYS = 7
_NOTED_SECONDS = 600  # Activity is noted at most so often.
_KEPT_SECONDS = QUIET_DAYS * 24 * 3600 + _NOTED_SECONDS
_CODE_LETTERS = "bcdfghjkmnpqrstvwxz23456789"  # These spell no word, and none looks like another.
_CODE_LENGTH = 10


class NoSuchRoom(Refusal):
    def __init__(self) -> None:
        reason = _(
            "There is no room at this address. Check the link, or make a new room. "
            "A room is deleted after {days} quiet days.",
            days=QUIET_DAYS,
        )
        super().__init__(reason)


class Rooms:
    def __init__(self, db: Database, servers: Servers, privacy: Privacy, events: Events, scheduler: Scheduler) -> None:
        self._db = db
        self._servers = servers
        self._privacy = privacy
        self._events = events
        self._scheduler = scheduler
        self._rooms: dict[Place, StoredRoom] = {}
        self._by_code: dict[str, Room] = {}
        self._changing = Locks()
        events.subscribe(PlayerForgotten, self._on_forgotten)

    async def load(self) -> None:
        for room in await rooms.load_all(self._db):
            self._keep(room)

    def find(self, code: str) -> StoredRoom:
        if (place := self._by_code.get(code.lower())) is None:
            raise NoSuchRoom
        return self._rooms[place]

    def joined_by(self, player: Player) -> list[StoredRoom]:
        """Return the rooms that a player is in. The one that was used last comes first."""
        theirs = (room for room in self._rooms.values() if player.id in room.animals)
        return sorted(theirs, key=lambda room: -room.active_at)

    def actor(self, room: StoredRoom, player: Player, now: float) -> Actor | None:
        """Return a player as an actor in a room, or None if they have not joined it. Refuse one who was removed."""
        if player.id in self._servers[room.place].barred_players:
            raise Refusal(_("You have been removed from this room. You can make a room of your own."), "not_allowed")
        if player.id not in room.animals:
            return None
        is_moderator = player.id == room.moderator_id
        return Actor(room.place, room.place.channel_id, player, now, is_moderator, can_reply_privately=True)

    async def create(self, maker: Guest, now: float) -> StoredRoom:
        async with self._changing[maker]:
            if sum(room.moderator_id == maker.id for room in self._rooms.values()) >= MAX_FOR_A_GUEST:
                reason = _("You have {most} rooms already. Play in one of those, or delete one.", most=MAX_FOR_A_GUEST)
                raise Refusal(reason, "full")
            if len(self._rooms) >= MAX_ROOMS:
                raise Refusal(_("This Morph has no space for more rooms. Try again tomorrow."), "full")
            code = "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
            room = _with_player(StoredRoom(Room(secrets.choice(ROOM_IDS)), code, True, now, {}), maker)
            await self._servers.change(room.place, rooms.changes(None, room))
            self._keep(room)
        return room

    def check_door(self, room: StoredRoom) -> None:
        """Refuse if nobody more can join."""
        if not room.is_open:
            raise Refusal(_("This room's door is closed. Ask whoever made the room to open it."), "not_allowed")
        if len(room.animals) >= MAX_PLAYERS:
            raise Refusal(_("This room is full. Ask whoever made it to make a second room."), "full")

    async def join(self, room: StoredRoom, guest: Guest, now: float) -> None:
        def joined(room: StoredRoom) -> StoredRoom:
            if self.actor(room, guest, now):
                return room
            self.check_door(room)
            return replace(_with_player(room, guest), active_at=now)

        await self._change(room.place, joined)

    async def note_play(self, actor: Actor) -> None:
        """Keep the actor's room for another week."""
        if (room := self._rooms.get(actor.place)) and actor.now - room.active_at >= _NOTED_SECONDS:
            await self._change(actor.place, lambda room: replace(room, active_at=actor.now))

    async def set_door(self, actor: Actor, *, is_open: bool) -> None:
        check_moderator(actor)
        await self._change(actor.place, lambda room: replace(room, is_open=is_open))

    async def remove(self, actor: Actor, animal: int) -> None:
        """Take the player who has this animal out of the room, and bar them from it."""
        check_moderator(actor)
        animals = self._current(actor.place).animals
        removed = {player_id for player_id in animals if animals[player_id] == animal} - {actor.player_id}
        await self._servers.update(actor.place, lambda old: replace(old, barred_players=old.barred_players | removed))
        await self._change(actor.place, lambda room: _without_players(room, removed))

    async def delete(self, actor: Actor) -> None:
        check_moderator(actor)
        await self._delete(actor.place)

    def _current(self, place: Place) -> StoredRoom:
        if place not in self._rooms:
            raise NoSuchRoom
        return self._rooms[place]

    async def _change(self, place: Place, edit: Callable[[StoredRoom], StoredRoom]) -> None:
        async with self._changing[place]:
            after = edit(before := self._current(place))
            await self._db.write(rooms.changes(before, after), lambda: self._keep(after))

    def _keep(self, room: StoredRoom) -> None:
        self._rooms[room.place], self._by_code[room.code] = room, room.place
        self._scheduler.set_for(room.place, room.active_at + _KEPT_SECONDS, self._delete)
        self._events.publish(RoomChanged(room.place))

    async def _delete(self, place: Place) -> None:
        async with self._changing[place]:
            await self._privacy.purge(place)
            if room := self._rooms.pop(place, None):
                del self._by_code[room.code]
                self._events.publish(RoomChanged(room.place))

    def _on_forgotten(self, news: PlayerForgotten) -> None:
        """The erasure has deleted the player's row already."""
        if room := self._rooms.get(news.place):
            self._keep(_without_players(room, {news.player_id}))


def check_moderator(actor: Actor) -> None:
    if not actor.moderator:
        raise Refusal(_("Only whoever made this room can do that. Ask them."), "not_allowed")


def _with_player(room: StoredRoom, guest: Guest) -> StoredRoom:
    free = [animal for animal in range(len(ANIMALS)) if animal not in room.animals.values()]
    return replace(room, animals={**room.animals, guest.id: secrets.choice(free)})


def _without_players(room: StoredRoom, player_ids: set[int]) -> StoredRoom:
    return replace(room, animals={each: animal for each, animal in room.animals.items() if each not in player_ids})
