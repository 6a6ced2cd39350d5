"""These tests read worksheets as a PDF reader does."""

import io
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from bot.api import SheetOptions, make_sheet
from bot.refusal import Refusal
from bot.render.worksheet.message import account
from bot.render.worksheet.printing import Unprinted, to_pdf, to_png, to_svg
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.worksheets import GapWord, Letters, Worksheet

CLUES = ("Thick string", "An ace is one", "Hospital room", "Not quite hot")
WARM = CluedLadder(("cold", "cord", "card", "ward", "warm"), ("", *CLUES))
A4_WIDTH, LETTER_HEIGHT, MARGIN = 595.3, 792.1, 28  # These are in points.
WEEK = ["rain", "snow", "boat", "goat", "sheep", "night", "light", "beach", "dream", "paint", "milk", "farm", "duck"]
NO_FONT_HAS_THIS_SIGN = "\U0001cf50"
NO_FONT_HAS_THIS_LETTER = "\U00030edd"


def sheet_of(*ladders, difficulty=Difficulty.MEDIUM, **options):
    return Worksheet(list(ladders), "classic", difficulty, **options)


def with_clue(clue, **options):
    return sheet_of(WARM, **options).with_clue("cord", clue)


def pages(sheet, fonts=()):
    return list(PdfReader(io.BytesIO(to_pdf(sheet, fonts).content)).pages)


def read(page):
    return " ".join(page.extract_text().replace("\u200b", "").split())


def pieces(page):
    """Return each piece of text on a page, with its font, its size and its place."""
    found = []

    def note(text, matrix, _position, font, size):
        if text.strip():
            found.append((text.strip(), font["/BaseFont"].partition("+")[2], size, matrix[4], matrix[5]))

    page.extract_text(visitor_text=note)
    return found


def ladder_of(letters, rungs, clue=CLUES[0]):
    route = tuple(chr(ord("a") + rung).ljust(letters, "w") for rung in range(rungs))
    return CluedLadder(route, ("", *[clue] * (rungs - 1)))


@pytest.fixture
def arabic_font():
    """Return a font file of the machine's that has Arabic letters, which Morph's own font lacks."""
    command = ["fc-list", "--format=%{file}\n", ":family=DejaVu Sans Mono:style=Book"]
    found = shutil.which("fc-list") and subprocess.run(command, capture_output=True, text=True).stdout.split("\n")[0]
    return found or pytest.skip("DejaVu Sans Mono is not installed.")


def test_the_pupils_page_has_the_clues_and_the_last_page_has_the_answers():
    questions, answers = map(read, pages(sheet_of(WARM, title="Week 7")))
    for wanted in ("Week 7", "Name", "Date", *CLUES):
        assert wanted in questions
    assert "CORD" not in questions.replace(" ", "")
    assert "COLD → CORD → CARD → WARD → WARM" in answers


def test_every_page_has_the_name_line_and_a_bank_of_just_its_own_words():
    sheet = make_sheet(WEEK, SheetOptions(age=7), seed=1)
    *questions, _answers = map(read, pages(sheet))
    assert len(questions) > 1
    for ladder in sheet.ladders:
        (page,) = [page for page in questions if all(clue in page for clue in ladder.clues)]
        assert "Name" in page
        assert set(ladder.route[1:]) <= set(page.partition("Word bank")[2].split())
    first_bank = questions[0].partition("Word bank")[2].partition("1. Start")[0].split()
    assert sheet.ladders[-1].route[-1] not in first_bank


def test_clues_and_letters_keep_one_size_from_page_to_page():
    *questions, _answers = pages(sheet_of(*[ladder_of(3, 8)] * 4, ladder_of(12, 4), *[ladder_of(7, 8)] * 3))
    found = [piece for page in questions for piece in pieces(page)]
    assert len(questions) > 1
    assert len({size for text, _font, size, *_place in found if text == CLUES[0]}) == 1
    assert len({size for text, _font, size, *_place in found if text == "W"}) == 1


