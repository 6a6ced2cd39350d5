"""These tests hold the data that only worksheets use to the rules of the other clues."""

from random import Random

import pytest

from bot import bundled
from bot.api import Dictionary
from bot.words.ages import excluded_tags
from bot.words.moves import PARTS
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.ladder_text import words_in
from bot.words.puzzles.source import Limits
from tests.test_bundled import gives_away


def test_the_clues_of_long_words_are_short_and_do_not_hold_their_words():
    clues = bundled.clues("en", range(13, 33))
    assert len(clues) > 100
    assert [word for word, clue in clues.items() if len(clue) > 60 or gives_away(clue, word)] == []


def test_the_clue_of_a_name_or_contraction_does_not_hold_it():
    names = bundled.names_and_contractions()
    assert len({name.clue for name in names.values()}) == len(names)
    assert [word for word, name in names.items() if word in words_in(name.clue.lower())] == []


def test_a_subjects_clues_are_short_and_suit_british_and_american_lists():
    one_variety = {*bundled.british_spellings(), *bundled.american_spellings()}
    for clues in bundled.subjects():
        assert [word for word, clue in clues.items() if not 0 < len(clue) <= 60 or gives_away(clue, word)] == []
        assert [clue for clue in clues.values() if one_variety.intersection(words_in(clue.lower()))] == []


@pytest.mark.parametrize(
    ("language", "known", "not_a_noun"),
    [
        ("de", {"hund": "der", "katze": "die", "mädchen": "das"}, "schnell"),
        ("es", {"agua": "el", "mano": "la", "día": "el", "tijeras": "las"}, "rápido"),
        ("fr", {"musée": "le", "main": "la", "eau": "l'", "hibou": "le", "lunettes": "les"}, "vite"),
        ("pt", {"mapa": "o", "mão": "a", "óculos": "os"}, "ontem"),
    ],
)
def test_a_vocabularys_nouns_have_their_articles(language, known, not_a_noun):
    articles = bundled.articles(language)
    assert {word: articles[word] for word in known} == known
    assert not_a_noun in bundled.vocabulary(language).keys() - articles.keys()


def test_no_spelling_is_both_british_only_and_american_only():
    assert bundled.british_spellings().keys().isdisjoint(bundled.american_spellings())
    assert bundled.british_spellings()["tyre"] == "tire"
    assert "tire" not in bundled.american_spellings()


def test_over_a_third_of_a_practising_climbs_answers_are_from_the_list():
    listed = ["rain", "because", "friend", "sheep", "night", "people", "water", "school", "happy", "boat"]
    source = Dictionary.bundled().with_theme(Dictionary.from_words(listed)).practice_source(PARTS, excluded_tags(7))
    for seed in range(12):
        limits = Limits(excluded_tags(7), frozenset(listed[: seed % 9]), practising=True)
        ladder = source.pick_clued(Random(seed), 4, Difficulty.MEDIUM, {}, limits)
        assert 3 * len(set(ladder.route[1:]) & set(listed)) > ladder.steps
        assert {bundled.age(word) for word in ladder.route} == {7}
