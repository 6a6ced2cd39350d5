import asyncio
import gzip
import multiprocessing

import numpy as np
import pytest

from bot import bundled
from bot.service.memory import Cache
from bot.service.reading import Reader, Upload
from bot.words.limits import BadList
from tests.harness import FIVE_WORDS, ladder_after


def test_the_cache_drops_what_was_used_longest_ago():
    cache = Cache(100)
    for key in range(50):
        cache.put(key, "value", 10)
        cache.get(0)
    assert (cache.weight, cache.get(0), cache.get(40), cache.get(41)) == (100, "value", None, "value")


async def test_after_an_upgrade_a_live_game_has_the_new_words_and_its_old_ends(world, monkeypatch):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    monkeypatch.setattr(bundled, "words", lambda _: np.array(["card", "ward", "wold", "word"]))
    await world.restart()
    assert (await world.say(world.ann, "core")).startswith("❌")
    assert "3 steps to go" in await world.say(world.ann, "!hint")
    win = await world.play(world.ann, "card ward warm")
    assert ladder_after("Shortest", win) == ["cold", "wold", "word", "ward", "warm"]


async def test_a_load_that_is_cancelled_or_killed_leaves_no_worker():
    async def kill(stage):
        for worker in multiprocessing.active_children():
            worker.kill()

    async def cancel(stage):
        if multiprocessing.active_children():
            asyncio.current_task().cancel()

    upload = Upload(gzip.compress(FIVE_WORDS + b"stone\n"), "words.gz")
    with pytest.raises(BadList, match="stopped short"):
        await Reader().read(upload, None, kill)
    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(Reader().read(upload, None, cancel))
    assert multiprocessing.active_children() == []
