"""The real bot runs under simcord, and serves the page beside it."""

import asyncio
import subprocess
import sys
from contextlib import AsyncExitStack

import discord
import pytest

from bot.config import WebConfig
from bot.store.export import export
from bot.web.app import serving
from tests.harness import World, described, labels, said
from tests.service.club import DAILY_LADDER
from tests.web.visitors import Visitors, free_port

OPEN = "Open in browser"


@pytest.fixture
async def club(tmp_path):
    port = free_port()
    world = await World.start(tmp_path, f'[web]\nport = {port}\npublic_url = "http://127.0.0.1:{port}"')
    async with Visitors(f"http://127.0.0.1:{port}") as world.visitors:
        yield world
    await world.stop()


@pytest.fixture
async def watched(world):
    """The page is served beside the bot and not by it, since simcord would wait for the bot's open streams to end."""
    async with AsyncExitStack() as stack:
        with world.env.time_context():
            (address,) = await stack.enter_async_context(serving(world.bot.service, WebConfig(port=0)))
        world.bot.support.link_boards_to(address)
        world.visitors = await stack.enter_async_context(Visitors(address))
        yield world


def link_in(message):
    message = getattr(message, "message", message)
    return next((item.url for row in message.components for item in row.children if getattr(item, "url", None)), None)


def token_in(message):
    return link_in(message).partition("#")[2]


async def sign_in(club, message, visitor=None):
    visitor = visitor or await club.visitors.new()
    visitor.path = (await visitor.post("/link", token=token_in(message))).path
    return visitor


async def on_page(club, who, board):
    return await sign_in(club, await club.press(who, board, OPEN))


async def news(club, since):
    await club.pass_time(minutes=0.1)
    return [said(post) for post in club.posts(after=since.id)]


async def test_without_the_page_no_board_changes(world):
    assert OPEN not in labels(await world.send(world.ann, "!morph cold warm"))
    assert OPEN not in labels(await world.slash(world.ann, "daily"))


def test_a_bot_without_the_page_does_not_import_it():
    check = "import sys, bot.client; sys.exit(any(name.startswith('bot.web') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


async def test_only_a_private_message_carries_a_link(club):
    for command in ("!morph cold warm", "!hint", "!board", "!giveup", "!race cold warm", "!board", "!daily"):
        await club.send(club.ann, command)
    assert [link_in(post) for post in club.posts()] == [None] * 7
    answer = await club.press(club.bob, club.posts()[4], OPEN)
    assert answer.ephemeral
    assert "/link#" in link_in(answer)


async def test_a_daily_is_one_game_on_both_screens_and_scores_once(watched):
    club = watched
    board = await club.slash(club.ann, "daily")
    ann = await sign_in(club, board)
    stream = await ann.follow(ann.path)
    await club.submit(club.ann, board.message, "pale")
    assert (await stream.until("The last word is PALE.")).words == "palm pale"
    await ann.play(ann.path, "male")
    assert "MALE" in described(await club.slash(club.ann, "daily"))
    earned = (await ann.play(ann.path, "made jade")).text
    assert f"+{club.points(club.ann)} points" in earned
    assert len(club.stored()["servers"][0]["daily_results"]) == 1


async def test_a_daily_counts_in_the_server_that_gave_the_latest_link(club):
    other = club.env.create_guild("Other")
    channel, ann_there = other.create_text_channel("games"), other.add_member(club.ann.user)
    await club.env.settle()
    ann = await sign_in(club, await club.slash(club.ann, "daily"))
    await sign_in(club, await club.slash(ann_there, "daily", channel), ann)
    await ann.get("/daily/climb")
    await ann.act("/daily/climb", "open")
    assert club.game()["server_id"] == str(other.id)


