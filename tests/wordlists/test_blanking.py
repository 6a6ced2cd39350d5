"""A file's clue may hold its own word."""

import pytest

from bot import bundled
from bot.sources import clue_book
from bot.words.puzzles.clues import blanked


@pytest.mark.parametrize(
    ("word", "hidden", "kept"),
    [
        ("art", "Art arts", "artery artist party"),
        ("car", "cars", "card care cares caring carpet"),
        ("run", "runs running", "rung brunt"),
        ("bake", "bakes baked baking", "bakery back"),
        ("carried", "carry carries carrying", "carrot car"),
        ("cold", "colder coldest", "scold column"),
        ("leaf", "leaves", "leaflet lead"),
        ("go", "goes going", "god good"),
        ("thing", "things", "the thin think"),
        ("butter", "buttered", "but button"),
        ("rain", "rained", "train brain"),
        ("hund", "Hunde Hunden", "hundert"),
        ("gato", "gatos gata", "gatillo"),
        ("кот", "кота коты", "котлета"),
    ],
)
def test_only_the_word_and_its_inflections_are_blanked(word, hidden, kept):
    assert blanked(f"{hidden} {kept}", word) == "___ " * len(hidden.split()) + kept


@pytest.mark.parametrize("clue", ["the hand", "Hand", "a hand (to hand)"])
def test_a_clue_that_says_nothing_once_blanked_gives_way_to_morphs(clue):
    book = clue_book("en", range(4, 5), {"hand": clue, "foot": "the foot in a shoe"})
    assert book.get("hand") == bundled.clue("hand")
    assert book.get("foot") == "the ___ in a shoe"
