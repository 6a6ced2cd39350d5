"""One failed or slow request to Discord loses nothing."""

import asyncio
import gzip
from types import SimpleNamespace

import click
import discord
import pytest
from discord.webhook.async_ import async_context

from bot.cli.connecting import plain_errors
from bot.client import create_bot
from bot.config import load_config
from bot.game.places import Server
from bot.service.rate_limits import Pacer
from tests.harness import DAY, FIVE_WORDS, answer_to, daily_ladders, labels, said

LADDER = "cord card ward warm"
POSTS, EDITS, ANSWERS = "/channels/*/messages", "/channels/*/messages/*", "/interactions/*"


def requests(world, method, path):
    return sum(request.method == method and path in request.path for request in world.env.http_requests)


def callbacks(world):
    return [request.json["type"] for request in world.env.http_requests if request.path.endswith("/callback")]


def results(world):
    return [post for post in world.posts() if "Play again" in labels(post)]


def stall(monkeypatch, owner, name):
    """Make a coroutine take 100 seconds, which pass only when the test says so."""
    quick = getattr(owner, name)

    async def slow(*arguments, **options):
        await asyncio.sleep(100)
        return await quick(*arguments, **options)

    monkeypatch.setattr(owner, name, slow)


@pytest.mark.parametrize("restart", [False, True])
async def test_results_that_could_not_be_posted_come_later_and_once(world, restart):
    await world.say(world.ann, "!race cold warm")
    await world.slash(world.bob, "move", word=LADDER)
    world.env.inject_error("POST", POSTS, status=503, times=2)
    await world.env.advance_time(310)
    assert world.game()["status"] == "ended"
    assert results(world) == []
    if restart:
        await world.restart()
    await world.env.advance_time(60)
    await world.restart()
    (post,) = results(world)
    assert "🥇 bob" in said(post)


async def test_a_win_that_could_not_be_posted_comes_later(world):
    await world.say(world.ann, "!morph cold cord")
    world.env.inject_error("POST", POSTS, status=503)
    assert await world.send(world.bob, "cord") is None
    await world.env.advance_time(60)
    (post,) = results(world)
    assert "🎉" in said(post)


async def test_the_board_shows_how_the_last_game_ended(world):
    assert "no game" in await world.say(world.cat, "!board")
    await world.say(world.ann, "!race cold warm")
    await world.slash(world.bob, "move", word=LADDER)
    world.env.inject_error("POST", POSTS, status=403, times=2)
    await world.env.advance_time(900)
    assert results(world) == []
    board = said(await world.slash(world.cat, "board"))
    assert all(fact in board for fact in ("🥇 bob", "COLD → CORD → CARD → WARD → WARM"))


@pytest.mark.parametrize("status", [503, 429, 404])
async def test_a_failed_edit_makes_no_second_scoreboard(world, status):
    await world.say(world.ann, "!race cold warm")
    world.env.inject_error("PATCH", EDITS, status=status)
    for who in (world.bob, world.cat):
        assert "🎉" in said(await world.slash(who, "move", word=LADDER))
    (scoreboard,) = world.posts()
    assert all(place in said(scoreboard) for place in ("🥇 bob", "🥈 cat"))


async def test_a_long_rate_limit_on_an_edit_makes_no_second_scoreboard(world, monkeypatch, caplog):
    async def limited(*arguments, **options):
        raise discord.RateLimited(60)

    await world.say(world.ann, "!race cold warm")
    monkeypatch.setattr(world.bot.http, "edit_message", limited)
    await world.slash(world.bob, "move", word=LADDER)
    assert "RateLimited" in caplog.text
    assert len(world.posts()) == 1


async def test_a_scoreboard_catches_up_after_a_failed_edit(world):
    await world.say(world.ann, "!race cold warm 60")
    world.env.inject_error("PATCH", EDITS, status=503)
    await world.slash(world.bob, "move", word=LADDER)
    await world.env.advance_time(120)
    (scoreboard,) = world.posts()
    assert "🥇 bob" in said(scoreboard)


async def test_racers_who_finish_together_share_an_edit_and_do_not_wait_for_it(world, monkeypatch):
    monkeypatch.setattr("cogs.support.scoreboards._PAUSE_SECONDS", 0)
    channel = world.channel_without("attach_files")
    await world.say(world.ann, "!race cold warm", channel)
    await world.slash(world.ann, "move", channel, word="cord")
    stall(monkeypatch, world.bot.http, "edit_message")
    racers = [world.member(f"racer{number}") for number in range(8)]
    for who in racers:
        assert "🎉" in said(await world.slash(who, "move", channel, word=LADDER))
    await world.env.advance_time(250)
    assert requests(world, "PATCH", "/channels/") == 2
    assert all(who.name in said(world.posts(channel)[0]) for who in racers)


