"""These tests read third-party lists, which cannot be shipped with Morph."""

import pytest

from bot.words.limits import BadList
from tests.wordlists.lists import read, spelt, words_in


@pytest.mark.parametrize(
    ("name", "entries", "playable", "present"),
    [
        ("words.dat", 5757, 5757, "abaci"),
        ("web2", 235886, 234343, "aaron"),
        ("head-en_US.dic", 5329, 5256, "abc"),
        ("head-de_DE.dic", 3655, 3643, "äbte"),
        ("head-en_50k.txt", 3865, 3805, "you"),
        ("octanove-vocabulary-profile-c1c2-1.0.csv", 2181, 1976, "cloak"),
        ("corpora-common.json", 980, 979, "able"),
        ("closed-words_dictionary.json", 2607, 2606, "aardvark"),
    ],
)
def test_real_lists(wordlists, name, entries, playable, present):
    wordlist = read((wordlists / name).read_bytes(), name)
    words = spelt(wordlist).split()
    assert wordlist.entries.total() == entries
    assert len(words) == playable
    assert present in words


def test_a_dictionary_without_inflections_is_english(wordlists):
    assert read((wordlists / "web2").read_bytes()).language == "en"


def test_a_real_list_that_is_cut_short(wordlists):
    with pytest.raises(BadList, match="JSON is broken"):
        words_in((wordlists / "head-words_dictionary.json").read_bytes())
