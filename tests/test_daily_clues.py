from collections import Counter
from importlib.resources import files
from itertools import count, takewhile

import pytest

from bot import bundled, daily_clues
from bot.messages import ENGLISH
from bot.words.puzzles.ladder_text import words_in
from tests.test_bundled import gives_away

DAYS_BEFORE_A_CLUE_RETURNS = 180


def rows(name):
    return [line.split("\t") for line in files("data").joinpath(name).read_text("utf-8-sig").splitlines()]


CLUES = rows("daily-climb-clues.tsv")
FINALES = rows("daily-climb-finales.tsv")
LADDERS = dict(enumerate(takewhile(bool, map(bundled.daily_climb, count(1))), 1))


@pytest.fixture(scope="module")
def shown():
    """Return the day, the word and the clue of every rung in the table."""
    return [
        (day, word, clue)
        for day, ladder in LADDERS.items()
        for word, clue in zip(ladder[1:-1], daily_clues.rung_clues(day), strict=True)
    ]


def test_every_rung_has_a_clue_and_every_clue_has_a_rung():
    rungs = {word for ladder in LADDERS.values() for word in ladder[1:-1]}
    assert len(LADDERS) >= 1461
    assert {word for word, _ in CLUES} == rungs


def test_every_pair_of_ends_has_one_finale_and_no_other_pair_has_any():
    ends = {(ladder[0], ladder[-1]) for ladder in LADDERS.values()}
    assert [(first, last) for first, last, _ in FINALES] == sorted(ends)


def test_the_clues_are_sorted_by_word():
    words = [word for word, _ in CLUES]
    assert words == sorted(words)


def test_every_line_is_shown_on_some_day_beside_its_own_word(shown):
    assert {(word, clue) for _, word, clue in shown} == set(map(tuple, CLUES))


def test_the_clues_of_a_word_take_turns_in_the_order_of_their_lines(shown):
    written = [clue for word, clue in CLUES if word == "mind"]
    turns = [clue for _, word, clue in shown if word == "mind"]
    assert len(written) > 1
    assert turns[: 2 * len(written)] == written + written


def test_no_clue_returns_within_180_days(shown):
    last_shown, too_soon = {}, []
    for day, word, clue in shown:
        if clue in last_shown and day - last_shown[clue] <= DAYS_BEFORE_A_CLUE_RETURNS:
            too_soon.append((day, word))
        last_shown[clue] = day
    assert too_soon == []


@pytest.mark.parametrize(("table", "longest"), [(CLUES, 52), (FINALES, 70)], ids=["rungs", "finales"])
def test_a_clue_is_short_enough_for_a_phone(table, longest):
    assert [row for row in table if not 0 < len(row[-1]) <= longest] == []


def test_no_clue_has_stray_spaces():
    assert [clue for *_, clue in CLUES + FINALES if clue != " ".join(clue.split())] == []


def test_no_clue_holds_an_answer_or_its_stem():
    assert [(word, clue) for *words, clue in CLUES + FINALES for word in words if gives_away(clue, word)] == []


def test_no_clue_names_another_word_of_its_days_ladder(shown):
    assert [(day, clue) for day, _, clue in shown if set(words_in(clue.lower())) & set(LADDERS[day])] == []


def test_no_clue_is_the_plain_clue_that_the_first_hint_gives():
    assert [word for word, clue in CLUES if words_in(clue.lower()) == words_in(bundled.clue(word).lower())] == []


def test_no_clue_stands_twice():
    uses = Counter(tuple(words_in(clue.lower())) for *_, clue in CLUES + FINALES)
    assert [" ".join(words) for words, times in uses.items() if times > 1] == []


def test_no_clue_has_a_word_that_may_offend():
    offensive = {word for word, label in bundled.labelled(ENGLISH).items() if label == "offensive"}
    assert [clue for *_, clue in CLUES + FINALES if offensive.intersection(words_in(clue.lower()))] == []


def test_each_pair_of_ends_gets_its_own_finale():
    assert [[first, last, daily_clues.finale(first, last)] for first, last, _ in FINALES] == FINALES


@pytest.mark.parametrize("ends", [("pool", "tide"), ("tide", "poo"), ("tide", "")])
def test_other_ends_have_no_finale(ends):
    assert daily_clues.finale(*ends) is None


@pytest.mark.parametrize("number", [-1, 0, len(LADDERS) + 1])
def test_a_day_outside_the_table_has_no_clues(number):
    assert daily_clues.rung_clues(number) == ()
