"""A server's word lists and themes are stored as versions. Each load makes one, and a name points at it."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from bot.game.model import Theme
from bot.store.database import Database, Statement
from bot.wordlists.report import Report, decode_report, encode_report
from bot.wordlists.wordlist import WordList
from bot.words.arrays import WordArray

# These conditions are about a row of `list_versions` that is called `version`, in the server `?1`.
_UNUSED = """
    NOT EXISTS (SELECT 1 FROM lists WHERE server_id = ?1 AND version.id IN (version_id, previous_version_id))
    AND NOT EXISTS (SELECT 1 FROM themes WHERE version_id = version.id)
    AND NOT EXISTS (SELECT 1 FROM games WHERE (status = 'active' OR NOT announced) AND version_id = version.id)
    AND NOT EXISTS (SELECT 1 FROM games WHERE (status = 'active' OR NOT announced) AND theme_version_id = version.id)
"""
_UNDOABLE = "EXISTS (SELECT 1 FROM undoable WHERE server_id = ?1 AND version.id IN (version_id, other_version_id))"
KEPT_ONLY_FOR_UNDO = f"{_UNUSED} AND {_UNDOABLE}"


class StoredList(NamedTuple):
    """A stored list has a name, its current version, and what Undo would bring back."""

    name: str
    version_id: int
    previous_version_id: int | None = None
    previous_in_use: str | None = None  # The name is empty for a channel that had no list of its own.
    channel_id: int | None = None  # The load applied only to this channel.


class Packed(NamedTuple):
    """A version's words of one length are stored together in this form."""

    words: bytes
    everyday: bytes | None = None
    clues: bytes | None = None
    ages: bytes | None = None


def pack(words: WordArray) -> bytes:
    return zlib.compress(words.astype(words.dtype.newbyteorder("<")).tobytes().decode("utf-32-le").encode(), 1)


def unpack(packed: bytes, length: int) -> WordArray:
    return np.frombuffer(zlib.decompress(packed).decode().encode("utf-32-le"), f"<U{length}")


def pack_all(
    words: Mapping[int, WordArray],
    everyday: Mapping[int, WordArray] | None,
    clues: Mapping[str, str],
    ages: Mapping[int, bytes] | None = None,
) -> dict[int, Packed]:
    lines: defaultdict[int, list[str]] = defaultdict(list)
    for word, clue in sorted(clues.items()):
        lines[len(word)].append(f"{word}\t{' '.join(clue.split())}\n")
    return {
        length: Packed(
            pack(array),
            None if everyday is None else pack(everyday.get(length, array[:0])),
            zlib.compress("".join(lines[length]).encode(errors="replace"), 1) if lines[length] else None,
            None if ages is None else ages.get(length, b""),
        )
        for length, array in words.items()
    }


def unpack_all(summary: Report, packed: Mapping[int, Packed]) -> WordList:
    words = {length: unpack(each.words, length) for length, each in packed.items()}
    everyday = {length: unpack(each.everyday, length) for length, each in packed.items() if each.everyday is not None}
    clues = {word: clue for each in packed.values() for word, clue in unpack_clues(each).items()}
    ages = {length: each.ages for length, each in packed.items() if each.ages is not None}
    entries = Counter({length: len(own) for length, own in words.items()})
    return WordList(
        summary.layout,
        words,
        entries,
        clues=clues,
        language=summary.language,
        everyday=everyday or None,
        ages=ages or None,
    )


def clue_lines(packed: Packed) -> bytes:
    return zlib.decompress(packed.clues) if packed.clues else b""


def unpack_clues(packed: Packed) -> dict[str, str]:
    rows = (line.partition("\t") for line in clue_lines(packed).decode().split("\n")[:-1])
    return {word: clue for word, _, clue in rows}


async def by_name(db: Database, server_id: int) -> dict[str, StoredList]:
    rows = await db.read(
        f"SELECT {', '.join(StoredList._fields)} FROM lists WHERE server_id = ? ORDER BY name", server_id
    )
    return {row[0]: StoredList(*row) for row in rows}


async def themes(db: Database, server_id: int) -> dict[str, Theme]:
    rows = await db.read("SELECT name, version_id, title FROM themes WHERE server_id = ? ORDER BY name", server_id)
    return {row["name"]: Theme(*row) for row in rows}


async def theme_turns(db: Database, server_id: int, name: str) -> frozenset[str]:
    """Return the theme's words that have been dealt since its turns were last cleared."""
    return frozenset(
        word
        for (word,) in await db.read("SELECT word FROM theme_turns WHERE server_id = ? AND theme = ?", server_id, name)
    )


def add_turns(server_id: int, name: str, words: Iterable[str]) -> list[Statement]:
    return [("INSERT OR IGNORE INTO theme_turns VALUES (?, ?, ?)", (server_id, name, word)) for word in words]


def clear_turns(server_id: int, name: str) -> Statement:
    return "DELETE FROM theme_turns WHERE server_id = ? AND theme = ?", (server_id, name)


async def report(db: Database, version_id: int) -> Report:
    ((text,),) = await db.read("SELECT report FROM list_versions WHERE id = ?", version_id)
    return decode_report(text)


async def packed(db: Database, version_id: int, lengths: range = range(100)) -> dict[int, Packed]:
    sql = "SELECT length, words, everyday, clues, ages FROM list_words WHERE version_id = ? AND length BETWEEN ? AND ?"
    rows = await db.scan(f"{sql} ORDER BY length", version_id, lengths[0], lengths[-1])
    return {length: Packed(*blobs) for length, *blobs in rows}


async def has_version(db: Database, server_id: int, version_id: int) -> bool:
    return bool(await db.read("SELECT 1 FROM list_versions WHERE server_id = ? AND id = ?", server_id, version_id))


async def add_version(db: Database, server_id: int, summary: Report, lengths: Mapping[int, Packed]) -> int:
    """Store a version a length at a time, so that no commit is long. It is unused until a name points at it."""
    version_id = db.new_id()
    await db.write([("INSERT INTO list_versions VALUES (?, ?, ?)", (version_id, server_id, encode_report(summary)))])
    for length, words in lengths.items():
        await db.write([("INSERT INTO list_words VALUES (?, ?, ?, ?, ?, ?)", (version_id, length, *words))])
    return version_id


def save_list(server_id: int, stored: StoredList) -> Statement:
    return "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?)", (server_id, *stored)


def drop_list(server_id: int, name: str) -> Statement:
    return "DELETE FROM lists WHERE server_id = ? AND name = ?", (server_id, name)


def save_theme(server_id: int, theme: Theme) -> Statement:
    return "INSERT OR REPLACE INTO themes VALUES (?, ?, ?, ?)", (server_id, theme.name, theme.version_id, theme.title)


def drop_theme(server_id: int, name: str) -> Statement:
    return "DELETE FROM themes WHERE server_id = ? AND name = ?", (server_id, name)


async def drop_unused_versions(db: Database, server_id: int) -> None:
    """Delete the list versions that nothing refers to any longer, a length at a time, so that no commit is long."""
    sql = f"SELECT id FROM list_versions AS version WHERE server_id = ?1 AND {_UNUSED} AND NOT {_UNDOABLE}"
    for (version_id,) in await db.read(sql, server_id):
        for (length,) in await db.read("SELECT length FROM list_words WHERE version_id = ?", version_id):
            await db.write([("DELETE FROM list_words WHERE version_id = ? AND length = ?", (version_id, length))])
        await db.write([("DELETE FROM list_versions WHERE id = ?", (version_id,))])
