import asyncio
import json
import shutil
from pathlib import Path

import pytest

from bot.config import load_config
from bot.service.app import Service
from bot.store.files import sole_writer
from tests.busy import fill
from tests.harness import stored

SERVERS = [number << 22 for number in range(1, 7)]


def config(name, count=1, shard=0):
    file = Path(f"{name}.toml")
    file.write_text(f'[discord]\nshard_count = {count}\nshard_ids = [{shard}]\n[storage]\npath = "{name}.db"\n')
    return file


def populate(file, servers=SERVERS):
    async def run():
        service = Service(load_config(file))
        await service.open()
        for server_id in filter(load_config(file).discord.serves, servers):
            await fill(service, server_id)
        await service.close()

    asyncio.run(run())
    return file


def export_to(morph, file, *options):
    file.with_suffix(".json").write_text(morph("export", "--config", file, *options).stdout)
    return file.with_suffix(".json")


def test_two_shards_become_three_with_nothing_lost(morph):
    exports = [export_to(morph, populate(config(f"old{shard}", 2, shard))) for shard in range(2)]
    for _ in range(2):
        for shard in range(3):
            assert morph("import", *exports, "--config", config(f"new{shard}", 3, shard)).exit_code == 0
    for server_id in SERVERS:
        old, new = Path(f"old{(server_id >> 22) % 2}.db"), Path(f"new{(server_id >> 22) % 3}.db")
        assert stored(new, server_id) == stored(old, server_id)
        assert len(stored(new)["servers"]) == 2


def test_an_export_holds_every_table(morph):
    export = json.loads(export_to(morph, populate(config("a"), SERVERS[:2]), "--server", SERVERS[1]).read_text())
    (server,) = export["servers"]
    assert server["server_id"] == str(SERVERS[1])
    assert all(rows for rows in server.values() if isinstance(rows, list))
    summary = [(game["mode"], game["status"], game["channel_id"] is None) for game in export["games"]]
    assert summary == [
        ("channel", "won", False),
        ("channel", "active", False),
        ("race", "active", False),
        ("daily", "won", True),
        ("daily", "active", True),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-200],
        lambda text: "[]",
        lambda text: text.replace('"format": 1', '"format": 99'),
        lambda text: '"paused"'.join(text.rsplit('"active"', 1)),
        lambda text: '"par": "four'.join(text.rsplit('"par": 4', 1)).replace('"four', '"four"'),
        lambda text: '"x); DROP TABLE games; --"'.join(text.rsplit('"par"', 1)),
        lambda text: text.replace("Europe/Berlin", "Mars/Olympus"),
    ],
)
def test_an_import_is_all_or_nothing(morph, damage):
    export = export_to(morph, populate(config("a"), SERVERS[:2]))
    export.write_text(damage(export.read_text()))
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
    assert stored(Path("b.db")) == stored(Path("a.db"))


def test_a_database_has_one_writer(morph):
    export = export_to(morph, populate(config("a"), []))
    with sole_writer(Path("a.db")):
        result = morph("import", export, "--config", "a.toml")
    assert (result.exit_code, "in use" in result.stderr) == (1, True)


async def test_a_backup_of_a_running_bot_restores_and_plays(morph, world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    assert morph("backup", "copy.db").exit_code == 0
    assert morph("backup", "morph.db").exit_code == 2
    await world.play(world.ann, "core")
    await world.bot.service.close()
    for file in Path().glob("morph.db*"):
        file.unlink()
    shutil.copy("copy.db", "morph.db")
    await world.restart()
    assert "step 2" in await world.say(world.ann, "card")


@pytest.mark.parametrize("command", [["export"], ["backup", "copy.db"]])
def test_reading_a_missing_database_creates_nothing(morph, command):
    result = morph(*command, "--config", config("a"))
    assert (result.exit_code, list(Path().glob("*.db*"))) == (1, [])
