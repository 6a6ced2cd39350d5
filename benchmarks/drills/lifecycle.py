"""These drills cover starting, stopping, shards, and each kind of work that needs a worker."""

import asyncio
import shutil
import signal
from pathlib import Path
from typing import Any

from benchmarks.drills.common import LOOP, PAIR, move, open_games, ready, run_morph, stored_games
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import BOT_ID, OWNER_ID, PLAYER_ID, Channel, interaction
from bot.game.modes import MODES, daily_modes


async def start(home: Path) -> str:
    async with Standin() as discord:
        assert await (await run_morph(discord, home, token="not.the.secret")).wait() != 0
        log = (home / "bot.log").read_text()
        assert "token" in log
        assert "Traceback" not in log
        assert "not.the.secret" not in log
    async with Standin(message_content=False) as discord:
        bot, (channel,) = await run_morph(discord, home), discord.channels
        await ready(discord)
        await discord.ask(channel, f"<@{BOT_ID}> morph {PAIR}")
        assert (await discord.ask(channel, f"<@{BOT_ID}> move {LOOP[0]}")).startswith("✅")
        bot.send_signal(signal.SIGTERM)
        assert await bot.wait() == 0
    return "a bad token, a refused intent and SIGTERM are all handled"


async def tour(home: Path) -> str:
    """Use enough features to show that an installed Morph has all of its data and libraries."""
    async with Standin() as discord:
        await run_morph(discord, home)
        await ready(discord)
        for command, expected in (
            ("!climb theme:animals", "🧗"),
            ("!giveup", "🏳️"),
            ("!dictionary language de", "✅"),
            ("!settings language de", "Deutsch"),
            ("!morph", "Buchstaben"),
            ("!sheet", "Arbeitsblatt"),
        ):
            answer = await discord.ask(discord.channels[0], command, OWNER_ID)
            assert expected in answer, answer
    return "a climb, a German game and a German worksheet"


async def released(home: Path) -> str:
    """Play on in each live game of the last release's database, and in a new game of every mode."""
    shutil.copy(Path(__file__).parents[2] / "tests/released/format3.sqlite", home / "morph.db")
    async with Standin(1, 20) as discord:
        await run_morph(discord, home)
        await ready(discord)
        server, fresh = discord.servers[0], discord.channels[-len(MODES) :]
        await discord.ask(fresh[0], f"<@{BOT_ID}> dictionary use default", OWNER_ID)
        for channel, mode in zip(fresh, MODES.values(), strict=True):
            calendar = daily_modes().get(mode)
            await discord.slash(channel, PLAYER_ID, mode.label.command, **{"game": calendar.name} if calendar else {})
        played = set()
        for game in stored_games(home):
            if game["status"] == "active" and game["server_id"] == str(server):
                channel = Channel(server, int(game["channel_id"] or fresh[0].id))
                await _play_a_hinted_word(discord, home, channel, game)
                played.add(game["mode"])
    assert played == set(MODES), played
    return f"a move in each live game, old and new, in {len(played)} modes"


async def _play_a_hinted_word(discord: Standin, home: Path, channel: Channel, game: Any) -> None:
    player = PLAYER_ID if game["channel_id"] else int(game["starter_id"])
    await discord.press(channel, player, f"morph:hint:{game['id']}")
    (game,) = (each for each in stored_games(home) if each["id"] == game["id"])
    *_earlier, word = (hint["answer"] for ladder in game["ladders"] for hint in ladder["hints"] if hint["answer"])
    form = {"custom_id": f"morph:submit:{game['id']}", "components": [{"type": 4, "custom_id": "word", "value": word}]}
    answer = await discord.interact(interaction(channel, player, 5, form))
    assert answer.startswith(("✅", "🆕", "🏆")), (game["mode"], word, answer)


async def shards(home: Path) -> str:
    """Run two processes, each with a shard and a database. Check that a third on the same database is refused."""
    homes = [home, home / "second"]
    homes[1].mkdir()
    async with Standin(4, 5) as discord:

        async def play(channel: Channel) -> None:
            for step in range(20):
                await move(discord, channel, step)

        for shard in range(2):
            await run_morph(discord, homes[shard], f"shard_count = 2\nshard_ids = [{shard}]")
        await ready(discord)
        await open_games(discord, discord.channels)
        await asyncio.gather(*map(play, discord.channels))
        stored = [sum(len(game["ladder"]) - 1 for game in stored_games(each)) for each in homes]
        assert stored == [200, 200]
        assert await (await run_morph(discord, home, "shard_count = 2\nshard_ids = [0]")).wait() != 0
    return "two processes each stored their own 200 moves, and a second writer was refused"
