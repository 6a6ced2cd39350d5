from random import Random

import pytest

from bot import bundled
from bot.words.graph import Graph, word_array
from bot.words.puzzles import Difficulty, Puzzles
from bot.words.search import search


@pytest.mark.parametrize(
    ("length", "difficulty"), [(3, "easy"), (4, "medium"), (4, "hard"), (5, "medium"), (5, "expert"), (6, "hard")]
)
def test_random_puzzles_are_good_ones(length, difficulty):
    marking = bundled.marking(length)
    graph, rng = Graph(bundled.words(length), marking), Random(1)
    puzzles = Puzzles(graph)
    picks = [puzzles.pick(rng, Difficulty(difficulty)) for _ in range(20)]
    for puzzle in picks:
        everyday = search(graph, puzzle.start, puzzle.end, everyday=True)
        assert search(graph, puzzle.start, puzzle.end).steps == everyday.steps == puzzle.par
        assert puzzle.par in Difficulty(difficulty).pars
        assert everyday.count() >= 2
        assert all(word in marking.everyday and word not in marking.inflected for word in (puzzle.start, puzzle.end))
        assert sum(word in marking.everyday for word in graph.neighbours(puzzle.end)) >= 3
    assert len(set(picks)) > 15
    assert puzzles.pick(Random(1), Difficulty(difficulty)) == picks[0]


def test_a_small_list_gets_as_near_as_it_can():
    puzzles = Puzzles(Graph(word_array(["cold", "cord", "card", "envy"], 4)))
    assert (puzzles.pick(Random(1), Difficulty.HARD).par, puzzles.plentiful) == (2, [])
    assert puzzles.pick_for(Random(1), Difficulty.EASY, "card", is_target=True).start == "cold"
    assert puzzles.pick_for(Random(1), Difficulty.EASY, "envy", is_target=True) is None
    assert Puzzles(Graph(word_array(["cold", "envy"], 4))).pick(Random(1), Difficulty.EASY) is None


def test_in_a_foreign_list_only_sensitive_words_are_rare():
    graph = Graph(word_array(["wold", "kalt", "smut"], 4), bundled.marking(4))
    assert (graph.english, graph.rare_among(["wold", "kalt", "smut"])) == (False, ("smut",))
    assert Graph(bundled.words(4)[50:], bundled.marking(4)).rare_among(["wold", "warm"]) == ("wold",)
