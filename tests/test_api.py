"""These tests cover `bot.api`, beyond the examples in docs/python.md."""

import subprocess
import sys
from itertools import islice, product
from math import factorial
from pathlib import Path

import pytest

from bot.api import Dictionary, Refusal

FIVE = ["cold", "cord", "card", "ward", "warm"]


def test_it_imports_neither_discord_nor_sqlite():
    code = """
import sys
from bot.api import Dictionary
words = Dictionary.from_file("tests/cases/plain.txt").with_theme("animals")
words.solve("cold", "warm"), words.puzzle(4), words.hardest(), words.define("cold"), words.clued_ladders(1, 3)
print({"discord", "sqlite3", "_sqlite3", "aiosqlite"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=Path(__file__).parents[1]) == "set()\n"


def test_words_come_from_any_iterable_or_file():
    Path("words.txt").write_text("\n".join(FIVE))
    for words in (Dictionary.from_words(word.upper() for word in FIVE * 2), Dictionary.from_file("words.txt")):
        assert list(words) == sorted(FIVE)
        assert len(words) == 5
        assert words.only_length == 4
        assert [text in words for text in ("Cold", "bold", "cat", "", "x" * 99, "c0ld")] == [True] + [False] * 5


def test_a_word_is_never_taken_for_a_heading():
    assert list(Dictionary.from_words(["word", "ward", "cord"])) == ["cord", "ward", "word"]


def test_a_theme_adds_its_words_and_leaves_the_original_alone():
    words = Dictionary.from_words(FIVE)
    themed = words.with_theme(Dictionary.from_words(["bold", "cold", "cat"]))
    assert sorted(themed) == sorted([*FIVE, "bold", "cat"])
    assert len(themed) == 7
    assert "cat" in themed
    assert themed.neighbours("cold") == ("bold", "cord")
    assert words.neighbours("cold") == ("cord",)


def test_ladders_are_counted_without_being_made_and_made_one_at_a_time():
    cube, ends = Dictionary.from_words(map("".join, product("ab", repeat=12))), ("a" * 12, "b" * 12)
    assert cube.solve(*ends).count == factorial(12)
    first, second = islice(cube.ladders(*ends), 2)
    assert first < second


def test_ends_outside_the_list_and_avoided_words_are_for_that_call_only():
    words = Dictionary.from_words(FIVE)
    assert words.solve("bold", "worm").steps == 6
    assert words.solve("cold", "warm", avoid=["card"]) is None
    assert list(words.ladders("cold", "envy")) == []
    assert words.solve("cold", "warm").steps == 4
    assert "bold" not in words


def test_a_check_is_false_at_its_first_bad_step():
    words = Dictionary.from_words(FIVE)
    good, bad = words.check(["cold", "cord", "cold", "cord", "card"]), words.check(["cold", "card", "xard"])
    assert good
    assert good.steps == 4
    assert good.par == 2
    assert not bad
    assert bad.bad_step == 1
    assert bad.par is None


def test_the_puzzles_of_a_small_list_run_out():
    puzzles = list(Dictionary.from_words(FIVE).puzzles(difficulty="easy", seed=1))
    assert sorted(sorted([each.start, each.end]) for each in puzzles) == [
        ["cold", "ward"],
        ["cold", "warm"],
        ["cord", "warm"],
    ]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda words: words.solve("cold", "hot"), "same length"),
        (lambda words: words.solve("", "warm"), "not a word"),
        (lambda words: words.solve("cold", "warm", rules="wild"), "classic, flex, anagram"),
        (lambda words: words.ladders("cold", "warm", avoid=["warm"]), "avoid"),
        (lambda words: words.neighbours("caterpillar", rules="flex"), "2 to 9"),
        (lambda words: words.check([]), "two words"),
        (lambda words: words.puzzles(difficulty="cruel"), "easy, medium"),
        (lambda words: words.puzzle(5), "no puzzles"),
        (lambda words: words.hardest(99), "2 to 32"),
        (lambda words: words.clued_ladders(31), "1 to 30"),
        (lambda words: words.with_theme("dinosaurs"), "animals"),
        (lambda words: words.from_words(["cold", "ice cream"]), "ice cream"),
        (lambda words: words.from_words([]), "no words"),
    ],
)
def test_bad_input_is_refused_at_once_with_a_reason(call, said):
    with pytest.raises(Refusal, match=said):
        call(Dictionary.from_words(FIVE))


@pytest.mark.parametrize("theme", ["music", "animals"])
def test_a_theme_keeps_to_the_difficulty_where_it_can(theme):
    words = Dictionary.bundled().with_theme(theme)
    assert {len(ladder.route) - 1 for ladder in words.clued_ladders(4, difficulty="easy", seed=1)} <= {3, 4}
    assert sum(puzzle.par in (3, 4) for puzzle in islice(words.puzzles(difficulty="easy", seed=1), 10)) >= 9


def test_a_small_theme_keeps_its_ends_even_if_they_do_not_need_the_rule():
    words = Dictionary.bundled().with_theme(Dictionary.from_words(["cat", "dog"]))
    puzzle = words.puzzle(rules="flex", seed=1)
    assert {puzzle.start, puzzle.end} == {"cat", "dog"}


@pytest.mark.parametrize("name", ["en", "English", "en-GB"])
def test_english_is_the_bundled_list_by_any_name(name):
    assert Dictionary.for_language(name).define("bear") == Dictionary.bundled().define("bear")
