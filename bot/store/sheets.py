"""This module stores the lists that teachers have made on the page, and their class links."""

from dataclasses import dataclass
from sqlite3 import Row

import msgspec

from bot.game.places import Direct
from bot.store.database import Database, Statement
from bot.words.moves import RULES
from bot.worksheets.drafts import Draft


@dataclass(frozen=True, slots=True)
class SavedList:
    id: int
    place: Direct
    changed_at: float
    draft: Draft
    earlier: Draft | None = None  # Undo brings this draft back.
    class_code: str | None = None
    class_used_at: float = 0


@dataclass(frozen=True, slots=True)
class _Details:
    draft: Draft
    earlier: Draft | None = None


def assemble(row: Row) -> SavedList:
    """Return the list in a row, or raise `ValueError`."""
    details = msgspec.json.decode(row["details"], type=_Details)
    for sheet in (draft.sheet for draft in (details.draft, details.earlier) if draft):
        if sheet.rules not in RULES or not all(1 < len(each.route) == len(each.clues) for each in sheet.ladders):
            raise ValueError(f"the ladders of sheet {row['id']} are damaged")
    return SavedList(
        row["id"],
        Direct(row["server_id"]),
        row["changed_at"],
        details.draft,
        details.earlier,
        row["class_code"],
        row["class_used_at"],
    )


async def load(db: Database, place: Direct, list_id: int) -> SavedList | None:
    rows = await db.read("SELECT * FROM sheets WHERE id = ? AND server_id = ?", list_id, place.id)
    return assemble(rows[0]) if rows else None


async def with_class_code(db: Database, code: str) -> SavedList | None:
    rows = await db.read("SELECT * FROM sheets WHERE class_code = ?", code)
    return assemble(rows[0]) if rows else None


async def of_place(db: Database, place: Direct) -> list[SavedList]:
    """Return a teacher's lists. The one that she changed last comes first."""
    sql = "SELECT * FROM sheets WHERE server_id = ? ORDER BY changed_at DESC, id DESC"
    return list(map(assemble, await db.scan(sql, place.id)))


async def count(db: Database, place: Direct) -> int:
    ((found,),) = await db.read("SELECT count(*) FROM sheets WHERE server_id = ?", place.id)
    return int(found)


async def total_size(db: Database) -> int:
    ((found,),) = await db.scan("SELECT total(size) FROM sheets")
    return int(found)


def add(saved: SavedList) -> Statement:
    sql = "INSERT INTO sheets VALUES (?, ?, ?, NULL, 0, ?, ?)"
    return sql, (saved.id, saved.place.id, saved.changed_at, *_size_and_details(saved))


def update(saved: SavedList) -> Statement:
    """Return what saves a list's drafts. A list that has been erased meanwhile stays erased."""
    sql = "UPDATE sheets SET changed_at = ?, size = ?, details = ? WHERE id = ?"
    return sql, (saved.changed_at, *_size_and_details(saved), saved.id)


def set_class_code(list_id: int, code: str | None, now: float) -> Statement:
    return "UPDATE sheets SET class_code = ?, class_used_at = ? WHERE id = ?", (code, now, list_id)


def note_class_use(code: str, now: float) -> Statement:
    return "UPDATE sheets SET class_used_at = ? WHERE class_code = ?", (now, code)


def drop(place: Direct, list_id: int) -> Statement:
    return "DELETE FROM sheets WHERE id = ? AND server_id = ?", (list_id, place.id)


def drop_all(place: Direct) -> Statement:
    return "DELETE FROM sheets WHERE server_id = ?", (place.id,)


def _size_and_details(saved: SavedList) -> tuple[int, str]:
    encoded = msgspec.json.encode(_Details(saved.draft, saved.earlier))
    return len(encoded), encoded.decode()
