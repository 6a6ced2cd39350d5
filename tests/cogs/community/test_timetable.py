import pytest

from tests.harness import DAY, labels, said

HOUR = 3600


def modes(world):
    return [(game["mode"], game["status"]) for game in world.stored()["games"]]


async def test_a_game_starts_each_week_after_its_notice_with_its_options(world):
    await world.say(world.admin, "!settings timezone Europe/Berlin")
    assert "first starts" in await world.say(world.admin, "!schedule add race fri at 8 pm hard minutes:10")
    await world.restart()
    posts = await world.pass_time(days=9)
    assert [f"{post.created_at:%a %d %H:%M}" for post in posts] == [
        f"Fri {day} {time}" for day in ("02", "09") for time in ("18:50", "19:00", "19:10")
    ]
    assert world.game()["difficulty"] == "hard"
    assert world.game()["deadline"] - world.game()["started_at"] == 600
    assert "Friday 20:00" in said(await world.slash(world.admin, "schedule list"))
    await world.say(world.admin, "!schedule remove 1")
    assert await world.pass_time(days=8) == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("add chess daily 20:00", "bridge, race"),
        ("add race someday 20:00", "not a day"),
        ("add race daily 25:00", "not a time"),
        ("add race daily 13pm", "not a time"),
        ("add race daily", "like this"),
        ("add climb daily 20:00 teams:yes", "teams"),
        ("add morph daily 20:00 theme:nothing", "no theme"),
        ("remove 3", "no game 3"),
    ],
)
async def test_a_bad_entry_is_refused(world, typed, cause):
    refusal = await world.say(world.admin, f"!schedule {typed}")
    assert refusal[0] == "❌"
    assert cause in refusal
    assert world.stored()["servers"] == []


async def test_a_server_has_twenty_at_most_and_none_twice(world):
    answers = [
        await world.slash(world.admin, "schedule add", game="morph", day="daily", time=f"{n}:30")
        for n in (0, *range(21))
    ]
    assert [number for number, answer in enumerate(answers) if said(answer)[0] == "❌"] == [1, 21]


async def test_it_takes_the_place_of_an_idle_game_and_shows_that_ones_answer(world):
    await world.say(world.admin, "!schedule add climb daily 20:00")
    await world.say(world.ann, "!morph cold warm")
    _notice, ending, _opening = await world.pass_time(hours=21)
    assert "COLD → CORD" in said(ending)
    assert modes(world) == [("channel", "ended"), ("climb", "active")]


@pytest.mark.parametrize("ends_in_time", [True, False])
async def test_it_waits_ten_minutes_for_a_busy_game(world, ends_in_time):
    await world.say(world.admin, "!schedule add bridge daily 1:00")
    await world.pass_time(minutes=55)
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    (notice,) = await world.pass_time(minutes=14)
    assert "will start as soon as this game ends" in said(notice)
    await world.play(world.ann, "card ward warm" if ends_in_time else "card")
    (post,) = await world.pass_time(minutes=5)
    assert ("skipped" in said(post), modes(world)[-1][0]) == ((False, "bridge") if ends_in_time else (True, "channel"))


@pytest.mark.parametrize(("minutes_late", "games"), [(50, 1), (70, 0)])
async def test_after_an_outage_a_game_over_an_hour_late_is_dropped(world, minutes_late, games):
    await world.say(world.admin, "!schedule add morph daily 20:00")
    await world.restart(after=20 * HOUR + 60 * minutes_late)
    await world.restart()
    await world.pass_time(minutes=1)
    assert len(modes(world)) == games


async def test_a_change_of_zone_does_not_repeat_a_day(world):
    await world.say(world.admin, "!schedule add race daily 20:00")
    await world.pass_time(hours=21)
    await world.say(world.admin, "!settings timezone America/New_York")
    await world.pass_time(hours=12)
    assert len(modes(world)) == 1


async def test_a_quiet_channel_gets_three_fresh_games_rests_and_wakes_when_somebody_plays(world):
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    await world.restart(after=HOUR)
    posts = await world.pass_time(days=10)
    assert [post.created_at.day for post in posts] == [2, 2, 3, 3, 4, 4]
    assert [status for _mode, status in modes(world)] == ["ended"] * 3 + ["active"]
    await world.say(world.ann, "!hint")
    assert len(await world.pass_time(days=2)) >= 2


@pytest.mark.parametrize(("autoplay", "after"), [("on", [("endless", "active")]), ("off", [])])
async def test_a_stopped_run_starts_again_under_autoplay_only(world, autoplay, after):
    await world.say(world.admin, f"!settings autoplay {autoplay} here:yes")
    await world.say(world.ann, "!endless")
    await world.say(world.ann, "!giveup")
    await world.restart(after=DAY - 60)
    assert len(modes(world)) == 1
    await world.pass_time(minutes=2)
    assert modes(world)[1:] == after


