"""`forgetme` asks first, and then leaves the member's id nowhere."""

import asyncio
import logging
import os
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.cogs.community.test_roles import holders
from tests.cogs.test_direct_messages import Alone
from tests.harness import DAY, daily_ladders, labels, said


def in_database(world, member):
    """Look in every table, and not only in those that an export shows."""
    with closing(sqlite3.connect(world.config.database)) as db:
        return any(str(member.id) in line for line in db.iterdump())


@pytest.mark.parametrize(("label", "stays"), [("Erase me in this server", True), ("Erase me in all of Morph", False)])
async def test_it_asks_with_red_buttons_and_erases_only_what_was_chosen(world, label, stays):
    await world.solve_daily(world.ann)
    await Alone(world, world.ann).say("!morph cold warm")
    question = await world.send(world.ann, "!forgetme")
    assert "cannot be undone" in said(question)
    assert {button.style for button in question.components[0].children} == {discord.ButtonStyle.danger}
    assert "somebody else" in said(await world.press(world.bob, question, label))
    assert world.points(world.ann) == 3
    await world.restart()
    assert said(await world.press(world.ann, question, label)).startswith("✅")
    assert "has not played here yet" in await world.say(world.bob, "!stats ann")
    assert in_database(world, world.ann) == stays


async def test_outside_a_server_it_says_that_every_chat_is_meant_and_the_question_goes_stale(world):
    ann = Alone(world, world.ann)
    await ann.slash("daily", words=daily_ladders(1)[0])
    question = await ann.slash("forgetme")
    assert "every chat that I am not in" in said(question)
    await world.pass_time(minutes=6)
    assert "too old" in said(await world.press(ann.user, question, labels(question)[0]))
    assert in_database(world, world.ann)
    await ann.slash("forgetme", confirm=True)
    assert not in_database(world, world.ann)


async def test_no_undo_keeps_the_id_of_a_member_who_was_barred(world):
    for command in ("players bar ann", "settings length 5", "players unbar ann"):
        await world.say(world.admin, f"!{command}")
    await world.say(world.ann, "!forgetme confirm:true")
    assert not in_database(world, world.ann)


async def test_turns_in_another_channel_delay_nothing(world):
    await world.say(world.admin, "!settings turns on here:yes", world.server.create_text_channel("other"))
    await world.say(world.bob, "!morph cold warm")
    await world.play(world.ann, "cord")
    await world.say(world.ann, "!forgetme confirm:true")
    assert not in_database(world, world.ann)


async def test_a_role_is_taken_back_although_discord_fails_once(world):
    star = await world.prize_role("Star")
    await world.slash(world.admin, "settings role streak", role=star, days=1)
    await world.solve_daily(world.ann)
    await world.pass_time(minutes=1)
    world.env.inject_error("DELETE", "/guilds/*/roles/*", status=500)
    await world.say(world.ann, "!forgetme confirm:true")
    await world.env.advance_time(1)
    assert holders(world, star) == {"ann"}
    await world.pass_time(minutes=1)
    assert holders(world, star) == set()
    assert not in_database(world, world.ann)


async def test_a_role_that_is_on_its_way_is_taken_back(world, monkeypatch):
    star, add_role = await world.prize_role("Star"), world.bot.http.add_role

    async def slowly(*arguments, **options):
        await asyncio.sleep(100)
        await add_role(*arguments, **options)

    monkeypatch.setattr(world.bot.http, "add_role", slowly)
    await world.slash(world.admin, "settings role streak", role=star, days=1)
    await world.solve_daily(world.ann)
    await world.env.advance_time(10)
    await world.say(world.ann, "!forgetme confirm:true")
    await world.pass_time(minutes=5)
    assert any(request.method == "PUT" and "/roles/" in request.path for request in world.env.http_requests)
    assert holders(world, star) == set()
    assert not in_database(world, world.ann)


async def test_the_copy_that_an_upgrade_left_is_deleted_after_fourteen_days(world, tmp_path):
    copy, own = tmp_path / "morph.db.format3.bak", tmp_path / "morph.db.mine.bak"
    for file in (copy, own):
        file.write_bytes(b"players")
        os.utime(file, (world.env.now().timestamp(),) * 2)
    await world.restart()
    await world.restart(after=13 * DAY)
    assert copy.exists()
    await world.pass_time(days=1, minutes=1)
    assert not copy.exists()
    assert own.exists()


async def test_a_failed_answer_logs_no_members_id(world, caplog):
    caplog.set_level(logging.INFO, "cogs")
    ann = Alone(world, world.ann)
    world.env.inject_error("POST", "*", status=500, times=None)
    await ann.say("!morph cold cord")
    await ann.say("cord")
    await ann.user.slash("daily")
    await world.ann.send(world.channel, "!stats")
    await world.pass_time(minutes=1)
    assert "in a private chat" in caplog.text
    assert str(world.ann.id) not in caplog.text
    assert str(ann.channel.id) not in caplog.text
