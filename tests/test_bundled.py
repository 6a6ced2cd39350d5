import hashlib
import re
from functools import cache
from importlib.resources import files
from itertools import combinations
from random import Random

import pytest

from bot import bundled
from bot.api import Dictionary
from bot.messages import ENGLISH
from bot.wordlists.report import bundled_report
from bot.words.ages import BANDS, excluded_tags
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.via import solve
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.ladder_text import words_in
from bot.words.spelling import is_word
from bot.words.tags import Tag

ENDINGS = ("", "s", "es", "d", "ed", "ing", "r", "er", "est", "y", "ly")


@cache
def graph(length):
    return Graph(bundled.lexicon(length))


def everyday(length):
    return graph(length).words[~graph(length).rare].tolist()


def lines(name):
    return files("data").joinpath(name).read_text("utf-8").splitlines()


def clues(length):
    return [line.split("\t") for line in lines(f"clues/{length:02}.tsv")]


def stems(word):
    cut = {word.removesuffix(ending) for ending in ENDINGS}
    return {stem for stem in cut if len(stem) > 2}


def gives_away(clue, word):
    found = bundled.define(word)
    own = stems(word) | {found.base if found else word}
    return any(own & stems(piece) or (len(word) > 3 and word in piece) for piece in re.findall("[a-z]+", clue.lower()))


def test_the_words_are_sorted_clean_and_as_the_report_says():
    by_length = bundled.words_by_length()
    for length, words in by_length.items():
        listed = words.tolist()
        assert listed == sorted(set(listed))
        assert all(is_word(word) and len(word) == length for word in listed)
        assert set(bundled.offensive(ENGLISH, length).tolist()).isdisjoint(listed)
    assert {row.length: row.words for row in bundled_report().lengths} == {n: len(own) for n, own in by_length.items()}


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_words_were_rebuilt_after_the_last_sensitive_one_was_listed(length):
    rows = (line.partition(" ") for line in lines(f"words/{length:02}.txt"))
    assert [word for word, _, mark in rows if mark in ("common", "everyday", "inflected")] == everyday(length)


@pytest.mark.parametrize(
    ("word", "tags"),
    [
        ("cold", Tag(0)),
        ("cats", Tag.DULL),
        ("abet", Tag.DULL),
        ("adze", Tag.RARE),
        ("adaw", Tag.RARE | Tag.UNDEFINED),
        ("kill", Tag.UNFIT),
        ("cock", Tag.RARE | Tag.SENSITIVE),
    ],
)
def test_marks_become_tags(word, tags):
    assert graph(4).lexicon.tags[graph(4).node(word)] & ~(BANDS[None] | Tag.NOT_FOR_CHILDREN) == tags


@pytest.mark.parametrize(("start", "end", "word"), [("black", "white", "shite"), ("head", "tail", "heil")])
def test_famous_pairs_avoid_the_offensive_short_cut(start, end, word):
    assert word in solve(graph(len(word)).amended(added=[word]), start, end).ladder
    assert word not in solve(graph(len(word)), start, end).ladder


@pytest.mark.parametrize("word", ["shite", "heil", "heils", "minge", "wank", "hore", "pervs", "whoring"])
def test_no_ladder_between_its_neighbours_shows_an_offensive_word(word):
    words = graph(len(word))
    pairs = list(combinations(words.amended(added=[word]).neighbours(word), 2))
    assert pairs
    for start, end in pairs:
        found = solve(words, start, end)
        assert not found or word not in found.ladder


@pytest.mark.parametrize("word", ["cock", "chink", "prick", "poofy", "queer", "mongol"])
def test_a_word_with_an_innocent_sense_is_accepted_but_sensitive(word):
    assert graph(len(word)).has(word, Tag.SENSITIVE)


@pytest.mark.parametrize(
    ("word", "base", "part"), [("are", "be", "being"), ("cats", "cat", "feline"), ("taco", "", "tortilla")]
)
def test_definitions(word, base, part):
    assert bundled.define(word).base == base
    assert part in bundled.define(word).gloss


@pytest.mark.parametrize("word", ["his", "at", "xold", "x" * 32])
def test_no_false_definitions(word):
    assert bundled.define(word) is None


@pytest.mark.parametrize("length", range(2, 13))
def test_every_everyday_word_has_an_age_or_is_marked_as_having_none(length):
    ages = dict(line.split("\t") for line in lines(f"ages/{length:02}.tsv"))
    assert list(ages) == sorted(ages)
    assert set(everyday(length)) - set(ages) == set()
    assert set(ages.values()) <= {"7", "9", "12", "18", "none"}


def test_ages_go_by_who_knows_a_word_and_not_by_its_frequency():
    assert bundled.age("puppy") == 7
    assert bundled.age("tax") > 7
    assert bundled.age("wive") is None
    assert bundled.age("hales") is None


@pytest.mark.parametrize("word", ["tech", "admin", "vlog", "noob", "merch", "outro", "cyber", "unmute", "gifs", "woot"])
def test_todays_words_are_accepted(word):
    assert word in graph(len(word))


