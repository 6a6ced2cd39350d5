import re
from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY
from datetime import date, timedelta
from importlib.resources import files

import pytest

from bot import bundled
from bot.daily_ladders import WrittenDaily, written_daily
from bot.messages import ENGLISH
from data.fair_pairs import fair_pair, main

FIRST_DAY = date(2026, 1, 1)
NUMBERS = range(362, 1097)
REST_DAYS = 21
CLIMB_DAYS = 60


def day_of(number):
    return FIRST_DAY + timedelta(number - 1)


def table(*weekdays):
    return {number: written_daily(number) for number in NUMBERS if not weekdays or day_of(number).weekday() in weekdays}


def rows(name):
    return [line.split("\t") for line in files("data").joinpath(name).read_text("utf-8").splitlines()]


def ends(daily):
    return frozenset((daily.start, daily.end))


def test_every_day_from_28_december_2026_to_the_end_of_2028_has_one_line():
    assert day_of(NUMBERS[0]) == date(2026, 12, 28)
    assert day_of(NUMBERS[-1]) == date(2028, 12, 31)
    assert [int(row[0]) for row in rows("daily-written.tsv")] == list(NUMBERS)


@pytest.mark.parametrize("number", [-1, 0, 1, 361, 1097])
def test_other_days_have_no_written_ladder(number):
    assert written_daily(number) is None


def test_a_day_is_read_with_its_caption_and_theme():
    caption = "See the old YEAR out with a BELL"
    assert written_daily(365) == WrittenDaily("year", "bell", 4, "classic", caption, "Ring in the new")


def test_each_week_has_a_theme_of_its_own_from_monday_to_sunday():
    weeks = {int(monday): theme for monday, theme in rows("daily-weeks.tsv")}
    assert list(weeks) == list(table(MONDAY))
    assert len(set(weeks.values())) == len(weeks)
    for number, daily in table().items():
        assert daily.theme == weeks[number - day_of(number).weekday()], number


@pytest.mark.parametrize(
    ("weekdays", "length", "pars"),
    [
        ([MONDAY], 4, [4]),
        (range(MONDAY + 1, FRIDAY), 4, [4, 5, 6]),
        ([FRIDAY], 5, [4, 5, 6, 7]),
        ([SUNDAY], 4, [6, 7, 8]),
    ],
    ids=["monday", "midweek", "friday", "sunday"],
)
def test_a_classic_day_has_its_length_and_par(weekdays, length, pars):
    for daily in table(*weekdays).values():
        assert daily.rule == "classic", daily
        assert len(daily.start) == len(daily.end) == length, daily
        assert daily.par in pars, daily


def test_saturday_has_another_rule():
    saturdays = table(SATURDAY).values()
    assert {daily.rule for daily in saturdays} == {"flex", "anagram"}
    assert {daily.par for daily in saturdays} <= {4, 5, 6}


def test_every_pair_is_fair_at_its_par():
    for daily in table().values():
        found = fair_pair(daily.start, daily.end, daily.rule)
        assert found, daily
        assert found.par == daily.par, daily


def test_a_caption_is_short_and_has_the_start_and_then_the_end_in_capitals():
    for daily in table().values():
        assert len(daily.caption) <= 60, daily
        assert re.findall(r"\b[A-Z]{2,}\b", daily.caption) == [daily.start.upper(), daily.end.upper()]


def test_no_caption_or_theme_has_a_word_that_may_offend():
    offensive = {word for word, label in bundled.labelled(ENGLISH).items() if label == "offensive"}
    for daily in table().values():
        assert offensive.isdisjoint(re.findall("[a-z]+", f"{daily.caption} {daily.theme}".lower())), daily


def test_no_pair_comes_twice_even_among_the_generated_days():
    seen = {ends(puzzle) for number, puzzle in enumerate(bundled.dailies(), 1) if number not in NUMBERS}
    for daily in table().values():
        assert ends(daily) not in seen, daily
        seen.add(ends(daily))


def test_an_end_rests_for_three_weeks():
    last_used = {}
    for number, daily in table().items():
        for word in ends(daily):
            assert number - last_used.get(word, 0) >= REST_DAYS, daily
            last_used[word] = number


def test_no_pair_is_near_the_same_pair_in_the_climb():
    for number, daily in table().items():
        climbs = map(bundled.daily_climb, range(number - CLIMB_DAYS, number + CLIMB_DAYS + 1))
        assert ends(daily) not in [{climb[0], climb[-1]} for climb in climbs], daily


def test_no_end_gives_away_a_word_of_the_same_days_climb():
    for number, daily in table().items():
        assert ends(daily).isdisjoint(bundled.daily_climb(number)), daily


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("Lunar New Year", ["2027-02-06", "2028-01-26"]),
        ("Valentine", ["2027-02-14", "2028-02-14"]),
        ("Leap Day", ["2028-02-29"]),
        ("Eid", ["2027-03-09", "2028-02-26"]),
        ("Holi", ["2027-03-22", "2028-03-11"]),
        ("Easter", ["2027-03-28", "2028-04-16"]),
        ("April", ["2027-04-01", "2028-04-01"]),
        ("Earth Day", ["2027-04-22", "2028-04-22"]),
        ("Mid-Autumn", ["2027-09-15", "2028-10-03"]),
        ("Diwali", ["2027-10-29", "2028-10-17"]),
        ("Halloween", ["2027-10-31", "2028-10-31"]),
        ("Hanukkah", ["2028-12-12"]),
        ("Merry Christmas", ["2027-12-25", "2028-12-25"]),
        ("equinox", ["2027-03-20", "2027-09-23", "2028-03-20", "2028-09-22"]),
        ("solstice", ["2027-06-21", "2027-12-22", "2028-06-20", "2028-12-21"]),
    ],
)
def test_a_holiday_is_named_on_its_day_and_no_other(name, days):
    named = [number for number, daily in table().items() if re.search(rf"\b{name}\b", daily.caption, re.IGNORECASE)]
    assert [day_of(number).isoformat() for number in named] == days


@pytest.mark.parametrize(
    ("start", "end", "rule"),
    [
        pytest.param("flour", "bread", "classic", id="only rare words reach par"),
        pytest.param("cold", "warm", "flex", id="the rule makes no difference"),
        pytest.param("cold", "adze", "classic", id="an end is rare"),
        pytest.param("cold", "hot", "classic", id="the lengths differ"),
    ],
)
def test_an_unfair_pair_is_refused(start, end, rule):
    assert fair_pair(start, end, rule) is None


def test_the_tool_lists_fair_pairs_and_names_the_words_that_it_left_out(capsys):
    main(["COLD", "warm", "cord", "adze"])
    printed = capsys.readouterr()
    assert [line.split("\t")[:3] for line in printed.out.splitlines()] == [["cold", "warm", "par 4"]]
    assert printed.err.endswith(": adze\n")


def test_the_tool_pairs_one_list_with_another_under_a_rule(capsys):
    main(["ice", "--to", "water", "--rule", "flex"])
    assert capsys.readouterr().out.startswith("ice\twater\tpar 5\t")


def test_the_tool_says_when_no_pair_is_fair():
    with pytest.raises(SystemExit, match="No pair"):
        main(["cold", "warm", "--to", "adze"])
