import io

import pytest
from PIL import Image

from bot.render import text
from bot.render.picture import alt_text, draw
from bot.render.reply import Column, Picture


def picture(*ladders):
    return Picture(tuple(Column("Yours", tuple(words)) for words in ladders), ladders[0][-1])


@pytest.mark.parametrize("letters", [3, 12])
@pytest.mark.parametrize("steps", [2, 60])
def test_tiles_stay_big_enough_for_a_phone(letters, steps):
    words = [("ab"[step % 2] + "x" * letters)[:letters] for step in range(steps + 1)]
    width, _ = Image.open(io.BytesIO(draw(picture(words, words[-3:])))).size
    assert 64 * min(1, 320 / width) >= 21
    assert len(alt_text(picture(words, words))) <= 1024


@pytest.mark.parametrize("words", [["bär", "maß"], ["łąka", "mąka"], ["дом", "дым"], ["φως", "πως"]])
def test_latin_greek_and_cyrillic_are_drawn(words):
    assert draw(picture(words)).startswith(b"\x89PNG")


@pytest.mark.parametrize("words", [["日本", "日光"], ["שלום", "חלום"], ["a" * 17, "b" + "a" * 16]])
def test_what_cannot_be_drawn_well_is_not_drawn(words):
    assert draw(picture(words)) is None


def test_capitals_keep_a_words_length_and_letters():
    assert [text.shout(word) for word in ("maß", "kır", "été")] == ["MAß", "KıR", "ÉTÉ"]