async def test_two_in_the_channel_and_one_on_the_page_finish_a_ladder(watched):
    club = watched
    board = await club.send(club.ann, "!morph cold warm")
    cat = await on_page(club, club.cat, board)
    stream = await cat.follow(cat.path)
    await club.play(club.ann, "cord")
    await stream.until("ann played CORD.")
    await cat.play(cat.path, "card")
    await club.bob.send(club.channel, "ward")
    await stream.until("bob played WARD.")
    assert "Right on par!" in (await cat.play(cat.path, "warm")).text
    told = await news(club, board)
    assert told[1].startswith("✅ cat played CARD on the page.")
    assert told[2].startswith("✅ WARD")
    assert told[3] == "✅ cat played WARM on the page."
    assert "Solved!" in told[4]


async def test_words_that_come_fast_share_a_message(club):
    board = await club.send(club.ann, "!morph cold warm")
    bob = await on_page(club, club.bob, board)
    await bob.play(bob.path, "cord core care card")
    await bob.act(bob.path, "undo")
    told = await news(club, board)
    assert len(told) <= 2
    assert "\n".join(told).count("bob played") == 4
    assert "The last word is CARE." in told[-1]


async def test_a_race_shows_its_clock_and_finishers_but_no_rivals_words(club):
    board = await club.send(club.ann, "!race cold warm")
    cat = await on_page(club, club.cat, board)
    await club.slash(club.bob, "move", word="cord card ward warm")
    seen = await cat.play(cat.path, "wold")
    assert "data-until" in seen.html
    assert "1 bob 4 steps" in seen.text
    assert "CARD" not in seen.html
    assert "WOLD" not in " ".join(await news(club, board))


async def test_a_used_an_altered_and_an_expired_link_sign_nobody_in(club):
    used, altered, expired = [token_in(await club.slash(club.ann, "daily")) for _ in range(3)]
    first, second = await club.visitors.new(), await club.visitors.new()
    await second.get(f"/link?token={used}")
    answers = await asyncio.gather(*(visitor.post("/link", token=used) for visitor in (first, second)))
    assert sorted(answer.status for answer in answers) == [200, 410]
    stranger = await club.visitors.new()
    assert (await stranger.post("/link", token=altered[:-2] + "!!")).status == 410
    await club.pass_time(minutes=10.1)
    assert (await stranger.post("/link", token=expired)).status == 410
    assert (await stranger.get("/daily")).status == 403


async def test_somebody_elses_link_brings_none_of_the_last_members_games(club):
    browser = await on_page(club, club.ann, await club.send(club.ann, "!morph cold warm"))
    anns_game = browser.path
    await sign_in(club, await club.slash(club.bob, "daily"), browser)
    assert (await browser.get(anns_game)).status == 403


async def test_a_link_opens_no_other_game_and_gives_no_moderators_rights(club):
    lounge = club.server.create_text_channel("lounge")
    other = club.env.create_guild("Other")
    far, admin_there = other.create_text_channel("games"), other.add_member(club.admin.user)
    await club.env.settle()
    await club.send(club.bob, "!morph head tail", lounge)
    await club.send(admin_there, "!morph head tail", far)
    await club.slash(club.bob, "daily")
    admin = await on_page(club, club.admin, await club.send(club.ann, "!morph cold warm"))
    await club.play(club.ann, "cord")
    await admin.get(admin.path)
    assert (await admin.act(admin.path, "undo")).refused
    assert (await admin.act(admin.path, "give_up")).refused
    for game in club.stored()["games"][:3]:
        assert (await admin.get(f"/game/{game['id']}")).status == 403
        for path in (admin.path, "/daily", "/play"):
            assert (await admin.act(path, "hint", game=game["id"], turn="0")).refused


async def test_the_dailys_address_does_not_reach_the_channels_game(club):
    board = await club.send(club.ann, "!morph cold warm")
    bob = await sign_in(club, await club.slash(club.bob, "daily"))
    answer = await bob.act("/daily", "move", game=club.game(0)["id"], word="cord")
    assert answer.refused
    assert await news(club, board) == []


