import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words.graph.index import Graph
from bot.words.moves import PARTS
from bot.words.tags import Lexicon

words = st.text("abc", min_size=2, max_size=7)


def is_step(one, other):
    """Apply the rule as it is written, by trying every place."""
    if one == other:
        return False
    cuts = (
        (before, after)
        for before in range(min(len(one), len(other)) + 1)
        for after in range(min(len(one), len(other)) - before + 1)
        if one[:before] == other[:before] and one[len(one) - after :] == other[len(other) - after :]
    )
    longer = max(len(one), len(other))
    return sorted(one) == sorted(other) or any(
        longer - before - after <= 3 and before + after >= max(2, longer / 2) for before, after in cuts
    )


@pytest.mark.parametrize(
    ("one", "other", "said"),
    [
        ("believe", "belief", "Take away the last 2 letters. Put 1 new letter there."),
        ("brief", "grief", "Change the first letter."),
        ("thief", "thigh", "Change the last 2 letters."),
    ],
)
def test_a_step_says_what_to_do(one, other, said):
    assert str(PARTS.edit(one, other).advice) == said


@given(words, words)
def test_a_step_is_judged_as_the_rule_is_written(one, other):
    assert bool(PARTS.edit(one, other)) == is_step(one, other)


@given(st.sets(words, min_size=2, max_size=40))
def test_the_index_finds_every_step(listed):
    graph = Graph(Lexicon.untagged(np.array(sorted(listed))), PARTS)
    for word in listed:
        assert sorted(graph.neighbours(word)) == sorted(other for other in listed if is_step(word, other))
