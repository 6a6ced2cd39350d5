"""These tests hold the engine to NetworkX's answers, under every move rule."""

from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.words.graph import links
from bot.words.graph.distances import Distances
from bot.words.graph.farthest import farthest
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.trace import breadth_first
from bot.words.graph.via import ladders_via, solve
from bot.words.limits import TooManyLinks
from bot.words.moves import free_rules
from bot.words.tags import Lexicon
from tests.words.oracle import IS_MOVE, cases, every_shortest, graph_of, network, steps


def under_every_rule(test):
    return pytest.mark.parametrize("rules", free_rules())(settings(max_examples=40)(given(data=st.data())(test)))


def neighbours(graph):
    return {word: list(graph.neighbours(word)) for word in graph.words.tolist()}


def adjacency(reference):
    return {word: sorted(reference[word]) for word in reference}


@under_every_rule
def test_words_are_linked_just_where_a_move_joins_them(rules, data):
    case = data.draw(cases(rules))
    graph, reference = case.graph, case.reference()
    assert neighbours(graph) == adjacency(reference)
    assert graph.link_count == reference.number_of_edges()
    assert sorted(graph.group_sizes()) == sorted(map(len, nx.connected_components(reference)))


@pytest.mark.parametrize("rules", free_rules())
def test_a_typed_move_is_judged_as_the_links_are_made(rules):
    words = ["".join(letters) for length in (2, 3, 4) for letters in product("abß", repeat=length)]
    pairs = list(product(words, repeat=2))
    assert [pair for pair in pairs if free_rules()[rules].edit(*pair)] == [
        pair for pair in pairs if IS_MOVE[rules](*pair)
    ]


@under_every_rule
def test_every_shortest_ladder_is_found_and_counted_and_the_plainest_is_shown(rules, data):
    case = data.draw(cases(rules))
    for everyday in (False, True):
        expected = every_shortest(case.reference(everyday), case.start, case.end)
        found = search(case.graph, case.start, case.end, everyday=everyday)
        assert list(found or ()) == expected
        if found:
            assert found.count() == len(expected)
            assert found.best() == min(expected, key=case.preference)


@under_every_rule
def test_the_steps_to_go_are_right_from_every_word(rules, data):
    case = data.draw(cases(rules))
    distances = Distances(case.graph, case.end)
    expected = nx.single_source_shortest_path_length(case.reference(), case.end)
    assert list(map(distances.steps, case.words)) == list(map(expected.get, case.words))
    ladders = every_shortest(case.reference(), case.start, case.end)
    assert distances.ladder(case.start) == min(ladders, key=case.preference, default=None)


@under_every_rule
def test_the_everyday_way_is_taken_where_there_is_one_and_some_way_where_there_is_not(rules, data):
    case = data.draw(cases(rules))
    way = Distances(case.graph, case.end, case.graph.rare).ladder(case.start)
    if plain := every_shortest(case.reference(everyday=True), case.start, case.end):
        assert way == min(plain)
    elif nx.has_path(case.reference(), case.start, case.end):
        assert way[0] == case.start
        assert way[-1] == case.end
        assert nx.is_simple_path(case.reference(), way)
    else:
        assert way is None


@under_every_rule
def test_all_the_farthest_pairs_are_found(rules, data):
    case = data.draw(cases(rules))
    table = nx.all_pairs_shortest_path_length(case.reference())
    apart = {(one, other): far for one, row in table for other, far in row.items() if one < other}
    most, found = max(apart.values(), default=0), farthest(case.graph)
    assert found.steps == most
    assert found.pairs == sorted(pair for pair, far in apart.items() if far == most)


@under_every_rule
def test_a_ladder_needs_its_rule_unless_classic_moves_reach_par(rules, data):
    case = data.draw(cases(rules))
    graph, classic = case.graph, network(case.words, "classic")
    for word in case.words:
        if found := search(graph, word, case.end):
            assert found.needs_rule() == (rules == "classic" or steps(classic, word, case.end) != found.steps)


