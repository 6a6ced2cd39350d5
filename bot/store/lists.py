"""A server's word lists. Each load makes a version, and a name points at one."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
import numpy as np

from bot.store.database import Database, Statement
from bot.words.links import Words
from bot.words.report import Report


class Slot(NamedTuple):
    """A name, what it holds, and what Undo would bring back."""

    name: str
    version_id: int
    previous_version_id: int | None
    previous_in_use: str | None


def pack(words: Words) -> bytes:
    return zlib.compress(words.astype(words.dtype.newbyteorder("<")).tobytes().decode("utf-32-le").encode(), 1)


def unpack(packed: bytes, length: int) -> Words:
    return np.frombuffer(zlib.decompress(packed).decode().encode("utf-32-le"), f"<U{length}")


def decode_report(text: str | bytes) -> Report:
    return msgspec.json.decode(text, type=Report)


async def slots(db: Database, server_id: int) -> dict[str, Slot]:
    rows = await db.read(
        "SELECT name, version_id, previous_version_id, previous_in_use FROM lists WHERE server_id = ? ORDER BY name",
        server_id,
    )
    return {row[0]: Slot(*row) for row in rows}


async def report(db: Database, version_id: int) -> Report:
    ((text,),) = await db.read("SELECT report FROM list_versions WHERE id = ?", version_id)
    return decode_report(text)


async def packed_length(db: Database, version_id: int, length: int) -> bytes:
    rows = await db.read("SELECT words FROM list_words WHERE version_id = ? AND length = ?", version_id, length)
    return bytes(rows[0][0]) if rows else zlib.compress(b"")


async def packed_words(db: Database, version_id: int) -> dict[int, bytes]:
    return dict(await db.read("SELECT length, words FROM list_words WHERE version_id = ? ORDER BY length", version_id))


def add_version(server_id: int, version_id: int, summary: Report, packed: Mapping[int, bytes]) -> list[Statement]:
    return [
        ("INSERT INTO list_versions VALUES (?, ?, ?)", (version_id, server_id, msgspec.json.encode(summary).decode())),
        *(("INSERT INTO list_words VALUES (?, ?, ?)", (version_id, *entry)) for entry in packed.items()),
    ]


def save_slot(server_id: int, slot: Slot) -> Statement:
    return "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?)", (server_id, *slot)


def drop_slot(server_id: int, name: str) -> Statement:
    return "DELETE FROM lists WHERE server_id = ? AND name = ?", (server_id, name)


def drop_unused_versions(server_id: int) -> Statement:
    """Those that no name, Undo or live game needs."""
    sql = """
        DELETE FROM list_versions AS version WHERE server_id = ?1
        AND NOT EXISTS (SELECT 1 FROM lists WHERE server_id = ?1 AND version.id IN (version_id, previous_version_id))
        AND NOT EXISTS (SELECT 1 FROM games WHERE status = 'active' AND version_id = version.id)
    """
    return sql, (server_id,)