@pytest.mark.parametrize("who_says", ["admin", "bob"])
async def test_a_bar_and_forgetme_take_effect_at_once(watched, who_says):
    club = watched
    board = await club.send(club.ann, "!morph cold warm")
    bob, spare = await on_page(club, club.bob, board), await club.press(club.bob, board, OPEN)
    stream = await bob.follow(bob.path)
    await stream.next()
    command = f"!players bar <@{club.bob.id}>" if who_says == "admin" else "!forgetme confirm:true"
    await club.send(getattr(club, who_says), command)
    assert await stream.next() == "closed"
    assert (await bob.act(bob.path, "move", word="cord")).status == 403
    assert (await bob.post("/link", token=token_in(spare))).status in (403, 410)


async def test_a_member_who_may_no_longer_write_is_stopped_within_a_minute(club):
    bob = await on_page(club, club.bob, await club.send(club.ann, "!morph cold warm"))
    channel = club.bot.get_channel(club.channel.id)
    await channel.edit(
        overwrites={discord.Object(club.bob.id, type=discord.Member): discord.PermissionOverwrite(send_messages=False)}
    )
    await club.env.settle()
    await bob.play(bob.path, "cord")
    await club.pass_time(minutes=1)
    assert "cannot write in this game's channel" in (await bob.act(bob.path, "move", word="card")).said


async def test_a_sign_in_outlives_a_restart_and_ends_after_30_days_or_at_sign_out(club):
    ann, bob = [await sign_in(club, await club.slash(who, "daily")) for who in (club.ann, club.bob)]
    copy = await club.visitors.new(morph_member=bob.cookie("morph_member"))
    await club.restart(after=29 * 24 * 3600)
    assert (await copy.get("/stats")).status == 200
    await bob.post("/sign-out")
    assert (await copy.get("/stats")).status == 403
    assert (await ann.get("/stats")).status == 200
    await club.pass_time(days=1, minutes=1)
    assert (await ann.get("/stats")).status == 403


async def test_signing_in_neither_merges_nor_erases_a_guest(tmp_path):
    port = free_port()
    club = await World.start(tmp_path, f'[web]\nport = {port}\npublic_url = "http://127.0.0.1:{port}"\nguests = true')
    async with Visitors(f"http://127.0.0.1:{port}") as club.visitors:
        browser = await club.visitors.new()
        await browser.play("/daily", "calm")
        await sign_in(club, await club.slash(club.ann, "daily"), browser)
        assert "Right on par!" in (await browser.play("/daily", DAILY_LADDER)).text
        await browser.post("/sign-out")
        assert (await browser.get("/daily")).words == "palm calm"
    await club.stop()


async def test_an_export_holds_no_link_and_no_sign_in(club):
    ann = await sign_in(club, await club.slash(club.ann, "daily"))
    unused = token_in(await club.slash(club.ann, "daily"))
    exported = "".join(export(club.config.database))
    for secret in (ann.cookie("morph_member"), unused, "sign_ins", '"links"'):
        assert secret not in exported


async def test_a_member_erases_their_data_on_the_page(club):
    ann = await sign_in(club, await club.slash(club.ann, "daily"))
    copy = await club.visitors.new(morph_member=ann.cookie("morph_member"))
    await ann.play(ann.path, DAILY_LADDER)
    assert str(club.ann.id) in str(club.stored())
    await ann.post("/erase")
    assert str(club.ann.id) not in str(club.stored())
    assert (await copy.get("/stats")).status == 403


async def test_a_bar_closes_the_servers_daily_too(club):
    bob = await sign_in(club, await club.slash(club.bob, "daily"))
    await club.send(club.admin, f"!players bar <@{club.bob.id}>")
    assert (await bob.get(bob.path)).status == 403
    assert (await bob.act(bob.path, "move", word="pale")).status == 403


async def test_a_game_in_another_alphabet_uses_the_devices_own_keyboard(club):
    await club.load("кот\nкит\nрот\nрок\nток\n".encode())
    bob = await on_page(club, club.bob, await club.send(club.ann, "!morph кит рок"))
    shown = await bob.get(bob.path)
    assert "data-key=" not in shown.html
    assert 'inputmode="none"' not in shown.html
    assert (await bob.play(bob.path, "кот")).words == "кит кот"