@pytest.mark.parametrize(("letters", "rungs"), [(3, 20), (16, 20), (32, 4)])
@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
def test_long_words_clues_and_ladders_stay_on_both_a4_and_letter(letters, rungs, difficulty):
    phrase = GapWord("an extraordinarily long phrase that needs two lines of boxes", "x" * 120, (4, 5))
    ladder = ladder_of(letters, rungs, "word " * 23 + "end")
    sheet = sheet_of(ladder, difficulty=difficulty, age=7, bank=True, last_exercise=(phrase,))
    printed = pages(sheet)
    assert " ".join(map(read, printed)).count(" end") == rungs - 1
    for page in printed:
        assert page.mediabox.width <= A4_WIDTH
        assert page.mediabox.height <= LETTER_HEIGHT
        for _text, _font, _size, x, y in pieces(page):
            assert MARGIN < x < A4_WIDTH - MARGIN
            assert MARGIN / 2 < y < LETTER_HEIGHT - MARGIN


@pytest.mark.parametrize("text", ['#read("/etc/hostname")', "*bold* _x_ $y$ @z <l>", '"] #panic() \\ // c', "= A -- b"])
def test_a_teachers_text_is_printed_as_she_typed_it(text):
    assert read(pages(with_clue(text, title=text))[0]).count(text) == 2


def test_a_sign_that_no_font_has_is_left_out_and_she_is_told():
    sheet = with_clue(f"Thick {NO_FONT_HAS_THIS_SIGN} rope")
    printed = to_pdf(sheet)
    assert printed.unprinted == Unprinted(symbols=(NO_FONT_HAS_THIS_SIGN,))
    assert "Thick rope" in read(pages(sheet)[0])
    assert NO_FONT_HAS_THIS_SIGN in str(account(sheet, printed.unprinted)[0])


def test_a_clue_that_would_lose_letters_is_not_printed_and_its_word_is():
    sheet = with_clue(f"A {NO_FONT_HAS_THIS_LETTER}", title=NO_FONT_HAS_THIS_LETTER)
    assert to_pdf(sheet).unprinted == Unprinted(clues_of=("cord",), title=True)
    assert "CORD" in read(pages(sheet)[0]).replace(" ", "")


def test_another_script_takes_a_named_font_before_the_machines(arabic_font):
    def fonts_used(*named):
        return {font for _text, font, *_rest in pieces(pages(with_clue("حبل"), named)[0])}

    assert to_pdf(with_clue("حبل")).unprinted == Unprinted()
    assert "DejaVuSansMono" in fonts_used(arabic_font)
    assert "DejaVuSansMono" not in fonts_used()


@pytest.mark.parametrize("name", ["missing.ttf", "text.ttf", "folder"])
def test_a_font_that_cannot_be_read_is_refused_by_name(name):
    Path("text.ttf").write_text("no font")
    Path("folder").mkdir()
    with pytest.raises(Refusal, match=f"cannot read the font {name}"):
        to_pdf(sheet_of(WARM), [name])


def test_other_alphabets_are_real_text():
    sheet = sheet_of(CluedLadder(("дом", "дым"), ("", "Идёт из трубы")), letters=Letters.LOWER)
    questions, answers = map(read, pages(sheet))
    assert "Идёт из трубы" in questions
    assert "дом → дым" in answers


def test_words_that_the_font_lacks_are_refused():
    with pytest.raises(Refusal, match="font lacks the letters"):
        to_pdf(sheet_of(CluedLadder(("日本", "日光"), ("", "Sunlight"))))


def test_the_pictures_are_of_the_first_page_or_of_every_page():
    sheet = sheet_of(*[WARM] * 30)
    (png,) = to_png(sheet).files
    picture = Image.open(io.BytesIO(png))
    assert round(picture.width, -2) == 1000
    assert png == to_png(replace(sheet, ladders=sheet.ladders[:20])).content
    assert png != to_png(replace(sheet, ladders=sheet.ladders[:1])).content
    assert len(to_svg(sheet).files) == len(pages(sheet))


def test_the_bots_own_process_does_not_import_typst():
    code = "import sys, bot.client, cogs.sheet; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(("letters", "ladders", "rungs"), [(8, 3, 6), (4, 4, 7)])
def test_smaller_boxes_or_ladders_in_pairs_save_a_beginner_a_second_page(letters, ladders, rungs):
    sheet = sheet_of(*[ladder_of(letters, rungs)] * ladders, age=7, bank=True)
    questions, _answers = map(read, pages(sheet))
    assert f"{ladders}. Start here" in questions
