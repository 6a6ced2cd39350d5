"""These tests cover hints and coaching, which must be one adviser."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.advice import Adviser, Slip, reveal
from bot.game.model import Ladder, Move
from bot.words.graph.distances import Distances
from bot.words.moves import free_rules
from bot.words.puzzles.clues import ClueBook
from bot.words.puzzles.source import PuzzleSource
from tests.words.oracle import cases, graph_of

FORKED = "cold cord card ward warm bold wold word worm"


def adviser_for(graph, target):
    return Adviser(Distances(graph, target, graph.rare), Distances(graph, target))


def ladder_of(start, *words):
    return Ladder(0, None, start, tuple(Move(word, 1, 0) for word in words))


@pytest.mark.parametrize("rules", free_rules())
@settings(max_examples=60)
@given(data=st.data())
def test_obeying_a_hint_always_lowers_the_steps_to_go_and_is_never_faulted(rules, data):
    case = data.draw(cases(rules))
    reference, adviser, words = case.reference(), adviser_for(case.graph, case.end), [case.start]
    while len(words) < 4 and words[-1] != case.end and reference[words[-1]]:
        words.append(data.draw(st.sampled_from(sorted(reference[words[-1]]))))
    if not nx.has_path(reference, case.start, case.end):
        assert adviser.next_step(ladder_of(*words), may_undo=0) is None
        return
    promised = []
    while words[-1] != case.end:
        step = adviser.next_step(ladder_of(*words), may_undo=0)
        assert step.word in reference[words[-1]]
        assert step.quickest == nx.shortest_path_length(reference, words[-1], case.end) <= step.to_go
        assert adviser.coach(ladder_of(words[-1], step.word)).slip is None
        assert not promised or step.to_go < promised[-1]
        promised.append(step.to_go)
        words.append(step.word)
    assert promised[-1:] in ([], [1])


@pytest.mark.parametrize(("may_undo", "back_to", "word", "to_go"), [(3, "cord", "card", 3), (1, "", "cord", 4)])
def test_a_stray_ladder_is_sent_to_the_nearest_word_that_the_asker_can_return_to(may_undo, back_to, word, to_go):
    graph = graph_of("cold cord card ward warm colt coat corn")
    step = adviser_for(graph, "warm").next_step(ladder_of("cord", "cold", "colt", "cold"), may_undo)
    assert step.back_to == back_to
    assert step.word == word
    assert step.to_go == to_go


def test_hints_and_coaching_keep_to_everyday_words_though_a_rare_one_is_quicker():
    adviser = adviser_for(graph_of("aa ab bb ca cc bc", ab="rare"), "bb")
    step = adviser.next_step(ladder_of("aa"), may_undo=0)
    assert step.word == "ca"
    assert step.to_go == 4
    assert step.quickest == 2
    assert adviser.coach(ladder_of("aa")).finish == ("aa", "ca", "cc", "bc", "bb")
    assert [adviser.coach(ladder_of("aa", word)).slip for word in ("ab", "ca")] == [None, None]


def test_a_step_towards_a_rare_short_cut_is_faulted_only_if_the_short_cut_is_not_taken():
    adviser = adviser_for(graph_of("palm pale sale sade male made jade", sade="rare"), "jade")
    assert adviser.coach(ladder_of("palm", "pale", "sale", "sade", "jade")).slip is None
    assert adviser.coach(ladder_of("palm", "pale", "sale")).slip is None
    longer = ladder_of("palm", "pale", "sale", "male", "made", "jade")
    assert adviser.coach(longer).slip == Slip(2, "pale", "sale", "male")


def test_coaching_names_the_first_move_that_came_no_nearer():
    coaching = adviser_for(graph_of(FORKED), "warm").coach(ladder_of("cold", "cord", "cold", "bold"))
    assert coaching.slip == Slip(2, "cord", "cold", "card")
    assert coaching.finish == ("bold", "wold", "word", "ward", "warm")


@pytest.mark.parametrize(
    ("rules", "current", "word", "clue", "stages"),
    [
        ("classic", "cold", "cord", "Rope", ["co_d", "co_d Rope", "cord"]),
        ("classic", "cold", "cord", None, ["co_d", "cord"]),
        ("flex", "cat", "coat", None, ["c_at", "coat"]),
        ("flex", "boat", "boa", "Snake", ["___", "___ Snake", "boa"]),
        ("anagram", "edger", "greed", None, ["_____", "g____", "greed"]),
    ],
)
def test_a_hint_unfolds_from_the_move_to_a_clue_or_a_letter_to_the_word(rules, current, word, clue, stages):
    graph = graph_of([current, word], rules)
    step = adviser_for(graph, word).next_step(ladder_of(current), may_undo=0)
    ladder, given = ladder_of(current), []
    for _stage in stages:
        ladder, advice = reveal(PuzzleSource(graph, ClueBook(written={word: clue})), ladder, step, 1)
        given.append(advice)
    assert [f"{advice.pattern} {advice.clue or ''}".strip() for advice in given] == stages


def test_after_a_wrong_turn_the_first_hint_says_only_where_to_go_back_to():
    graph = graph_of("cold cord card ward warm colt")
    ladder, given = ladder_of("cold", "colt"), []
    step = adviser_for(graph, "warm").next_step(ladder, may_undo=1)
    for _hint in range(3):
        ladder, advice = reveal(PuzzleSource(graph, ClueBook()), ladder, step, 1)
        given.append((advice.only_back, advice.pattern))
    assert step.back_to == "cold"
    assert given == [(True, ""), (False, "co_d"), (False, "cord")]


def test_a_missed_short_cut_is_faulted_in_a_game_that_was_given_up_too():
    adviser = adviser_for(graph_of("palm pale sale sade male made jade", sade="rare"), "jade")
    assert adviser.coach(ladder_of("palm", "pale", "sale", "male")).slip == Slip(2, "pale", "sale", "male")
