"""These tests cover the daily post's hour, seasons, reminders and streaks."""

import asyncio
import json
from datetime import UTC, datetime

import pytest

from bot import bundled
from bot.service.scheduler import TryLater
from tests.cogs.community.test_roles import holders
from tests.harness import DAY, daily_ladders, described, said


async def january(world):
    """Ann and Bob tie at the dailies, and Cat is ahead of both in all games."""
    await world.slash(world.admin, "settings daily", channel=world.channel, hour=9)
    await world.jump_to(2026, 1, 31, 12)
    for who in (world.ann, world.bob):
        await world.solve_daily(who)
    await world.slash(world.admin, "daily")
    await world.press(world.admin, await world.slash(world.admin, "giveup"), "Yes, give up")
    await world.play(world.cat, " ".join((await world.deal())[1:]))


async def test_the_post_comes_at_its_hour_in_the_servers_zone_through_daylight_saving(world):
    await world.jump_to(2026, 3, 27, 12)
    await world.say(world.admin, "!settings timezone Berlin")
    await world.say(world.admin, f"!settings daily {world.channel.mention} 2:00")
    posts = await world.pass_time(days=3)
    assert [f"{post.created_at:%d %H:%M}" for post in posts] == ["28 01:00", "29 01:00", "30 00:00"]


async def test_the_hour_alone_can_be_changed_and_no_day_is_posted_twice(world):
    await world.slash(world.admin, "settings daily", channel=world.channel, hour=9)
    assert len(await world.pass_time(hours=10)) == 1
    await world.slash(world.admin, "settings daily", hour=18)
    await world.slash(world.admin, "settings timezone", zone="America/Los_Angeles")
    (post,) = await world.pass_time(days=2)
    assert post.created_at.replace(microsecond=0) == datetime(2026, 1, 3, 2, tzinfo=UTC)


@pytest.mark.parametrize("hour", ["24", "-1", "teatime", "9:30"])
async def test_what_is_no_hour_is_refused(world, hour):
    assert "0 to 23" in await world.say(world.admin, f"!settings daily {world.channel.mention} hour:{hour}")
    assert world.stored()["servers"] == []


async def test_a_season_names_its_champions_once_with_a_picture(world):
    await january(world)
    result, _daily = await world.pass_time(days=1)
    assert "ann, bob share the title" in said(result)
    assert "1. cat 4 points, 2. ann 3 points, 2. bob 3 points" in result.attachments[0].description
    assert "admin" not in described(result)
    await world.restart()
    assert len(await world.pass_time(days=1)) == 1
    assert "January 2026 · ann, bob · 3 points" in said(await world.press(world.cat, result, "Champions"))
    assert "🥇 cat" in await world.say(world.ann, "!leaderboard last month")
    assert "Nobody" in await world.say(world.ann, "!leaderboard")
    assert "🥇 cat" in await world.say(world.ann, "!leaderboard last-week")


async def test_a_season_that_ended_during_an_outage_is_still_posted(world):
    await january(world)
    before = world.posts()[-1].id
    await world.jump_to(2026, 3, 5, 12)
    assert ["January 2026" in said(post) for post in world.posts(after=before)] == [True, False]


async def test_a_reminder_pings_only_those_who_asked_have_a_streak_and_have_not_played(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    for who in (world.ann, world.bob, world.cat):
        await world.slash(who, "remind", on=True)
    for who in (world.ann, world.bob, world.admin):
        await world.solve_daily(who)
    assert len(await world.pass_time(days=1, hours=1)) == 1
    await world.solve_daily(world.bob)
    (reminder,) = await world.pass_time(hours=20)
    assert reminder.created_at.hour == 20
    assert list(world.env.backend.get_message(world.channel.id, reminder.id).ping_user_ids) == [world.ann.id]
    await world.restart()
    assert world.posts(after=reminder.id) == []
    await world.press(world.ann, reminder, "Stop reminding me")
    assert str(world.ann.id) not in str(world.stored()["servers"][0]["reminders"])


@pytest.mark.parametrize(("minutes_late", "reminders"), [(50, 1), (70, 0)])
async def test_a_reminder_that_is_over_an_hour_late_is_dropped(world, minutes_late, reminders):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.slash(world.ann, "remind", on=True)
    await world.solve_daily(world.ann)
    await world.restart(after=DAY + 60 * (20 * 60 + minutes_late))
    assert sum("⏰" in said(post) for post in world.posts()) == reminders


async def test_a_finish_marks_a_milestone_and_a_forgiven_day(world):
    news = []
    for number in (1, 2, 3, 5, 6):
        await world.jump_to(2026, 1, number, 12)
        finish = said(await world.slash(world.ann, "daily", words=daily_ladders(number)[0]))
        news.append(("days in a row" in finish, "forgiven" in finish))
    assert news == [(False, False), (False, False), (True, False), (False, True), (False, False)]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("EST", "America/New_York"),
        ("CEST", "Europe/Berlin"),
        ("UTC+5:30", "it is 05:30"),
        ("GMT +5.5", "it is 05:30"),
        ("IST", "Give one like"),
        ("Pacific Standard Time", "in America/Los_Angeles"),
        ("Germany", "in Europe/Berlin"),
        ("China", "more than one time zone"),
        ("São Paulo", "in America/Sao_Paulo"),
        ("Zürich", "in Europe/Zurich"),
        ("londn", "Did you mean Europe/London"),
    ],
)
async def test_a_zone_is_taken_as_people_mean_it(world, typed, answer):
    assert answer in await world.say(world.admin, f"!settings timezone {typed}")


