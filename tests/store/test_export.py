import asyncio
import hashlib
import json
import shutil

import pytest

from bot.game.modes import MODES
from bot.store.export import export
from bot.store.importing import import_servers
from bot.store.staging import BadExport
from bot.words.moves import RULES
from tests.busy import write_pair
from tests.service.club import ANN, SERVER, stored
from tests.store.rows import RELEASED, columns, query, rows


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    asyncio.run(write_pair(name := tmp_path_factory.mktemp("busy") / "busy"))
    return name.with_suffix(".sqlite"), name.with_suffix(".json")


def take_in(path, *exports, replace=False):
    return import_servers(path, exports, lambda _: True, replace=replace)


def test_the_busy_server_uses_every_column_mode_and_rule(pair):
    database, _ = pair
    unused = [
        (table, name)
        for table, names in columns(database).items()
        for name in names
        if name != '"more_settings"'
        and not query(database, f"SELECT 1 FROM {table} WHERE {name} IS NOT NULL AND {name} NOT IN (0, '', '{{}}')")
    ]
    games = stored(database)["games"]
    assert unused == []
    assert {game["mode"] for game in games} == set(MODES)
    assert {game["rules"] for game in games} == set(RULES)


def test_export_import_export_changes_nothing(pair, tmp_path):
    database, document = pair
    done = take_in(new := tmp_path / "new.db", document)
    assert done.servers == 6
    assert done.games == len(stored(database)["games"])
    assert "".join(export(new)) == document.read_text()
    ours, theirs = rows(new), rows(database)
    for found in (ours, theirs):  # JSON may be spaced in another way.
        found["list_versions"] = {(*row[:2], str(json.loads(row[2]))) for row in found["list_versions"]}
        for table in ("games", "daily_puzzles"):
            found[table] = {tuple(str(value).replace(" ", "") for value in row) for row in found[table]}
    assert ours == theirs


def test_each_mode_sums_itself_up(pair):
    games = {game["mode"]: game for game in stored(pair[0], SERVER)["games"] if game["ladders"][0]["moves"]}
    assert games["endless"]["ladder"] == ["cold", "wold", "word"]
    assert games["bridge"]["ladder"] == ["wold", "cold"]
    assert games["climb"]["route"][:: games["climb"]["par"]] == [games["climb"]["start"], games["climb"]["end"]]
    assert games["channel"]["ladders"][0]["moves"][0]["player_id"].isdigit()


def test_one_server_is_exported_alone(pair):
    direct = stored(pair[0], -ANN.player_id)
    assert {row["server_id"] for row in direct["servers"] + direct["games"]} == {str(-ANN.player_id)}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_an_export_may_be_saved_by_powershell_and_reordered_by_a_script(pair, tmp_path, encoding):
    text = json.dumps(json.loads(pair[1].read_text()), indent=1, sort_keys=True, ensure_ascii=False)
    (file := tmp_path / "saved.json").write_text(text, encoding)
    take_in(tmp_path / "new.db", file)
    assert stored(tmp_path / "new.db") == stored(pair[0])
    assert take_in(tmp_path / "new.db", pair[1]).repeated == 6


def test_an_export_that_the_first_release_imported_is_still_known(tmp_path):
    shutil.copy(RELEASED / "format1.sqlite", path := tmp_path / "morph.db")
    old = json.loads((RELEASED / "format1.json").read_bytes())
    digest = hashlib.sha256(json.dumps([*old["servers"], old["games"]], sort_keys=True).encode()).hexdigest()
    query(path, f"INSERT INTO imports SELECT server_id, '{digest}' FROM servers")
    assert take_in(path, RELEASED / "format1.json").repeated == 1


def live(document, mode):
    return next(game for game in reversed(document["games"]) if (game["mode"], game["status"]) == (mode, "active"))


def server(document):
    return next(each for each in document["servers"] if each["server_id"] == str(SERVER))


DAMAGE = {
    "an empty word in a list": lambda it: server(it)["list_versions"][0]["words"].append(""),
    "an empty word in a move": lambda it: live(it, "race")["ladders"][0]["moves"][0].update(word=""),
    "an empty start": lambda it: live(it, "channel").update(start=""),
    "an empty exception": lambda it: server(it)["exceptions"][0].update(word=""),
    "two words as one": lambda it: server(it)["atlas"][0].update(word="ice cream"),
    "a newer format": lambda it: it.update(format=99),
    "no format": lambda it: it.pop("format"),
    "format 0": lambda it: it.update(format=0, servers=[], games=[]),
    "no games": lambda it: it.pop("games"),
    "no servers": lambda it: (it.pop("servers"), it.update(games=[])),
    "games that are no array": lambda it: it.update(games={}),
    "a server twice": lambda it: it["servers"].append(server(it)),
    "a game with no server": lambda it: live(it, "race").update(server_id="5"),
    "a missing table": lambda it: server(it).pop("scores"),
    "a table that is no array": lambda it: server(it).update(scores={}),
    "an unknown table": lambda it: server(it).update(medals=[]),
    "an unknown key": lambda it: live(it, "race").update({"x); DROP TABLE games; --": 1}),
    "an unknown status": lambda it: live(it, "race").update(status="paused"),
    "an unknown mode": lambda it: live(it, "race").update(mode="duel"),
    "a score in an unknown mode": lambda it: server(it)["scores"][0].update(mode="duel"),
    "unknown rules": lambda it: server(it)["channel_settings"][0].update(rules="wild"),
    "an unknown time zone": lambda it: server(it).update(time_zone="Mars/Olympus"),
    "a par in words": lambda it: live(it, "race").update(par="four"),
    "an id that is too big": lambda it: live(it, "race").update(starter_id="9" * 30),
    "a climb with no route": lambda it: live(it, "climb").update(details={}),
    "a live game whose list is gone": lambda it: live(it, "race").update(version_id="5"),
    "a name whose list is gone": lambda it: server(it)["lists"][0].update(version_id="5"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_export_is_refused_and_nothing_changes(pair, tmp_path, damage):
    shutil.copy(pair[0], path := tmp_path / "morph.db")
    DAMAGE[damage](document := json.loads(pair[1].read_text()))
    (file := tmp_path / "damaged.json").write_text(json.dumps(document))
    with pytest.raises(BadExport, match=r"damaged\.json"):
        take_in(path, RELEASED / "format1.json", file, replace=True)
    assert rows(path) == rows(pair[0])
    assert {file.name for file in tmp_path.iterdir()} <= {"morph.db", "morph.db-wal", "morph.db-shm", "damaged.json"}


@pytest.mark.parametrize("content", [b"", b"[]", b"null", b"\xff\x00\x01", b"SQLite format 3\0", b"[" * 5000])
def test_a_file_that_is_no_export_is_refused(tmp_path, content):
    (file := tmp_path / "other.json").write_bytes(content)
    with pytest.raises(BadExport, match="not a whole Morph export"):
        take_in(tmp_path / "morph.db", file)


@pytest.mark.parametrize("cut", [3, 200, 20_000])
def test_an_export_that_was_cut_short_is_refused(pair, tmp_path, cut):
    (file := tmp_path / "cut.json").write_bytes(pair[1].read_bytes()[:-cut])
    with pytest.raises(BadExport, match="not a whole Morph export"):
        take_in(tmp_path / "morph.db", file)
    assert stored(tmp_path / "morph.db")["servers"] == []
