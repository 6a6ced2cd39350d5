"""This module stores how to take back a change that removed or replaced something."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from bot.game.place_settings import PlaceSettings
from bot.store.database import Database, Statement

SEVERAL_PLAYERS = 0


class Reversal(Struct, frozen=True):
    statements: list[tuple[str, list[str | bool | int | float | None]]]
    before: PlaceSettings
    after: PlaceSettings


class Dependencies(NamedTuple):
    """A reversal depends on this subject, player and list versions, and is dropped with them."""

    subject: str | None = None
    player_id: int | None = None
    version_id: int | None = None
    other_version_id: int | None = None


def add(undo_id: int, reversal: Reversal, kept: Dependencies, expires_at: float) -> Statement:
    encoded = msgspec.json.encode(reversal).decode()
    row = undo_id, reversal.after.place.id, kept.subject, kept.player_id, encoded, *kept[2:], expires_at
    return "INSERT OR REPLACE INTO undoable VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


async def find(db: Database, server_id: int, undo_id: int) -> tuple[Reversal, Dependencies] | None:
    sql = f"SELECT reversal, {', '.join(Dependencies._fields)} FROM undoable WHERE server_id = ? AND id = ?"
    for reversal, *kept in await db.read(sql, server_id, undo_id):
        return msgspec.json.decode(reversal, type=Reversal, strict=False), Dependencies(*kept)
    return None


def drop(undo_id: int) -> Statement:
    return "DELETE FROM undoable WHERE id = ?", (undo_id,)


def drop_subject(server_id: int, subject: str) -> Statement:
    return "DELETE FROM undoable WHERE server_id = ? AND subject = ?", (server_id, subject)


async def expire(db: Database, now: float) -> tuple[list[int], float | None]:
    """Delete the rows whose time has come. Return their servers, and when the next row's time comes."""
    rows = await db.read("SELECT DISTINCT server_id FROM undoable WHERE expires_at <= ?", now)
    if rows:
        await db.write([("DELETE FROM undoable WHERE expires_at <= ?", (now,))])
    ((next_at,),) = await db.read("SELECT min(expires_at) FROM undoable")
    return [server_id for (server_id,) in rows], next_at