def seasons_posted(world):
    return [said(post) for post in world.posts() if "The season of" in said(post)]


@pytest.mark.parametrize("status", [403, 500])
async def test_a_season_that_discord_refuses_is_posted_later_and_once(world, status):
    await january(world)
    world.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
    await world.pass_time(days=2)
    world.env.backend.faults.clear()
    await world.pass_time(hours=1)
    await world.restart()
    await world.pass_time(days=1)
    assert len(seasons_posted(world)) == 1


async def test_a_season_is_not_posted_again_when_the_post_after_it_fails(world, monkeypatch):
    await january(world)

    async def fail(*arguments):
        raise TryLater

    with monkeypatch.context() as patch:
        patch.setattr("bot.service.games.daily_results.DailyResults.morning_post", fail)
        await world.pass_time(days=1)
    await world.restart()
    await world.pass_time(hours=1)
    assert len(seasons_posted(world)) == 1
    assert "Daily 32" in said(world.posts()[-1])


@pytest.mark.parametrize("is_sent", [False, True])
async def test_after_a_crash_the_season_is_sent_again_with_a_nonce_that_discord_enforces(world, monkeypatch, is_sent):
    await january(world)
    send, tries = world.bot.http.send_message, []

    async def hang(channel_id, *, params):
        tries.append(json.loads(params.multipart[0]["value"]))
        if is_sent:
            await send(channel_id, params=params)
        await asyncio.sleep(DAY)

    monkeypatch.setattr(world.bot.http, "send_message", hang)
    await world.pass_time(hours=21, minutes=1)
    await world.restart()
    await world.pass_time(minutes=1)
    bodies = (request.json for request in world.env.http_requests if request.path.endswith("/messages"))
    again = [body for body in bodies if "The season of" in str(body.get("content"))][is_sent:]
    assert [body["nonce"] for body in again] == [body["nonce"] for body in tries]
    assert [body["enforce_nonce"] for body in again] == [True]


@pytest.mark.parametrize("how", ["banned", "barred"])
async def test_a_leader_who_is_gone_on_the_last_day_wins_nothing(world, how):
    crown = await world.prize_role("Crown")
    await world.slash(world.admin, "settings role champion", role=crown)
    await world.slash(world.admin, "settings daily", channel=world.channel, hour=9)
    await world.solve_daily(world.bob)
    await world.jump_to(2026, 1, 31, 12)
    for who in (world.bob, world.ann):
        await world.solve_daily(who)
    if how == "banned":
        world.env.backend.apply_ban(world.server.id, world.bob.id, None)
    else:
        await world.say(world.admin, "!players bar bob")
    result, daily = await world.pass_time(days=1)
    assert "ann is the champion" in said(result)
    assert said(daily).count("🥇") == 1
    assert "🥇 ann" in said(daily)
    assert holders(world, crown) == {"ann"}


async def solve_climb(world, who, number, seconds=0):
    await world.slash(who, "daily", game="climb")
    await world.env.advance_time(seconds)
    first, *rungs, last = bundled.daily_climb(number)
    assert "🎉" in said(await world.slash(who, "move", word=" ".join([*rungs, first, last])))


async def test_champions_who_tie_are_parted_by_climbs_solved(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.solve_daily(world.ann)
    await solve_climb(world, world.bob, 1)
    await world.jump_to(2026, 2, 1, 12)
    await world.pass_time(minutes=1)
    (result,) = seasons_posted(world)
    assert "bob is the champion" in result
    assert "ann had as many points, but solved fewer daily climbs" in result
    assert "January 2026 · bob ·" in await world.say(world.cat, "!leaderboard champions")
    board = await world.say(world.cat, "!leaderboard last month dailies")
    assert "🥇 bob" in board
    assert "🥈 ann" in board


@pytest.mark.parametrize(("first_month", "crowned"), [("2026-01", "bob is"), ("2026-02", "ann, bob share")])
async def test_then_the_quicker_wins_but_not_in_a_month_before_the_tiebreak_began(world, first_month, crowned):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await solve_climb(world, world.ann, 1, seconds=90)
    await solve_climb(world, world.bob, 1, seconds=30)
    await world.bot.service.db.write([("UPDATE servers SET tiebreak_from = ?", (first_month,))])
    await world.jump_to(2026, 2, 1, 12)
    await world.pass_time(minutes=1)
    (result,) = seasons_posted(world)
    assert crowned in result
    assert ("took longer" in result) == (first_month == "2026-01")


async def test_choosing_the_channel_and_then_a_later_hour_brings_todays_post(world):
    await world.pass_time(hours=10)
    card = await world.slash(world.admin, "setup")
    for name, value in (("channel", world.channel), ("hour", "18")):
        await world.admin.select(card, [value], custom_id=f"morph:setup:{name}")
    assert [post.created_at.hour for post in await world.pass_time(hours=13)] == [18]
