"""These tests stop a real `morph run` process, which is connected to the stand-in on loopback."""

import asyncio
import os

import pytest

from benchmarks.drills.common import ready, run_morph
from benchmarks.standin.gateway import Standin


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM that a process can handle")
async def test_sigterm_stops_morph_while_it_reconnects(tmp_path):
    log = tmp_path / "bot.log"
    async with asyncio.timeout(60), Standin() as discord:
        bot = await run_morph(discord, tmp_path)
        await ready(discord)
        await discord.drop_connections()
        while "session has been invalidated" not in log.read_text():
            await asyncio.sleep(0.05)
        await asyncio.sleep(0.5)  # discord.py now waits five seconds before it identifies again.
        bot.terminate()
        assert await asyncio.wait_for(bot.wait(), 15) == 0
    assert "Traceback" not in log.read_text()