async def test_morph_never_revives_a_direct_message(world):
    for text in ("!settings autoplay on", "!morph"):
        await world.ann.user.send_dm(text)
    await world.pass_time(days=3)
    assert len(modes(world)) == 1


@pytest.mark.parametrize(
    ("typed", "day"), [("today 20:00", 1), ("tomorrow 20:00", 2), ("tonight at 8pm", 1), ("at 8 p.m. tomorrow", 2)]
)
async def test_a_game_for_today_or_tomorrow_is_played_once(world, typed, day):
    assert "just once" in await world.say(world.admin, f"!schedule add race {typed}")
    await world.restart()
    posts = await world.pass_time(days=9)
    assert [f"{post.created_at:%d %H:%M}" for post in posts] == [f"0{day} {t}" for t in ("19:50", "20:00", "20:05")]
    assert world.stored()["servers"][0]["timetable"] == []


async def test_a_time_that_has_passed_today_is_refused(world):
    await world.pass_time(hours=21)
    assert "has passed" in await world.say(world.admin, "!schedule add race today 20:00")


async def test_two_games_clash_if_they_can_fall_on_one_day(world):
    """The first day of every world is a Thursday."""
    for first, second, clashes in (
        ("daily", "friday", True),
        ("friday", "daily", True),
        ("tomorrow", "friday", True),
        ("daily", "today", True),
        ("friday", "saturday", False),
        ("today", "tomorrow", False),
    ):
        channel = world.server.create_text_channel(f"{first}-{second}")
        assert (await world.say(world.admin, f"!schedule add race {first} 20:00", channel)).startswith("✅")
        answer = await world.say(world.admin, f"!schedule add climb {second} 20:00", channel)
        assert ("at that time already" in answer) == clashes, (first, second)


async def test_a_change_of_zone_starts_no_game_at_once(world):
    await world.say(world.admin, "!schedule add race daily 20:00")
    await world.pass_time(hours=19, minutes=30)
    await world.say(world.admin, "!settings timezone Berlin")
    posts = await world.pass_time(days=1)
    assert [f"{post.created_at:%d %H:%M}" for post in posts] == ["02 18:50", "02 19:00", "02 19:05"]


@pytest.mark.parametrize("hours_down", [1, 20])
async def test_an_entry_goes_if_its_channel_was_deleted_while_morph_was_down(world, hours_down):
    await world.say(world.admin, "!schedule add race daily 20:00")
    await world.bot.remove_cog("UpkeepCog")
    world.env.backend.delete_channel(world.channel.id)
    await world.restart(after=hours_down * HOUR)
    await world.pass_time(days=2)
    assert world.stored()["servers"][0]["timetable"] == []
    assert modes(world) == []


async def test_a_game_in_which_nobody_has_moved_makes_way(world):
    await world.say(world.admin, "!schedule add race daily 1:00")
    await world.pass_time(minutes=55)
    await world.say(world.ann, "!morph cold warm")
    (opening,) = await world.pass_time(minutes=6)
    assert "Play" in labels(opening)
    assert modes(world) == [("channel", "ended"), ("race", "active")]


@pytest.mark.parametrize(("typed", "shown"), [("every day at noon", "12:00"), ("friday midnight", "Friday 00:00")])
async def test_noon_and_midnight_are_times(world, typed, shown):
    assert shown in await world.say(world.admin, f"!schedule add climb {typed}")


async def test_a_game_in_a_channel_closed_to_games_is_not_announced_and_its_admin_is_told(world):
    other = world.server.create_text_channel("other")
    await world.say(world.admin, "!schedule add race daily 20:00")
    warning = "Game 1 of the timetable will not start"
    assert warning in await world.say(world.admin, f"!settings channels <#{other.id}>")
    assert warning in await world.say(world.admin, "!schedule")
    assert await world.pass_time(days=1, hours=19, minutes=55) == []

    assert warning not in said(await world.slash(world.admin, "settings channels", channels="all"))
    await world.pass_time(minutes=6)
    assert modes(world) == [("race", "active")]


async def test_a_game_whose_channel_is_closed_after_its_notice_is_skipped_aloud(world):
    other = world.server.create_text_channel("other")
    await world.say(world.admin, "!schedule add race daily 1:00")
    await world.pass_time(minutes=55)
    await world.say(world.admin, f"!settings channels <#{other.id}>")
    (post,) = await world.pass_time(minutes=10)
    assert "skipped" in said(post)
