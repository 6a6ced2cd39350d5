import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.refusal import StorageError
from bot.store import files
from bot.store.importing import import_servers
from tests.service.club import stored
from tests.store.rows import RELEASED, query, rows

REBUILD_GAMES = """
    CREATE TABLE new_games {schema};
    INSERT INTO new_games SELECT * FROM games {where};
    DROP TABLE games;
    ALTER TABLE new_games RENAME TO games;
"""


@pytest.fixture
def path(tmp_path):
    shutil.copy(RELEASED / "60765af.sqlite", path := tmp_path / "morph.db")
    files.migrate(path, keep_copy=False)
    return path


@pytest.fixture
def add_migration(monkeypatch):
    released = files.migrations()

    def add(script):
        for module in ("files", "export", "staging"):
            monkeypatch.setattr(f"bot.store.{module}.migrations", lambda: [*released, script])
        return len(released) + 1

    return add


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def rebuild_games(path, where=""):
    ((sql,),) = query(path, "SELECT sql FROM sqlite_master WHERE name = 'games'")
    return REBUILD_GAMES.format(schema=sql[sql.index("(") :], where=where)


def test_a_migration_that_rebuilds_games_keeps_every_row(path, add_migration):
    before, version = rows(path), add_migration(rebuild_games(path))
    files.migrate(path)
    assert all(before[table] for table in ("games", "ladders", "moves", "hints", "votes"))
    assert dump(path)[0] == version
    assert rows(path) == before


def test_a_migration_that_would_orphan_rows_changes_nothing(path, add_migration):
    before = dump(path)
    add_migration(rebuild_games(path, "WHERE mode != 'race'"))
    with pytest.raises(StorageError, match="ladders would have lost their games"):
        files.migrate(path)
    assert dump(path) == before


def test_a_migration_that_fails_halfway_changes_nothing(path, add_migration):
    before = dump(path)
    add_migration("DROP TABLE votes; NOT SQL;")
    with pytest.raises(StorageError):
        files.migrate(path)
    assert dump(path) == before


def test_an_upgrade_leaves_a_copy_of_the_old_database(path, add_migration):
    before, version = dump(path), add_migration("CREATE TABLE more (x);")
    files.migrate(path)
    assert dump(path)[0] == version
    assert dump(path.with_name(f"morph.db.format{version - 1}.bak")) == before


def test_a_format_1_export_imports_whole_after_a_column_is_added(path, add_migration, tmp_path):
    add_migration("ALTER TABLE games ADD COLUMN mood TEXT NOT NULL DEFAULT 'calm';")
    import_servers(new := tmp_path / "new.db", [RELEASED / "60765af.json"], lambda _: True)
    assert stored(new) == stored(path)
    assert {game["mood"] for game in stored(new)["games"]} == {"calm"}


def test_exporting_an_older_database_does_not_upgrade_it(path, tmp_path):
    shutil.copy(RELEASED / "60765af.sqlite", old := tmp_path / "old.db")
    assert stored(old) == stored(path)
    assert old.read_bytes() == (RELEASED / "60765af.sqlite").read_bytes()


@pytest.mark.parametrize(("script", "cause"), [("PRAGMA user_version = 99", "newer"), ("CREATE TABLE t (x)", "other")])
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, cause):
    query(path := tmp_path / "morph.db", script)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        files.migrate(path)
    assert path.read_bytes() == before