@pytest.mark.parametrize("word", ["cocking", "teat", "teats", "testes", "booby"])
def test_what_raises_a_snigger_is_not_for_children_in_any_form(word):
    assert graph(len(word)).has(word, Tag.NOT_FOR_CHILDREN | Tag.SENSITIVE)


@pytest.mark.parametrize("length", range(2, 13))
def test_every_word_that_may_be_a_rung_has_one_short_clue_of_its_own(length):
    rows, words = clues(length), graph(length)
    excluded = excluded_tags(None if length <= 6 else 12) | (Tag.DULL if length > 6 else Tag(0))
    assert set(words.words[~words.lexicon.having(excluded)].tolist()) - {word for word, _ in rows} == set()
    assert [word for word, clue in rows if not 0 < len(clue) <= 60 or bundled.clue(word) != clue] == []
    assert len({clue for _, clue in rows}) == len(rows)


@pytest.mark.parametrize("length", range(2, 13))
def test_no_clue_holds_its_word_or_stem(length):
    assert gives_away("Made by baking", "baked")
    assert [(word, clue) for word, clue in clues(length) if gives_away(clue, word)] == []


@pytest.mark.parametrize("language", [ENGLISH, *bundled.clued_languages()])
def test_the_clue_of_a_childs_word_has_no_word_that_may_offend(language):
    unfit = {word for word, label in bundled.labelled(language).items() if label == "offensive"}
    written = bundled.clues(language, range(2, 13))
    assert [word for word in written if unfit.intersection(words_in(written[word].lower()))] == []


@pytest.mark.parametrize("language", bundled.clued_languages())
def test_a_vocabulary_keeps_the_rules_of_the_english_clues(language):
    entries = bundled.vocabulary(language)
    assert len(entries) == len(lines(f"languages/{language}/words.tsv")) >= 1000
    assert len({entry.clue for entry in entries.values()}) == len(entries)
    for word, (age, clue, meaning) in entries.items():
        assert is_word(word), word
        assert 3 <= len(word) <= 8, word
        assert age in BANDS, word
        assert 0 < len(clue) <= 60, word
        assert 0 < len(meaning) <= 60, word
        assert word not in words_in(clue.lower()) + words_in(meaning.lower())
    assert entries.keys().isdisjoint(bundled.labelled(language))


@pytest.mark.parametrize("language", bundled.clued_languages())
def test_each_language_has_every_theme_in_its_own_words(language):
    for name in bundled.theme_names():
        theme = bundled.theme(name, language)
        assert len(theme) >= 20
        assert theme.keys() - bundled.vocabulary(language).keys() == set()


def test_there_are_enough_fair_pairs():
    pairs = bundled.pairs()
    assert len(set(map(frozenset, pairs))) == len(pairs)
    sources = {length: Dictionary.bundled().source(length) for length in {len(start) for start, _ in pairs}}
    assert sum(sources[len(pair[0])]._fair_par(pair) >= 2 for pair in pairs) >= 400


def test_there_are_at_least_six_themes():
    assert len(bundled.theme_names()) >= 6


@pytest.mark.parametrize("name", bundled.theme_names())
def test_a_theme_gives_puzzles_and_a_whole_clue_for_each_word(name):
    theme = bundled.theme(name)
    for length in (3, 4, 5):
        source = Dictionary.bundled().with_theme(name).source(length)
        puzzle = source.pick(Random(0), length, Difficulty.EASY, {})
        assert puzzle.start in theme
        assert search(source.graph, puzzle.start, puzzle.end, everyday=True).steps == puzzle.par
        fitting = {word: own or bundled.clue(word) for word, own in theme.items() if len(word) == length}
        assert {word: source.clue(word) for word in fitting} == fitting


def test_the_generated_dailies_never_change():
    ten_years = files("data").joinpath("daily.txt").read_bytes().splitlines()[:3652]
    assert (
        hashlib.sha256(b"\n".join(ten_years)).hexdigest()
        == "1ca5b2684a688a7a2e52b2c95e21e578a68a241a98e883a74fcda12d3f13d0c8"
    )


def test_no_generated_daily_comes_twice():
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in bundled.dailies()}) == len(bundled.dailies())


def test_a_generated_daily_has_its_listed_par_in_everyday_words():
    for puzzle in bundled.dailies():
        plain = search(graph(4), puzzle.start, puzzle.end, everyday=True)
        assert plain.steps == puzzle.par, puzzle
        assert 4 <= puzzle.par <= 6, puzzle
        assert plain.count() >= 2, puzzle


def test_only_a_word_that_the_recipe_adds_beats_the_listed_par_of_a_generated_daily():
    without_additions = graph(4).amended(removed=lines("recipe/add-accepted.txt"))
    for puzzle in bundled.dailies():
        assert search(without_additions, puzzle.start, puzzle.end).steps == puzzle.par, puzzle
        assert search(graph(4), puzzle.start, puzzle.end).steps >= puzzle.par - 1, puzzle
