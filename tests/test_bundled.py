import hashlib
from importlib.resources import files

import pytest

from bot import bundled
from bot.store.lists import decode_report
from bot.words.graph import Graph
from bot.words.search import search
from bot.words.spelling import is_word


def test_the_words_are_sorted_clean_and_as_the_report_says():
    by_length = bundled.wordlist().words
    for length, words in by_length.items():
        listed = words.tolist()
        assert listed == sorted(set(listed))
        assert all(is_word(word) and len(word) == length for word in listed)
        assert set(bundled.marking(length).offensive.tolist()).isdisjoint(listed)
        assert set(bundled.marking(length).avoided.tolist()).isdisjoint(bundled.marking(length).everyday.tolist())
    report = decode_report(bundled.report_json())
    assert {row.length: row.words for row in report.lengths} == {n: len(words) for n, words in by_length.items()}


@pytest.mark.parametrize(
    ("word", "base", "part"), [("are", "be", "being"), ("cats", "cat", "feline"), ("taco", "", "tortilla")]
)
def test_definitions(word, base, part):
    assert bundled.define(word).base == base
    assert part in bundled.define(word).gloss


@pytest.mark.parametrize("word", ["his", "at", "xold", "x" * 32])
def test_no_false_definitions(word):
    assert bundled.define(word) is None


def test_published_dailies_never_change():
    ten_years = files("data").joinpath("daily.txt").read_bytes().splitlines()[:3652]
    assert (
        hashlib.sha256(b"\n".join(ten_years)).hexdigest()
        == "1ca5b2684a688a7a2e52b2c95e21e578a68a241a98e883a74fcda12d3f13d0c8"
    )


def test_every_daily_has_its_par_in_the_bundled_list():
    graph = Graph(bundled.words(4), bundled.marking(4))
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in bundled.dailies()}) >= 3652
    for puzzle in bundled.dailies():
        everyday = search(graph, puzzle.start, puzzle.end, everyday=True)
        assert 4 <= puzzle.par == everyday.steps == search(graph, puzzle.start, puzzle.end).steps <= 6
        assert everyday.count() >= 2
