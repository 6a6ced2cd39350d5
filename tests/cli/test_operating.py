"""These tests cover `export`, `import` and `backup`."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from bot.config import load_config
from bot.game.places import place_with
from bot.store.files import sole_writer
from bot.structs import changed
from tests.busy import fill_direct
from tests.service.club import ANN, load, play, serving, start, stored

SERVERS = [number << 22 for number in range(1, 7)]
DIRECT = -ANN.player_id


def config(name, count=1, shard=0):
    file = Path(f"{name}.toml")
    file.write_text(f'[discord]\nshard_count = {count}\nshard_ids = [{shard}]\n[storage]\npath = "{name}.db"\n')
    return file


def populate(file, servers):
    async def run():
        async with serving(load_config(file).database) as service:
            for place in filter(load_config(file).discord.serves, map(place_with, servers)):
                if place.id == DIRECT:
                    await fill_direct(service)
                else:
                    ann = changed(ANN, place=place, channel_id=place.id)
                    await load(service, ann, "cold\ncord\ncard")
                    await start(service, ann, "channel")
                    await play(service, ann, "cord")

    asyncio.run(run())
    return file


def export_to(morph, file, *options):
    file.with_suffix(".json").write_text(morph("export", "--config", file, *options).stdout)
    return file.with_suffix(".json")


def test_two_shards_become_three_with_nothing_lost(morph):
    exports = [export_to(morph, populate(config(f"old{shard}", 2, shard), [*SERVERS, DIRECT])) for shard in range(2)]
    for said in ("Imported 2 servers with 2 games.\n", "Imported 0 servers with 0 games.\nSkipped 2 servers imported"):
        answers = [morph("import", *exports, "--config", config(f"new{shard}", 3, shard)) for shard in range(3)]
        assert [answer.exit_code for answer in answers] == [0, 0, 0]
        assert answers[1].stdout.startswith(said)
        assert answers[1].stdout.endswith("Skipped 6 servers of other shards.\n")
    for server_id in [*SERVERS, DIRECT]:
        place = max(server_id, 0) >> 22
        assert stored(Path(f"new{place % 3}.db"), server_id) == stored(Path(f"old{place % 2}.db"), server_id)
    assert [len(stored(Path(f"new{shard}.db"))["servers"]) for shard in range(3)] == [4, 2, 2]


@pytest.mark.parametrize("server_id", [SERVERS[1], DIRECT])
def test_one_server_or_one_persons_direct_messages_can_be_exported(morph, server_id):
    file = populate(config("a"), [*SERVERS[:2], DIRECT])
    export = json.loads(export_to(morph, file, "--server", server_id).read_text())
    assert {row["server_id"] for row in export["servers"] + export["games"]} == {str(server_id)}
    assert export["games"][0]["rules"] == "classic"
    assert export["games"][0]["ladder"][1] == "cord"


def test_a_damaged_export_is_bad_input_and_is_named(morph):
    export = export_to(morph, populate(config("a"), SERVERS[:2]))
    export.write_text(export.read_text()[:-200])
    result = morph("import", export, "--config", config("b"))
    assert result.exit_code == 2
    assert "a.json" in result.stderr
    assert stored(Path("b.db"))["servers"] == []


def test_an_import_overwrites_a_server_only_when_told_to(morph):
    export = export_to(morph, populate(config("a"), SERVERS[:1]))
    before = stored(load_config(populate(config("b"), SERVERS[:1])).database)
    assert "--replace" in morph("import", export, "--config", "b.toml").stderr
    assert stored(Path("b.db")) == before
    morph("import", export, "--config", "b.toml", "--replace")
    assert stored(Path("b.db")) == stored(Path("a.db")) != before


def test_each_import_that_replaces_keeps_its_own_copy_of_the_database(morph):
    export = export_to(morph, populate(config("a"), SERVERS[:1]))
    before = stored(load_config(populate(config("b"), SERVERS[:1])).database)
    assert "b.db.before-import1.bak" in morph("import", export, "--config", "b.toml", "--replace").stdout
    assert "b.db.before-import2.bak" in morph("import", export, "--config", "b.toml", "--replace").stdout
    assert morph("import five.txt --config b.toml --replace").exit_code != 0
    assert not Path("b.db.before-import3.bak").exists()
    assert stored(Path("b.db.before-import1.bak")) == before


def test_a_backup_touches_no_file_but_its_own(morph):
    populate(config("a"), [])
    Path("copy.db.partial").write_text("mine")
    assert morph("backup copy.db --config a.toml").exit_code == 0
    assert Path("copy.db.partial").read_text() == "mine"
    assert "no folder called nowhere" in morph("backup nowhere/copy.db --config a.toml").stderr


def test_a_database_has_one_writer(morph):
    export = export_to(morph, populate(config("a"), []))
    with sole_writer(Path("a.db")):
        result = morph("import", export, "--config", "a.toml")
    assert result.exit_code == 1
    assert "in use" in result.stderr


async def test_a_backup_of_a_running_bot_restores_and_plays(morph):
    async with serving(Path("a.db")) as service:
        await start(service, ANN, "channel", "cold", "warm")
        await play(service, ANN, "cord")
        assert [morph("backup", name, "--config", config("a")).exit_code for name in ("copy.db", "a.db")] == [0, 2]
        await play(service, ANN, "core")
    shutil.copy("copy.db", "restored.db")
    async with serving(Path("restored.db")) as service:
        assert (await play(service, ANN, "card")).view.ladder.words == ("cold", "cord", "card")


@pytest.mark.parametrize("command", [["export"], ["backup", "copy.db"]])
def test_reading_a_missing_database_creates_nothing(morph, command):
    result = morph(*command, "--config", config("a"))
    assert result.exit_code == 1
    assert list(Path().glob("*.db*")) == []
