"""The daily post's hour, seasons, reminders and streaks."""

from datetime import UTC, datetime

import pytest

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


@pytest.mark.parametrize("hour", ["24", "-1", "noon", "9:30"])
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


@pytest.mark.parametrize(("typed", "answer"), [("EST", "America/New_York"), ("londn", "Did you mean Europe/London")])
async def test_a_zone_is_taken_as_people_mean_it(world, typed, answer):
    assert answer in await world.say(world.admin, f"!settings timezone {typed}")
