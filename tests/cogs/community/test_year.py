"""This test plays one server's whole year, with restarts at random moments."""

import re
from collections import Counter
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

from tests.harness import DAY, said

BERLIN = ZoneInfo("Europe/Berlin")


async def test_each_timed_thing_happens_once(world):
    rng, crown = Random(1), await world.prize_role("Crown")
    for command in (
        "settings timezone Europe/Berlin",
        f"settings daily {world.channel.mention} 9",
        f"settings role champion {crown.mention}",
        "schedule add race sunday 2:30",
        "remind on",
    ):
        assert "✅" in await world.say(world.admin, f"!{command}")
    first = world.posts()[-1].id
    for month in range(1, 13):
        await world.env.advance_time((datetime(2026, month, 10, 12, tzinfo=UTC) - world.env.now()).total_seconds())
        await world.solve_daily(champion := (world.admin, world.bob)[month % 2])
        for _restart in range(3):
            await world.env.advance_time(rng.uniform(0, 8 * DAY))
            await world.restart(after=rng.uniform(0, 50 * 60))
        # One more restart comes across the very moment of a post.
        await world.env.advance_time(DAY - (world.env.now().timestamp() - 8 * 3600 + 60) % DAY)
        await world.restart(after=120)
    await world.env.advance_time((datetime(2027, 1, 5, tzinfo=UTC) - world.env.now()).total_seconds())

    posts = [(post.created_at.astimezone(BERLIN), said(post)) for post in world.posts(after=first)]
    dailies = [(when, int(found[1])) for when, text in posts if (found := re.match(r"📅 Daily (\d+)", text))]
    assert [number for _when, number in dailies] == list(range(1, 370))
    assert {when.hour for when, _number in dailies} == {9}
    seasons = [(when.day, re.search(r"(\w+) is the champion", text)[1]) for when, text in posts if text[0] == "🏆"]
    assert seasons == [(1, "bob"), (1, "admin")] * 6
    reminders = [(when.month, when.day, when.hour) for when, text in posts if "streak going" in text]
    assert reminders == [(month, day, 20) for month in range(2, 13, 2) for day in (11, 12)]
    races = [
        datetime.fromtimestamp(game["started_at"], BERLIN) for game in world.stored()["games"] if game["mode"] == "race"
    ]
    assert len(races) == 53
    assert Counter(when.weekday() for when in races) == {6: 53}
    assert len({when.date() for when in races}) == 53
    members = world.env.backend.guilds[world.server.id].members
    assert [member_id for member_id, member in members.items() if crown.id in member.role_ids] == [champion.id]
