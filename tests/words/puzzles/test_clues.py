import pytest

from bot import bundled
from bot.api import Dictionary
from bot.sources import ThemeWords, clue_book, source_of
from bot.words.puzzles.clues import ClueBook, blanked, clue_order
from bot.words.puzzles.fairness import Difficulty
from tests.words.oracle import graph_of


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cord", "A CORD, or two cords.", "A ___, or two ___."),
        ("baked", "Made by baking", "Made by ___"),
        ("ball", "Used in football", "Used in football"),
        ("león", "El leon ruge", "El ___ ruge"),
        ("maß", "Das MASS ist voll", "Das ___ ist voll"),
        ("पानी", "ठंडा पानी", "ठंडा ___"),
        ("art", "A big party", "A big party"),
    ],
)
def test_a_clue_never_shows_its_word(word, clue, shown):
    assert blanked(clue, word) == shown


def test_the_clues_of_a_list_and_of_a_theme_are_blanked_and_the_theme_comes_first():
    own = {"cold": "A cold feeling", "cord": "Thin rope", "card": "Card!"}
    source = source_of(
        graph_of("cold cord card"), ClueBook((own,)), ThemeWords({"cord": "Cords tie things", "cold": ""})
    )
    assert list(map(source.clue, own)) == ["A ___ feeling", "___ tie things", None]


def test_a_gloss_is_never_a_clue():
    meaning = Dictionary.bundled().define("adze")
    assert meaning.clue is None
    assert "tool" in meaning.gloss


def test_only_an_english_list_gets_morphs_clues():
    clues = [clue_book(language, range(4, 5)).get("gift") for language in ("en", "it", None)]
    assert clues == [bundled.clue("gift"), None, None]


def test_a_clued_ladder_has_no_clue_for_its_first_word():
    ladder = ClueBook(({"cold": "Chilly", "card": "Ace"},)).ladder(("cold", "cord", "card"))
    assert ladder.clues == ("", "", "Ace")
    assert ladder.unclued == 1


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_hard_and_expert_shuffle_the_clues(difficulty):
    rungs = list(range(1, 9))
    order = clue_order(rungs, difficulty, 1)
    assert sorted(order) == rungs
    assert (order != rungs) == (difficulty in ("hard", "expert"))
