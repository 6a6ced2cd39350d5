"""The engine against NetworkX, on small dense vocabularies."""

from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import links
from bot.words.compass import Compass
from bot.words.graph import Graph, word_array
from bot.words.limits import BadList
from bot.words.marking import Marking
from bot.words.search import search, solve
from bot.words.trace import breadth_first


@st.composite
def cases(draw):
    length = draw(st.integers(2, 4))
    words = sorted(draw(st.sets(st.text("abßя", min_size=length, max_size=length), min_size=1, max_size=60)))
    pick = st.sampled_from(words)
    return words, draw(st.sets(pick)), draw(pick), draw(pick)


def graph_of(words, rare=()):
    nothing = word_array([], len(words[0]))
    return Graph(word_array(words, len(words[0])), Marking(nothing, nothing, nothing, word_array(rare, len(words[0]))))


def oracle(words):
    graph = nx.Graph(pair for pair in combinations(words, 2) if sum(a != b for a, b in zip(*pair, strict=True)) == 1)
    graph.add_nodes_from(words)
    return graph


def every_shortest(reference, start, end):
    return (
        sorted(map(tuple, nx.all_shortest_paths(reference, start, end))) if nx.has_path(reference, start, end) else []
    )


@given(cases())
def test_links_and_groups(case):
    graph, reference = graph_of(case[0]), oracle(case[0])
    assert {word: list(graph.neighbours(word)) for word in case[0]} == {w: sorted(reference[w]) for w in reference}
    assert sorted(graph.group_sizes()) == sorted(map(len, nx.connected_components(reference)))


@given(cases(), st.booleans())
def test_search_and_compass_agree_with_networkx(case, everyday):
    words, rare, start, end = case
    graph = graph_of(words, rare)
    expected = every_shortest(oracle(set(words) - (rare - {start, end} if everyday else set())), start, end)
    best = min(expected, key=lambda ladder: len(rare.intersection(ladder)), default=None)
    found = search(graph, start, end, everyday=everyday)
    assert (list(found), found.count(), found.best()) == (expected, len(expected), best) if found else not expected
    assert Compass(graph, end, everyday=everyday).ladder(start) == best


@given(cases())
def test_the_trace_finds_the_first_shortest_ladder(case):
    words, _, start, end = case
    queue, ladder = breadth_first(graph_of(words), start, end)
    assert tuple(rung.word for rung in ladder) == min(every_shortest(oracle(words), start, end), default=())
    assert all(queue[rung.position] == rung for rung in ladder)


@given(cases())
def test_amending_is_like_building_afresh(case):
    words, removed, *_ = case
    amended = graph_of(words[::2]).amended(added=set(words[1::2]) - removed, removed=removed)
    reference = oracle(set(words) - removed)
    assert (amended.words.tolist(), amended.links) == (sorted(reference), reference.number_of_edges())


def test_colliding_hashes_make_no_false_links(monkeypatch):
    monkeypatch.setattr(links, "_weight", lambda place: 0)
    graph = graph_of(["aa", "ab", "bb", "cd"])
    assert [graph.neighbours(word) for word in ("aa", "ab", "cd")] == [("ab",), ("aa", "bb"), ()]


def test_a_graph_too_big_for_tuples_gives_the_same_ladders(monkeypatch):
    monkeypatch.setattr("bot.words.graph._MOST_TUPLE_BYTES", 0)
    assert list(search(graph_of(["aa", "ab", "ba", "bb"]), "aa", "bb")) == [("aa", "ab", "bb"), ("aa", "ba", "bb")]


def test_too_many_links_are_refused(monkeypatch):
    monkeypatch.setattr("bot.words.limits.MAX_LINKS", 2)
    with pytest.raises(BadList, match="2-letter words have more than 2 links"):
        graph_of(["aa", "ab", "ac"])


def test_an_everyday_ladder_follows_one_with_rare_words():
    solution = solve(graph_of(["aa", "ab", "bb", "ca", "cc", "bc"], rare=["ab"]), "aa", "bb")
    assert (solution.ladder, solution.rare) == (("aa", "ab", "bb"), ("ab",))
    assert solution.everyday == ("aa", "ca", "cc", "bc", "bb")


def test_an_empty_graph_has_no_ladders():
    graph = Graph(np.array([], "U4"))
    assert (search(graph, "cold", "warm"), Compass(graph, "warm").steps("cold")) == (None, None)
