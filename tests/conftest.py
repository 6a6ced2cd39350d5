import gc
import logging
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from bot import bundled
from tests.harness import World

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Every upload is compared with these words, and reading them is most of its time.
_bundled_words = cache(bundled.words_by_length)


def pytest_collection_finish():
    gc.freeze()  # Otherwise each full collection goes through all that was imported.


@pytest.fixture(autouse=True)
def _own_folder_and_no_token(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


@pytest.fixture
async def world(tmp_path, caplog, monkeypatch):
    """Yield the real bot on a real SQLite file. A fault that the bot logged and survived still fails the test."""
    monkeypatch.setattr(bundled, "words_by_length", _bundled_words)
    world = await World.start(tmp_path)
    yield world
    await world.stop()
    faults = [record for record in caplog.get_records("call") if record.exc_info and record.levelno >= logging.ERROR]
    assert len(faults) == world.expected_faults, caplog.text or [record.exc_info for record in faults]


@pytest.fixture
def wordlists():
    """Return the folder of third-party lists, which cannot be shipped with Morph."""
    if not os.environ.get("MORPH_WORDLISTS"):
        pytest.skip("MORPH_WORDLISTS is not set")
    return Path(os.environ["MORPH_WORDLISTS"])