@under_every_rule
def test_a_journey_is_the_shortest_way_through_its_stop(rules, data):
    case = data.draw(cases(rules))
    stop, reference = data.draw(st.sampled_from(case.words)), case.reference()
    legs = every_shortest(reference, case.start, stop), every_shortest(reference, stop, case.end)
    expected, found = (
        [there + on[1:] for there, on in product(*legs)],
        ladders_via(case.graph, [case.start, stop, case.end]),
    )
    assert list(found or ()) == expected
    assert (found.solution().count if found else 0) == len(expected)


@under_every_rule
def test_the_trace_finds_the_first_shortest_ladder(rules, data):
    case = data.draw(cases(rules))
    queue, ladder = breadth_first(case.graph, case.start, case.end)
    assert tuple(rung.word for rung in ladder) == min(
        every_shortest(case.reference(), case.start, case.end), default=()
    )
    assert all(queue[rung.position] == rung for rung in ladder)


@under_every_rule
def test_allowing_and_blocking_words_is_like_building_afresh(rules, data):
    words = sorted(data.draw(cases(rules)).words, key=len, reverse=True)
    removed = data.draw(st.sets(st.sampled_from(words)))
    amended = graph_of(words[::2], rules).amended(added=set(words[1::2]) - removed, removed=removed)
    assert neighbours(amended) == adjacency(network(set(words) - removed, rules))


@pytest.mark.parametrize("rules", free_rules())
def test_colliding_hashes_make_no_false_links(monkeypatch, rules):
    monkeypatch.setattr(links, "weights", lambda length: np.zeros(length, np.uint64))
    words = ["aa", "ab", "ba", "bb", "cd", *(["aab", "abd", "ddd"] if rules == "flex" else [])]
    assert neighbours(graph_of(words, rules)) == adjacency(network(words, rules))


@pytest.mark.parametrize(
    ("kinds", "shown"),
    [
        ({}, "aab abb"),
        ({"aab": "rare"}, "baa bba"),
        ({"aab": "sensitive", "baa": "undefined", "bba": "undefined"}, "baa bba"),
        ({"aab": "rare", "abb": "rare", "baa": "undefined"}, "baa bba"),
        ({"aab": "undefined", "baa": "rare"}, "baa bba"),
        ({"abb": "rare", "bba": "rare"}, "aab abb"),
    ],
    ids=["alphabet", "rare", "sensitive before rare", "rare before undefined", "undefined", "a tie"],
)
def test_the_order_of_preference_among_equally_short_ladders(kinds, shown):
    graph, expected = graph_of("aaa aab abb baa bba bbb", **kinds), ("aaa", *shown.split(), "bbb")
    assert solve(graph, "aaa", "bbb").ladder == Distances(graph, "bbb").ladder("aaa") == expected


def test_a_graph_too_big_for_tuples_gives_the_same_ladders(monkeypatch):
    monkeypatch.setattr("bot.words.graph.index._MOST_TUPLE_BYTES", 0)
    assert list(search(graph_of("aa ab ba bb"), "aa", "bb")) == [("aa", "ab", "bb"), ("aa", "ba", "bb")]


def test_too_many_links_are_refused(monkeypatch):
    monkeypatch.setattr("bot.words.limits.MAX_LINKS", 2)
    assert graph_of("aa ab bb").link_count == 2
    with pytest.raises(TooManyLinks):
        graph_of("aa ab ac")


def test_an_everyday_ladder_follows_one_with_rare_words():
    solution = solve(graph_of("aa ab bb ca cc bc", ab="rare"), "aa", "bb")
    assert solution.ladder == ("aa", "ab", "bb")
    assert solution.rare == ("ab",)
    assert solution.everyday == ("aa", "ca", "cc", "bc", "bb")


def test_an_empty_graph_has_no_ladders():
    graph = Graph(Lexicon.untagged(np.array([], "U4")))
    assert search(graph, "cold", "warm") is None
    assert Distances(graph, "warm").steps("cold") is None
    assert farthest(graph).pairs == []
