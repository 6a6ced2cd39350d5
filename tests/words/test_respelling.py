import pytest

from bot.words.spelling import is_respelling


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("café", "cafe"),
        ("coeur", "cœur"),
        ("gaeren", "gären"),
        ("GAREN", "gären"),
        ("gaeren", "ga\u0308ren"),
        ("pere", "PÈRE"),
        ("pére", "père"),
        ("groesse", "größe"),
        ("laka", "łąka"),
        ("blaa", "blå"),
        ("oel", "øl"),
        ("isik", "ışık"),
        ("νερο", "νερό"),
    ],
)
def test_a_word_typed_in_other_letters_is_a_respelling(typed, word):
    assert is_respelling(typed, word)


@pytest.mark.parametrize(("typed", "word"), [("gaeren", "garen"), ("pare", "père"), ("cour", "cœur"), ("कम", "काम")])
def test_another_word_is_no_respelling(typed, word):
    assert not is_respelling(typed, word)
