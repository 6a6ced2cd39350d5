from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.game.place_settings import PlaceSettings
from bot.game.places import Server
from bot.game.roles import Purpose, RoleRule, with_rule, without
from bot.game.settings import AGE, LENGTH, MOVE_RULES, THEME, check_prefix, find_spoken
from bot.game.time_zones import find_zone, zones_like
from bot.game.timetable import Entry, find_hour, find_minute, find_weekday
from bot.refusal import Refusal


def january(day, hour=0, second=0):
    return datetime(2026, 1, day, hour, 0, second, tzinfo=UTC).timestamp()


def streak_role(role_id, days):
    return RoleRule(role_id, Purpose.STREAK, days, 1)


def test_a_threads_choice_comes_before_its_channels_and_that_before_the_servers():
    settings = PlaceSettings(Server(1)).choosing(LENGTH, 3).choosing(AGE, 7).choosing(MOVE_RULES, "flex")
    settings = settings.choosing(LENGTH, 4, 10).choosing(AGE, 9, 10)
    assert settings.choosing(LENGTH, 5, 11).chosen_in(11, 10) == {"length": 5, "age": 9, "rules": "flex"}
    assert settings.reset(10).by_channel == {}


def test_a_theme_that_is_gone_is_taken_back_only_where_it_was_chosen():
    settings = PlaceSettings(Server(1)).choosing(THEME, "a", None).choosing(THEME, "b", 10).choosing(THEME, "a", 11)
    left = settings.without(THEME, "a")
    assert left.chosen == {}
    assert left.by_channel == {10: {"theme": "b"}}
    assert [PlaceSettings(Server(1)).uses(THEME, "a"), left.uses(THEME, "a"), left.uses(THEME, "b")] == [
        False,
        False,
        True,
    ]


def test_a_deleted_channel_takes_only_its_own_games_off_the_timetable():
    first, second = (Entry(number, 10 + number, "race", None, 0, "") for number in (0, 1))
    assert PlaceSettings(Server(1), timetable=(first, second)).without_channel(10).timetable == (second,)


@pytest.mark.parametrize(
    ("now", "posted", "expected"),
    [
        (january(5, 8), 4, (5, january(5, 9))),
        (january(5, 10), 5, (6, january(6, 9))),
        (january(5), 1, (5, january(5, 9))),
    ],
)
def test_the_next_post_is_never_that_of_a_past_day(now, posted, expected):
    assert PlaceSettings(Server(1), daily_hour=9, daily_posted=posted).next_post(now) == expected


@pytest.mark.parametrize(("hour", "first"), [(8, 5), (9, 6), (10, 6)])
def test_the_first_post_is_when_its_hour_next_comes(hour, first):
    assert PlaceSettings(Server(1), daily_hour=9).posting_from(january(5, hour)).next_post(january(5, hour))[0] == first


@pytest.mark.parametrize(
    ("now", "reminded", "day"),
    [(january(5, 3), 0, 5), (january(5, 21), 4, 5), (january(5, 21, 1), 4, 6), (january(5, 20), 5, 6)],
)
def test_a_reminder_is_due_four_hours_before_midnight_and_dropped_an_hour_later(now, reminded, day):
    assert PlaceSettings(Server(1), reminded=reminded).next_reminder(now) == (day, january(day, 20))


def test_a_timetabled_game_starts_once_on_its_day():
    friday = Entry(1, 10, "race", 4, 20 * 60, "")
    assert friday.next_start("UTC", january(2, 20)) == (2, january(2, 20))
    assert friday.next_start("UTC", january(2, 20, 1)) == (9, january(9, 20))
    assert replace(friday, started=2).next_start("UTC", january(2)) == (9, january(9, 20))
    assert replace(friday, weekday=None, started=2).next_start("Europe/Berlin", january(2)) == (3, january(3, 19))


@pytest.mark.parametrize(
    ("find", "typed", "found"),
    [
        (check_prefix, "m!", "m!"),
        (check_prefix, "!", "!"),
        (check_prefix, "abcd!", "abcd!"),
        (find_spoken, "pt_BR", "pt"),
        (find_zone, "new york", "America/New_York"),
        (find_zone, "GMT-3", "Etc/GMT+3"),
        (find_zone, "EST", "America/New_York"),
        (find_zone, "CEST", "Europe/Berlin"),
        (find_zone, "UTC+5:30", "Asia/Kolkata"),
        (find_zone, "GMT +0545", "Asia/Kathmandu"),
        (find_zone, "utc+10", "Etc/GMT-10"),
        (zones_like, "new y", ["America/New_York"]),
        (zones_like, "atlantis", ["atlantis"]),
        (find_minute, "1am", 60),
        (find_minute, "12pm", 720),
        (find_hour, "9pm", 21),
        (find_weekday, "everyday", None),
    ],
)
def test_a_setting_is_read_as_people_type_it(find, typed, found):
    assert find(typed) == found


@pytest.mark.parametrize(
    ("find", "typed", "reason"),
    [
        *((check_prefix, typed, "1 to 5 characters") for typed in ("", "abcde!", "a\n", "a b", "@")),
        (check_prefix, "m", "needs a symbol"),
        (find_spoken, "nl", "do not speak"),
        (find_zone, "Europe/Berln", "Did you mean Europe/Berlin"),
        *((find_zone, typed, "Give one like") for typed in ("XEST", "UTC+5:10")),
        (find_zone, "atlantis at noon", "Give one like"),
        *((find_minute, typed, "not a time") for typed in ("24:00", "0am", "13pm")),
        *((find_hour, typed, "not an hour") for typed in ("9:30", "noonish")),
        (find_weekday, "su", "not a day"),
    ],
)
def test_a_bad_setting_is_refused_with_its_reason(find, typed, reason):
    with pytest.raises(Refusal, match=reason):
        find(typed)


def test_a_streak_role_replaces_its_tier_and_its_own_earlier_one():
    champion = RoleRule(9, Purpose.CHAMPION, 0, 1)
    rules = (champion, streak_role(1, 1), streak_role(2, 30), streak_role(3, 3650))
    assert with_rule(rules, streak_role(2, 1)) == (champion, streak_role(3, 3650), streak_role(2, 1))
    assert with_rule((), champion) == without(rules, Purpose.STREAK) == (champion,)


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        (RoleRule(1, Purpose.CHAMPION, 0, 1), "something else"),
        (streak_role(1, 0), "from 1 to 3,650"),
        (streak_role(1, 3651), "from 1 to 3,650"),
        (streak_role(6, 3650), "can have 5"),
    ],
)
def test_a_role_that_cannot_be_given_is_refused(new, reason):
    rules = ()
    for number in range(1, 6):
        rules = with_rule(rules, streak_role(number, number))
    with pytest.raises(Refusal, match=reason):
        with_rule(rules, new)
