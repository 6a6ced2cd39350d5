"""A file's clue may hold its own word."""

import pytest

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