@pytest.mark.parametrize("command", ["morph", "race"])
async def test_a_game_whose_command_expired_is_announced_in_the_channel(world, command):
    world.env.inject_error("POST", ANSWERS, status=404, code=10062)
    await world.ann.slash(world.channel, command, start="cold", end="warm")
    (opening,) = world.posts()
    assert "COLD → WARM" in said(opening)
    assert command == "morph" or world.game()["scoreboard_id"] == str(opening.id)
    assert command == "race" or opening.attachments[0].size > 0


async def test_a_private_answer_that_expired_is_not_made_public(world):
    world.env.inject_error("POST", ANSWERS, status=404, code=10062)
    await world.ann.slash(world.channel, "daily", words=daily_ladders(1)[0])
    assert world.posts() == []
    assert "at par" in said(await world.slash(world.ann, "daily"))


async def test_a_card_that_could_not_be_shared_can_be_shared_again_and_then_no_more(world):
    result = await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    world.env.inject_error("POST", "/webhooks/*", status=503)
    await world.ann.click(result, label="Share")
    assert world.posts() == []
    result = await world.slash(world.ann, "daily")
    pressed = await world.ann.click(result, label="Share")
    assert len(world.posts()) == 1
    assert [button.disabled for button in pressed.response.message.components[0].children] == [True, *[False] * 3]


@pytest.fixture
def slow_worker(monkeypatch):
    async def slowly(job, progress):
        await asyncio.sleep(100)
        return job(lambda stage: None)

    monkeypatch.setattr("bot.service.jobs.in_process", slowly)


async def upload(who, channel):
    return await who.slash(channel, "dictionary load", file=("words.gz", gzip.compress(FIVE_WORDS)), name="club")


@pytest.mark.usefixtures("slow_worker")
async def test_a_list_that_outwaited_its_command_is_announced_in_the_channel(world):
    await upload(world.admin, world.channel)
    world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await world.env.advance_time(1000)
    (report,) = world.posts()
    assert said(report).startswith("✅ Loaded club")


@pytest.mark.usefixtures("slow_worker")
async def test_the_queue_of_uploads_is_bounded_for_a_server_and_for_all(world, monkeypatch):
    for limit in ("MAX_JOBS", "MAX_FOR_A_SERVER"):
        monkeypatch.setattr(f"bot.service.jobs.{limit}", 1)
    other = world.env.create_guild("Other")
    ours, theirs = (
        (world.admin, world.channel),
        (world.member("boss", other, manage_guild=True), other.create_text_channel("games")),
    )
    await upload(*ours)
    assert "this server's last request" in said(answer_to(await upload(*ours)))
    assert "too much work" in said(answer_to(await upload(*theirs)))
    await world.env.advance_time(1000)
    await upload(*theirs)
    await world.env.advance_time(1000)
    assert [len(server["lists"]) for server in world.stored()["servers"]] == [1, 1]


async def test_a_slow_button_still_edits_its_message(world, monkeypatch):
    board = await world.slash(world.ann, "daily")
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0)
    stall(monkeypatch, world.bot.service.play, "hint")
    stall(monkeypatch, world.bot.service.play, "move")
    pressed = await world.ann.click(board, label="Hint")
    await world.env.advance_time(100)
    assert pressed.deferred
    assert said(board).startswith("💡")
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 1.5)
    form = await world.ann.click(board, label="Move")
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0)
    await world.ann.submit_modal(form, {"word": "pale"})
    await world.env.advance_time(100)
    (message,) = world.channel.history(viewer=world.ann)
    assert message.id == board.id
    assert said(message)[:6] == "✅ PALE"
    assert len(message.attachments) == 1


async def test_a_slow_button_with_a_private_answer_leaves_the_public_message_alone(world, monkeypatch):
    race = await world.send(world.ann, "!race cold warm")
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0)
    stall(monkeypatch, world.bot.service.play, "look")
    pressed = await world.bob.click(race, label="Play")
    await world.env.advance_time(100)
    assert answer_to(pressed).ephemeral
    assert [said(post) for post in world.posts()] == [said(race)]


async def change_the_commands(world):
    await world.bot.service.db.write([("DELETE FROM facts", ())])


async def test_a_long_rate_limit_on_the_command_sync_only_delays_it(world, monkeypatch):
    async def limited(*arguments, **options):
        raise discord.RateLimited(120)

    await change_the_commands(world)
    with monkeypatch.context() as patch:
        patch.setattr("discord.app_commands.CommandTree.sync", limited)
        await world.restart()
    assert (await world.say(world.ann, "!check cold")).startswith("✅")
    assert requests(world, "PUT", "/commands") == 1
    await world.env.advance_time(121)
    assert requests(world, "PUT", "/commands") == 2


