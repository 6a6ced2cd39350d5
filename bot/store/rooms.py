"""This module stores rooms, and who has joined them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.places import Room
from bot.store.database import Database, Statement, upsert

_SAVE = upsert("rooms", ["server_id", "code", "is_open", "active_at"])


@dataclass(frozen=True, slots=True)
class StoredRoom:
    place: Room
    code: str
    is_open: bool
    active_at: float
    animals: Mapping[int, int]  # Each player has the number of an animal. They are in the order in which they joined.

    @property
    def moderator_id(self) -> int | None:
        """Return the room's maker or, once they are gone, whoever has been in it the longest."""
        return next(iter(self.animals), None)


async def load_all(db: Database) -> list[StoredRoom]:
    animals: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for server_id, player_id, animal in await db.read(
        "SELECT server_id, player_id, animal FROM room_players ORDER BY arrival"
    ):
        animals[server_id][player_id] = animal
    return [
        StoredRoom(Room(server_id), code, bool(is_open), active_at, animals[server_id])
        for server_id, code, is_open, active_at in await db.read("SELECT * FROM rooms")
    ]


def changes(before: StoredRoom | None, after: StoredRoom) -> list[Statement]:
    server_id, were_in = after.place.id, before.animals if before else {}
    leave = "DELETE FROM room_players WHERE server_id = ? AND player_id = ?"
    join = "INSERT INTO room_players SELECT ?1, ?2, ?3, coalesce(max(arrival), 0) + 1 FROM room_players WHERE server_id = ?1"  # noqa: E501
    return [
        (_SAVE, (server_id, after.code, after.is_open, after.active_at)),
        *((leave, (server_id, player_id)) for player_id in were_in if player_id not in after.animals),
        *((join, (server_id, *player)) for player in after.animals.items() if player[0] not in were_in),
    ]
