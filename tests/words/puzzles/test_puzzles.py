from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.api import Dictionary
from bot.words.graph.search import search
from bot.words.moves import free_rules
from bot.words.puzzles.fairness import Difficulty, Puzzles
from bot.words.tags import Tag
from tests.words.oracle import IS_MOVE, cases, every_shortest, graph_of, network, steps

english = cache(Dictionary.bundled)


@pytest.mark.parametrize(
    ("length", "difficulty"), [(3, "easy"), (4, "medium"), (4, "hard"), (5, "medium"), (5, "expert"), (6, "hard")]
)
def test_random_puzzles_are_good_ones(length, difficulty):
    graph, rng = english().source(length).graph, Random(1)
    puzzles = Puzzles(graph, length)
    picks = [puzzles.pick(rng, Difficulty(difficulty)) for _ in range(20)]
    for puzzle in picks:
        everyday = search(graph, puzzle.start, puzzle.end, everyday=True)
        assert search(graph, puzzle.start, puzzle.end).steps == everyday.steps == puzzle.par
        assert puzzle.par in Difficulty(difficulty).pars
        assert not any(graph.has(word, Tag.RARE | Tag.DULL | Tag.UNFIT) for word in (puzzle.start, puzzle.end))
    assert sum(search(graph, each.start, each.end, everyday=True).count() >= 2 for each in picks) >= 15
    assert sum(sum(not graph.has(word, Tag.RARE) for word in graph.neighbours(each.end)) >= 3 for each in picks) >= 15
    assert len(set(picks)) > 15
    assert puzzles.pick(Random(1), Difficulty(difficulty)) == picks[0]


@pytest.mark.parametrize("rules", ["flex", "anagram"])
@pytest.mark.parametrize(("length", "difficulty"), [(3, "easy"), (4, "medium"), (5, "hard")])
def test_an_english_puzzle_is_fair_and_needs_its_rule(rules, length, difficulty):
    source, rng = english().source(length, rules), Random(1)
    for puzzle in (source.pick(rng, length, Difficulty(difficulty), {}) for _ in range(8)):
        ladder = search(source.graph, puzzle.start, puzzle.end).best()
        classic = search(english().source(length).graph, puzzle.start, puzzle.end)
        assert len(puzzle.start) == length
        assert len(ladder) - 1 == puzzle.par
        assert source.graph.rare_among(ladder) == ()
        assert all(IS_MOVE[rules](*move) for move in pairwise(ladder))
        assert puzzle.par in Difficulty(difficulty).pars
        assert classic is None or classic.steps > puzzle.par


@pytest.mark.parametrize("rules", free_rules())
@settings(max_examples=40)
@given(data=st.data())
def test_a_puzzle_from_any_list_is_fair_and_needs_its_rule(rules, data):
    case = data.draw(cases(rules))
    reference, classic = case.reference(), network(case.words, "classic")

    def is_fair(start, end):
        ladders = every_shortest(reference, start, end)
        plain = any(all(case.kinds[word] == "everyday" for word in ladder) for ladder in ladders)
        return start != end and plain and (rules == "classic" or steps(classic, start, end) != len(ladders[0]) - 1)

    if puzzle := Puzzles(case.graph, len(case.start)).pick(Random(1), Difficulty.MEDIUM):
        assert is_fair(puzzle.start, puzzle.end)
        assert len(puzzle.start) == len(case.start)
        assert puzzle.par == steps(reference, puzzle.start, puzzle.end)
    else:
        assert not any(is_fair(case.start, word) for word in case.words)


def test_about_half_the_puzzles_are_related_pairs_and_none_comes_twice():
    source, rng, seen = english().source(4), Random(1), Counter()
    for _ in range(60):
        puzzle = source.pick(rng, 4, Difficulty.MEDIUM, seen)
        seen.update({(puzzle.start, puzzle.end)} & set(source.pairs))
    assert 20 <= seen.total() <= 40
    assert max(seen.values()) == 1


def test_a_small_list_gets_as_near_as_it_can():
    puzzles = Puzzles(graph_of("cold cord card envy"), 4)
    assert puzzles.pick(Random(1), Difficulty.HARD).par == 2
    assert puzzles.plentiful == []
    assert puzzles.pick_for(Random(1), Difficulty.EASY, "card", is_target=True).start == "cold"
    assert puzzles.pick_for(Random(1), Difficulty.EASY, "envy", is_target=True) is None
    assert Puzzles(graph_of("cold envy"), 4).pick(Random(1), Difficulty.EASY) is None


def test_in_a_chosen_list_only_sensitive_words_are_rare():
    assert Dictionary.from_words(["wold", "kalt", "smut"]).source(4).graph.rare_among(["wold", "kalt", "smut"]) == (
        "smut",
    )
    assert english().source(4).graph.rare_among(["wold", "warm"]) == ("wold",)


def test_a_random_start_has_the_length_asked_for_whatever_the_ends():
    puzzles = english().source(3, "flex").puzzles(3)
    starts = [puzzles.pick_for(Random(seed), Difficulty.MEDIUM, "horse", is_target=True).start for seed in range(5)]
    assert set(map(len, starts)) == {3}
