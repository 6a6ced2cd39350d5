"""Whatever fails, the game that was being played still plays."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from tests.harness import FIVE_WORDS, World, answer_to, said


@pytest.mark.parametrize("status", [403, 404, 429, 500])
async def test_discord_refusing_every_request(world, status, caplog):
    caplog.set_level(logging.INFO)
    races = world.server.create_text_channel("races")
    world.env.inject_error("*", "*", status=status, times=None)
    for text in ("!morph cold warm", "cord", "core cart", "cart", "xord", "!board", "!hint", "!help"):
        await world.ann.send(world.channel, text)
    await world.ann.slash(world.channel, "move", word="card")
    await world.admin.send(world.channel, "!dictionary load", attachments=[("a.txt", FIVE_WORDS)])
    await world.ann.slash(races, "race", start="cold", end="warm")
    await world.ann.slash(races, "move", word="cord card ward warm")
    await world.env.advance_time(300)
    world.env.backend.faults.clear()
    assert "🎉" in said(await world.play(world.bob, "ward warm"))
    assert [game["status"] for game in world.stored()["games"]] == ["won", "ended"]
    assert f"HTTP {status}" in caplog.text
    assert not any(chat in caplog.text for chat in ("core cart", "xord"))


async def test_a_locked_database(world):
    await world.say(world.ann, "!morph cold warm")
    with closing(sqlite3.connect(world.config.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "cannot reach my database" in await world.say(world.ann, "cord")
        assert "cannot reach my database" in said(await world.slash(world.ann, "giveup"))
        assert "CORD" not in await world.say(world.ann, "!board")
    await world.play(world.ann, "cord")
    assert world.game()["ladder"] == ["cold", "cord"]


async def test_a_full_disk(world):
    await world.say(world.ann, "!morph cold warm")
    writer = world.bot.service.db._writer
    await writer.execute_fetchall("PRAGMA max_page_count = 1")  # SQLite raises the limit to the current size.
    ladder = ["cold"]
    while (answer := await world.say(world.ann, word := "cord" if ladder[-1] == "cold" else "cold")).startswith("✅"):
        ladder.append(word)
    assert "cannot reach my database" in answer
    assert world.game()["ladder"] == ladder
    await writer.execute_fetchall("PRAGMA max_page_count = 100000")
    assert f"Step {len(ladder)}" in said(await world.play(world.ann, word))


async def test_a_fault_is_logged_and_answered(world, monkeypatch):
    await world.say(world.ann, "!morph cold warm")
    monkeypatch.setattr("bot.render.games.moves.hint", None)
    world.expected_faults = 1
    assert "went wrong on my side" in await world.say(world.ann, "!hint")
    await world.play(world.ann, "cord")


async def test_a_stalled_send_holds_up_no_move(world, monkeypatch):
    other = world.server.create_text_channel("other")
    for channel in (world.channel, other):
        await world.say(world.ann, "!morph cold warm", channel)
    send = world.bot.http.send_message

    async def stalling(channel_id, **options):
        if channel_id == world.channel.id:
            await asyncio.sleep(100)
        return await send(channel_id, **options)

    monkeypatch.setattr(world.bot.http, "send_message", stalling)
    assert [await world.send(world.ann, word) for word in ("cord", "card")] == [None, None]
    await world.play(world.bob, "bold", other)
    assert [game["ladder"][-1] for game in world.stored()["games"]] == ["card", "bold"]
    await world.env.advance_time(100)


@pytest.mark.parametrize(("word", "private"), [("cord", False), ("xold", True)])
async def test_a_slow_slash_command_is_deferred_and_keeps_its_audience(world, monkeypatch, word, private):
    await world.say(world.ann, "!morph cold warm")
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0.01)
    move = world.bot.service.play.move

    async def slow(*arguments):
        await asyncio.sleep(100)
        return await move(*arguments)

    monkeypatch.setattr(world.bot.service.play, "move", slow)
    result = await world.ann.slash(world.channel, "move", word=word)
    assert result.deferred
    await world.env.advance_time(100)
    assert said(answer_to(result))[0] == ("❌" if private else "✅")
    assert answer_to(result).ephemeral == private


@pytest.mark.parametrize(
    ("permission", "text", "named", "still"),
    [
        ("attach_files", "!board", "Attach Files", "COLD"),
        ("embed_links", "!help", "Embed Links", "fewest steps"),
        ("add_reactions", "card", "Add Reactions", "changes too much"),
        ("read_message_history", "card", "Read Message History", "changes too much"),
    ],
)
async def test_a_missing_permission_is_named_and_worked_around(world, permission, text, named, still):
    channel = world.channel_without(permission)
    await world.say(world.ann, "!morph cold warm", channel)
    answer = await world.say(world.ann, text, channel)
    assert named in answer
    assert still in answer
    assert named in said(await world.slash(world.ann, "doctor", channel))
    await world.play(world.ann, "cord", channel)


async def test_where_morph_may_not_speak_buttons_still_play(world):
    channel = world.channel_without("send_messages")
    board = await world.slash(world.ann, "morph", channel, start="cold", end="warm")
    assert "Send Messages" in said(board)
    assert "press Move" in said(board)
    assert said(await world.submit(world.ann, board, "cord")).startswith("✅")
    assert said(await world.slash(world.ann, "doctor")).startswith("✅")


def registrations(world):
    return sum(request.method == "PUT" and request.path.endswith("/commands") for request in world.env.http_requests)


async def test_commands_are_registered_only_when_they_change(world):
    await world.restart()
    assert registrations(world) == 1
    await world.bot.service.db.write([("UPDATE facts SET value = 'an older release'", ())])
    await world.restart()
    assert registrations(world) == 2


async def test_only_shard_zero_registers_commands(tmp_path):
    world = await World.start(tmp_path, "shard_count = 2\nshard_ids = [1]")
    try:
        assert (await world.say(world.ann, "!morph")).startswith("🪜")
        assert registrations(world) == 0
    finally:
        await world.stop()
