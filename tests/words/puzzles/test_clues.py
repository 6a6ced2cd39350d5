import pytest

from bot import bundled
from bot.sources import english_clue, source_of
from bot.words.graph.index import Graph
from bot.words.puzzles.clues import blanked, clue_order, clued
from bot.words.puzzles.fairness import Difficulty, Puzzle
from tests.words.oracle import graph_of


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cord", "A CORD, or two cords.", "A ___, or two ___."),
        ("baked", "Made by baking", "Made by ___"),
        ("ball", "Used in football", "Used in ___"),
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
    source = source_of(graph_of("cold cord card"), own.get, {"cord": "Cords tie things", "cold": ""})
    assert list(map(source.clue, own)) == ["A ___ feeling", "___ tie things", None]


def test_a_gloss_that_gives_its_word_away_is_no_clue():
    rare = (word for word in bundled.lexicon(6).words.tolist()[:1500] if not bundled.clue(word))
    glosses = {word: found.gloss.lower() for word in rare if (found := bundled.define(word))}
    telling = {word for word, gloss in glosses.items() if word in gloss}
    assert telling
    assert not any(map(english_clue, telling))
    assert any(map(english_clue, glosses))


def test_only_an_english_list_gets_morphs_clues():
    assert source_of(Graph(bundled.lexicon(4))).clue("gift") == bundled.clue("gift") is not None
    assert source_of(graph_of("gift gilt")).clue("gift") is None


def test_a_clued_ladder_has_no_clue_for_its_first_word():
    ladder = clued(graph_of("cold cord card"), Puzzle("cold", "card", 2), {"cold": "Chilly", "card": "Ace"}.get)
    assert (ladder.route, ladder.clues, ladder.unclued) == (("cold", "cord", "card"), ("", "", "Ace"), 1)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_hard_and_expert_shuffle_the_clues(difficulty):
    rungs = list(range(1, 9))
    order = clue_order(rungs, difficulty, 1)
    assert (sorted(order), order != rungs) == (rungs, difficulty in ("hard", "expert"))
