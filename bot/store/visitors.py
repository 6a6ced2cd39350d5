"""This module stores how the page knows its visitors: guests' devices, one-time links, and members' sign-ins.

A cookie's key and a link's token are never stored. Only their fingerprints are, which open nothing.
"""

import hashlib
import secrets
from typing import NamedTuple

from bot.store.database import Database, Statement


class Device(NamedTuple):
    server_id: int  # This is the guest's own place.
    seen_at: float


class Grant(NamedTuple):
    """A link or a sign-in lets a player act in one place, and in one game there."""

    server_id: int
    player_id: int
    channel_id: int
    game_id: int | None
    expires_at: float


def new_key() -> str:
    return secrets.token_urlsafe(32)


def fingerprint(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


async def device(db: Database, key: str) -> Device | None:
    rows = await db.read("SELECT server_id, seen_at FROM devices WHERE fingerprint = ?", fingerprint(key))
    return Device(*rows[0]) if rows else None


def save_device(key: str, saved: Device) -> Statement:
    return "INSERT OR REPLACE INTO devices VALUES (?, ?, ?)", (saved.server_id, fingerprint(key), saved.seen_at)


async def count_guests(db: Database) -> int:
    ((count,),) = await db.scan("SELECT count(DISTINCT server_id) FROM devices")
    return int(count)


async def longest_away(db: Database, most: int) -> list[Device]:
    """Return the guests who have been away the longest, each with when they last played on any device."""
    sql = "SELECT server_id, max(seen_at) FROM devices GROUP BY server_id ORDER BY 2 LIMIT ?"
    return [Device(*row) for row in await db.scan(sql, most)]


def add_link(token: str, grant: Grant) -> Statement:
    return "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)", (fingerprint(token), *grant)


async def link(db: Database, token: str, now: float) -> Grant | None:
    sql = f"SELECT {', '.join(Grant._fields)} FROM links WHERE fingerprint = ? AND expires_at > ?"
    rows = await db.read(sql, fingerprint(token), now)
    return Grant(*rows[0]) if rows else None


def drop_link(token: str) -> Statement:
    return "DELETE FROM links WHERE fingerprint = ?", (fingerprint(token),)


def add_sign_in(key: str, grant: Grant, earlier_key: str) -> list[Statement]:
    """Return what signs a browser in. It keeps the same member's earlier games, and loses any other member's."""
    keep = "UPDATE sign_ins SET fingerprint = ? WHERE fingerprint = ? AND player_id = ?"
    return [
        (keep, (fingerprint(key), fingerprint(earlier_key), grant.player_id)),
        drop_sign_in(earlier_key),
        ("INSERT OR REPLACE INTO sign_ins VALUES (?, ?, ?, ?, ?, ?)", (fingerprint(key), *grant)),
    ]


def drop_sign_in(key: str) -> Statement:
    return "DELETE FROM sign_ins WHERE fingerprint = ?", (fingerprint(key),)


async def sign_ins_with(db: Database, key: str) -> list[tuple[bool, Grant]]:
    """Return the sign-ins of the member who has this key, the latest last. Each says whether it is this browser's."""
    sql = f"""
        SELECT fingerprint = ?1, {", ".join(Grant._fields)} FROM sign_ins
        WHERE player_id = (SELECT player_id FROM sign_ins WHERE fingerprint = ?1) ORDER BY expires_at, rowid
    """
    return [(bool(is_own), Grant(*grant)) for is_own, *grant in await db.read(sql, fingerprint(key))]


async def expire(db: Database, now: float) -> float | None:
    """Delete the links and sign-ins whose time has come, and return when the next one's does."""
    if (first := await _first_expiry(db)) is None or first > now:
        return first
    await db.write([(f"DELETE FROM {table} WHERE expires_at <= ?", (now,)) for table in ("links", "sign_ins")])
    return await _first_expiry(db)


async def _first_expiry(db: Database) -> float | None:
    sql = "SELECT min(expires_at) FROM (SELECT expires_at FROM links UNION ALL SELECT expires_at FROM sign_ins)"
    ((first,),) = await db.scan(sql)
    return None if first is None else float(first)
