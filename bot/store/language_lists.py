"""This module keeps one copy of each language's word list, which all the players on the page share.

A copy is made from Morph's own data, so it is not exported, and each release makes its own.
"""

from collections.abc import Mapping

from bot.store.database import Database
from bot.store.lists import Packed
from bot.wordlists.report import Report, decode_report, encode_report


async def report(db: Database, language: str, release: str) -> Report | None:
    rows = await db.read("SELECT report FROM language_lists WHERE language = ? AND release = ?", language, release)
    return decode_report(rows[0][0]) if rows else None


async def packed(db: Database, language: str, lengths: range) -> dict[int, Packed]:
    sql = (
        "SELECT length, words, everyday, clues, ages FROM language_words WHERE language = ? AND length BETWEEN ? AND ?"
    )
    return {length: Packed(*blobs) for length, *blobs in await db.scan(sql, language, lengths[0], lengths[-1])}


async def save(db: Database, language: str, release: str, summary: Report, lengths: Mapping[int, Packed]) -> None:
    """Save a length at a time, so that no commit is long. The list is not used until its report is saved."""
    tables = ("language_lists", "language_words")
    await db.write([(f"DELETE FROM {table} WHERE language = ?", (language,)) for table in tables])
    for length, words in lengths.items():
        await db.write([("INSERT INTO language_words VALUES (?, ?, ?, ?, ?, ?)", (language, length, *words))])
    await db.write([("INSERT INTO language_lists VALUES (?, ?, ?)", (language, release, encode_report(summary)))])
