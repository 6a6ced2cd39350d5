"""What a release stored opens whole in every later one. The files in tests/released are never edited."""

import hashlib
import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.config import Config, StorageConfig
from bot.game.model import Actor
from bot.service.app import Service
from bot.store.files import migrations
from bot.store.importing import import_servers
from tests.harness import stored

RELEASED = Path(__file__).parents[1] / "released"


def holds(new, old):
    """Whether everything in `old` is still there. Later formats may add keys."""
    if isinstance(old, dict):
        return all(key == "format" or holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_released_migrations_are_unchanged():
    assert (
        hashlib.sha256(migrations()[0].encode()).hexdigest()
        == "aeae634824f02fbf69661b35cd905854c5ead88d5257c6ae126e97d6ef5fe269"
    )


@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_1_opens_whole_and_plays_on(tmp_path, source):
    path, export = tmp_path / "morph.db", (RELEASED / "format1.json").read_bytes()
    if source == "database":
        shutil.copy(RELEASED / "format1.sqlite", path)
    else:
        import_servers(path, [("format1.json", export)], lambda _: True)
    service = Service(Config(storage=StorageConfig(str(path))))
    await service.open()
    try:
        assert holds(stored(path), json.loads(export))
        (game,) = (g for g in stored(path)["games"] if (g["mode"], g["status"]) == ("channel", "active"))
        actor = Actor(int(game["server_id"]), int(game["channel_id"]), 7, datetime(2026, 1, 2, tzinfo=UTC).timestamp())
        assert (await service.play.move(actor, "xard")).ladder.words == ("cold", "cord", "card", "xard")
    finally:
        await service.close()