async def test_a_rejected_command_is_logged_in_full(world, monkeypatch, caplog):
    complaint = {"description": {"_errors": [{"code": "TOO_LONG", "message": "Must be 100 or fewer in length."}]}}

    async def rejecting(*arguments, **options):
        body = {"code": 50035, "message": "Invalid Form Body", "errors": {"0": complaint, "9": complaint}}
        raise discord.HTTPException(SimpleNamespace(status=400, reason="Bad Request"), body)

    await change_the_commands(world)
    monkeypatch.setattr("discord.http.HTTPClient.bulk_upsert_global_commands", rejecting)
    await world.restart()
    assert caplog.text.count("Must be 100 or fewer") == 2
    assert f"'{world.bot.tree.get_commands()[9].name}'" in caplog.text
    assert (await world.say(world.ann, "!check cold")).startswith("✅")


async def test_a_fatal_disconnect_is_a_failure_even_if_closing_hangs(monkeypatch):
    async def hanging(state):
        await asyncio.Event().wait()

    async def disconnected():
        async with create_bot(load_config(None)) as bot:
            await bot.close()  # discord.py does this before it raises.
            raise discord.ConnectionClosed(None, shard_id=0, code=4011)

    monkeypatch.setattr("bot.client._GOODBYE_SECONDS", 0.01)
    monkeypatch.setattr("discord.state.ConnectionState.close", hanging)
    with pytest.raises(click.ClickException, match="code 4011") as failure, plain_errors():
        await disconnected()
    assert failure.value.exit_code == 1


async def test_where_morph_may_not_post_it_does_not_try(world):
    channel = world.channel_without("send_messages")
    for text in ("!help", "!morph cold warm", "cord", "xord", "!board", "!hint", "!stats", "!giveup", "!race"):
        await world.ann.send(channel, text)
    await world.slash(world.bob, "hint", channel)
    await world.env.advance_time(1800)
    assert [game["status"] for game in world.stored()["games"]] == ["given_up", "ended"]
    assert [request.path for request in world.env.http_requests if request.path.endswith("/messages")] == []


async def test_the_morning_posts_of_many_servers_are_paced(world, monkeypatch):
    channels = [world.env.create_guild(f"Club {number}").create_text_channel("games") for number in range(12)]
    world.bot.service.scheduler.stop()  # Outside the simulator's own calls the date is the real one, so posts are due.
    for channel in channels:
        await world.bot.service.servers.change(Server(channel.guild.id), daily_channel_id=channel.id, daily_posted=1)
    pauses, init = [], Pacer.__init__

    async def pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr("bot.service.rate_limits.asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": pause}))
    monkeypatch.setattr("bot.service.rate_limits.Pacer.__init__", lambda pacer, now: init(pacer, lambda: 0))
    await world.restart(after=DAY)
    assert [len(world.posts(channel)) for channel in channels] == [1] * len(channels)
    assert max(pauses) == pytest.approx((len(channels) - 1) / 25)


@pytest.mark.parametrize("command", ["morph", "doctor"])
async def test_in_a_private_thread_that_morph_is_not_in_it_says_how_to_add_it(world, command):
    channel = world.channel_without("manage_threads")
    world.env.backend.create_thread(channel.id, "ours", world.ann.id, type=discord.ChannelType.private_thread.value)
    await world.env.settle()
    answer = said(await world.slash(world.ann, command, channel.threads[0]))
    assert "Mention me here" in answer
    assert "type your word" not in answer


async def test_a_refusal_that_comes_while_the_deferral_is_on_its_way_is_not_lost(world, monkeypatch):
    """Discord takes the deferral, and its reply reaches Morph only once the refusal is being sent."""
    await world.say(world.ann, "!morph cold warm")
    adapter = type(async_context.get())
    refusing, sender = asyncio.Event(), world.bot.support.sender
    payload, respond = sender.payload, adapter.request

    async def slow_reply(*arguments, **options):
        reply = await respond(*arguments, **options)
        await world.env.external_wait(refusing.wait(), reason="latency")
        return reply

    async def noted_payload(*arguments):
        made = await payload(*arguments)
        refusing.set()
        return made

    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0)
    stall(monkeypatch, world.bot.service.play, "move")
    monkeypatch.setattr(adapter, "request", slow_reply)
    monkeypatch.setattr(sender, "payload", noted_payload)
    result = await world.ann.slash(world.channel, "move", word="xold")
    await world.env.advance_time(100)
    assert said(answer_to(result)).startswith("❌")
    assert callbacks(world) == [discord.InteractionResponseType.deferred_channel_message.value]


async def test_a_large_file_is_sent_after_a_deferral(world, monkeypatch):
    monkeypatch.setattr("cogs.support.calls._QUICK_BYTES", 10)
    result = await world.admin.slash(world.channel, "players export")
    assert callbacks(world) == [discord.InteractionResponseType.deferred_channel_message.value]
    assert [file.filename for file in answer_to(result).attachments] == ["players.csv"]


async def test_the_upload_limit_is_the_one_that_the_interaction_gives(world, monkeypatch):
    await world.load(FIVE_WORDS)
    monkeypatch.setattr(discord.Guild, "filesize_limit", 10)
    assert "too big" in await world.say(world.admin, "!dictionary export")
    assert len((await world.slash(world.admin, "dictionary export")).attachments) == 1
