"""Worksheets, as a PDF reader sees them."""

import io
import logging
from collections import Counter

import pytest
from pypdf import PdfReader

from bot.refusal import Refusal
from bot.render.pictures.canvas import text_width
from bot.render.worksheet import worksheet
from bot.words.moves import RULES
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet

CLUES = ("Thick string", "An ace is one", "Hospital room", "Not quite hot")
WARM = CluedLadder(("cold", "cord", "card", "ward", "warm"), ("", *CLUES))
LONG_CLUE = " ".join(f"word{number:02}" for number in range(17))
A4_WIDTH, LETTER_HEIGHT, UNPRINTABLE = 595.3, 792.1, 30  # points


def pages(*ladders, rule="classic", difficulty=Difficulty.MEDIUM, theme=None):
    return list(PdfReader(io.BytesIO(worksheet(ladders, RULES[rule], Alphabet(), difficulty, theme))).pages)


def read(*some_pages):
    return " ".join(word for page in some_pages for word in page.extract_text().split())


def boxes(page):
    """Left, top, width and (negative) height."""
    return [tuple(map(float, numbers)) for numbers, operator in page.get_contents().operations if operator == b"re"]


def test_clues_come_first_and_answers_only_on_the_last_page():
    puzzles, answers = map(read, pages(WARM))
    assert all(part in puzzles for part in ("Name:", "Change one letter at a time.", *CLUES))
    assert "COLD" in puzzles.replace(" ", "")
    assert not any(word.upper() in puzzles.replace(" ", "") for word in WARM.route[1:])
    assert "COLD → CORD → CARD → WARD → WARM" in answers
    assert not any(clue in answers for clue in CLUES)


def test_each_letter_has_a_box_and_a_rung_without_a_clue_says_what_to_change():
    page, _ = pages(CluedLadder(("cat", "coat", "boat", "boa"), ("", "", "", "A big snake")), rule="flex")
    assert list(Counter(top for _, top, *_ in boxes(page)).values()) == [3, 4, 4, 3]
    assert "Change, add or drop one letter at a time." in read(page)
    assert "1 Add a letter. 2 Change letter 1. 3 A big snake" in read(page)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_hard_levels_shuffle_the_clues_and_say_so(difficulty):
    text = read(pages(WARM, difficulty=difficulty)[0])
    hard = difficulty in (Difficulty.HARD, Difficulty.EXPERT)
    assert (sorted(CLUES, key=text.index) != list(CLUES)) == hard
    assert ("in no order" in text) == hard


def test_among_shuffled_clues_what_to_change_names_its_rung():
    ladder = CluedLadder(WARM.route, ("", CLUES[0], "", *CLUES[2:]))
    assert "Rung 2: Change letter 2." in read(*pages(ladder, difficulty=Difficulty.HARD))


def test_thirty_ladders_are_never_split_and_each_page_can_be_handed_out():
    *puzzles, answers = pages(*[WARM] * 30)
    assert all("Name:" in read(page) and len(boxes(page)) == 20 * read(page).count("Ladder") for page in puzzles)
    assert read(*puzzles).count(CLUES[0]) == read(answers).count("WARM") == 30


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
@pytest.mark.parametrize(("letters", "rungs"), [(5, 40), (16, 3), (32, 20)])
def test_long_words_clues_and_ladders_fit_both_a4_and_letter(letters, rungs, difficulty):
    route = tuple("wm"[rung % 2].ljust(letters, "w") for rung in range(rungs + 1))
    sheet = pages(CluedLadder(route, ("", *[LONG_CLUE] * rungs)), difficulty=difficulty, theme="W" * 60)
    corners = []

    def note(text, _matrix, position, *_font):
        if text.strip():
            corners.append((position[4], position[5]))

    for page in sheet:
        assert page.mediabox.width <= A4_WIDTH
        assert page.mediabox.height <= LETTER_HEIGHT
        corners += [(left + width, top + height) for left, top, width, height in boxes(page)]
        page.extract_text(visitor_text=note)
        assert all(text_width(line, 9) < A4_WIDTH - 2 * UNPRINTABLE for line in page.extract_text().splitlines())
    assert all(UNPRINTABLE < x < A4_WIDTH - UNPRINTABLE and y > UNPRINTABLE for x, y in corners)
    assert all(read(*sheet).count(word) == rungs for word in LONG_CLUE.split())


def test_what_the_font_lacks_is_left_out_of_clues_and_the_theme(caplog):
    ladder = CluedLadder(WARM.route, ("", "Thick 🧵\ufe0f\nstring", "卡片", "🏥", "Cafe\u0301 drink"))
    text = read(pages(ladder, theme="🐶 Pets")[0])
    assert "Word ladders: Pets" in text
    assert "1 Thick string 2 Change letter 2. 3 Change letter 1. 4 Café drink" in text
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_other_alphabets_are_real_text():
    puzzles, answers = map(read, pages(CluedLadder(("дом", "дым"), ("", "Идёт из трубы"))))
    assert "Идёт из трубы" in puzzles
    assert "ДОМ → ДЫМ" in answers


def test_words_that_the_font_lacks_are_refused():
    with pytest.raises(Refusal, match="font lacks the letters"):
        pages(CluedLadder(("日本", "日光"), ("", "Sunlight")))


def test_the_embedded_font_is_the_kind_that_the_file_declares():
    (font,) = pages(WARM)[0]["/Resources"]["/Font"].values()
    program = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"]
    assert program.get_data().startswith(b"\0\1\0\0")  # TrueType's signature
