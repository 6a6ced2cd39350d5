"""These helpers look into a database file without Morph's help."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released"
NOT_EXPORTED = {"facts", "imports", "seen_answers", "undoable", "links", "sign_ins", "language_lists", "language_words"}


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def columns(path):
    """Return the columns of each table that holds a server's data."""
    tables = {name for (name,) in query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")} - NOT_EXPORTED
    return {table: [f'"{row[1]}"' for row in query(path, f"PRAGMA table_info({table})")] for table in tables}


def rows(path, wanted=None):
    return {
        table: Counter(query(path, f"SELECT {', '.join(names)} FROM {table}"))
        for table, names in (wanted or columns(path)).items()
    }
