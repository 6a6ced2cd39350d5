from datetime import UTC, datetime

import pytest

from bot.game.calendar import Streak, numbers_in_play, streak
from bot.game.scoring import ByMistakes, ByPar
from bot.game.standings import DailyResult, Score, podium


@pytest.mark.parametrize(
    ("played", "today", "current", "best"),
    [
        ([], 5, 0, 0),
        ([1, 2, 3], 3, 3, 3),
        ([1, 2, 3], 4, 3, 3),  # Today is not over.
        ([1, 2, 3], 5, 3, 3),  # Yesterday is forgiven.
        ([1, 2, 3], 6, 0, 3),
        ([1, 3, 4], 4, 3, 3),
        ([1, 3, 4], 6, 0, 3),  # This is a second miss in the week.
        ([1, 3, 5], 5, 1, 2),
        ([1, 3, 4, 5, 6, 7, 9], 9, 1, 6),
        ([1, 3, 4, 5, 6, 7, 8, 10], 10, 8, 8),  # The misses are a week apart.
        ([1, 4], 4, 1, 1),
    ],
)
def test_a_streak_survives_one_missed_day_a_week(played, today, current, best):
    assert streak(played, today) == Streak(current, best)


@pytest.mark.parametrize(("played", "forgiven"), [([1, 3], True), ([1, 2], False), ([1, 3, 4], False), ([3], False)])
def test_a_streak_knows_when_a_missed_day_was_just_forgiven(played, forgiven):
    assert streak(played, played[-1]).just_forgiven is forgiven


@pytest.mark.parametrize(
    ("day", "hour", "numbers"), [(1, 0, [1]), (5, 9, [4, 5]), (5, 10, [4, 5, 6]), (5, 11, [4, 5, 6]), (5, 12, [5, 6])]
)
def test_up_to_three_dailies_are_todays_somewhere(day, hour, numbers):
    assert list(numbers_in_play(datetime(2026, 1, day, hour, tzinfo=UTC).timestamp())) == numbers


def test_ties_go_to_fewer_undos_then_the_rarer_route_and_are_otherwise_shared():
    usual, unusual = ("palm", "pale", "jade"), ("palm", "calm", "jade")
    results = [
        DailyResult(6, ("palm",), 0, solved=False),
        DailyResult(5, usual, hints=1),
        DailyResult(4, ("palm", "balm", "jade"), 0, undos=1),
        DailyResult(2, usual, 0),
        DailyResult(3, usual, 0),
        DailyResult(1, unusual, 0),
    ]
    assert [(place, each.player_id) for place, each in ByPar().ranked(results)] == [
        (1, 1),
        (2, 2),
        (2, 3),
        (4, 4),
        (5, 5),
    ]


def test_at_the_climb_hints_and_wrong_answers_add_up_and_ties_go_to_the_quicker():
    results = [
        DailyResult(1, (), 2, 1, seconds=5),
        DailyResult(2, (), 1, 0, seconds=9),
        DailyResult(3, (), 1, 1, seconds=7),
    ]
    assert [each.player_id for _place, each in ByMistakes().ranked(results)] == [3, 2, 1]


def test_the_podium_has_three_places_which_equal_scores_share():
    scores = [Score(player_id, points) for player_id, points in enumerate((9, 8, 7, 7, 6))]
    assert [place for place, _score in podium(scores)] == [1, 2, 3, 3]
    assert [place for place, _score in podium(scores[:3] + scores[4:])] == [1, 2, 3]
