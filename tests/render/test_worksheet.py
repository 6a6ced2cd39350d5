"""Worksheets, as a PDF reader sees them."""

import io
import logging
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageOps
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from bot.messages import speaking
from bot.refusal import Refusal
from bot.render.worksheet import first_page, font_choice, font_files, worksheet
from bot.words.moves import free_rules
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet

CLUES = ("Thick string", "An ace is one", "Hospital room", "Not quite hot")
WARM = CluedLadder(("cold", "cord", "card", "ward", "warm"), ("", *CLUES))
LONG_CLUE = " ".join(f"word{number:02}" for number in range(17))
A4_WIDTH, LETTER_HEIGHT, UNPRINTABLE, MILLIMETRE = 595.3, 792.1, 28, 72 / 25.4  # points
BEH, TEH = "\u0628", "\u062a"
JOINING = f"languagesystem arab dflt; feature init {{ sub u{ord(BEH):X} by joined; }} init;"


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """The only folder of fonts that the machine has, and it is empty."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(font_files, "FOLDERS", (str(tmp_path / "missing"), str(folder)))
    return folder


def tiny_font(path, characters, *, features="", weight=400, blank=False):
    """It is named after its file. Each character is a low bar, and the glyph `joined` is a tall one."""

    def bar(height):
        pen = TTGlyphPen(None)
        if not blank:
            pen.moveTo((100, 0))
            for corner in ((100, height), (900, height), (900, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    names = {ord(char): f"u{ord(char):X}" for char in characters}
    glyphs = {name: bar(100) for name in (".notdef", *names.values())} | {"joined": bar(700)}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": Path(path).stem, "styleName": "Regular"})
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    if features:
        font.addOpenTypeFeatures(features)
    font.save(path)
    return str(path)


def made(*ladders, rule="classic", difficulty=Difficulty.MEDIUM, **options):
    return worksheet(ladders, free_rules()[rule], Alphabet(), difficulty, **options)


def opened(pdf):
    return list(PdfReader(io.BytesIO(pdf.content)).pages)


def pages(*ladders, **options):
    return opened(made(*ladders, **options))


def read(*some_pages):
    return " ".join(word for page in some_pages for word in page.extract_text().split())


def boxes(page):
    """Left, top, width and (negative) height."""
    return [tuple(map(float, numbers)) for numbers, operator in page.get_contents().operations if operator == b"re"]


def styles(page):
    """The font, size, left and baseline of each piece of text."""
    found = {}

    def note(text, _matrix, position, font, size):
        if text.strip():
            found[text.strip()] = (font["/BaseFont"].partition("+")[2], size, position[4], position[5])

    page.extract_text(visitor_text=note)
    return found


def ink(pdf, page, scale=1):
    with PdfDocument(pdf.content) as document:
        return ImageOps.invert(document[page].render(scale=scale).to_pil().convert("L"))


def with_clue(clue):
    return CluedLadder(WARM.route, ("", clue, *CLUES[1:]))


def ladder_of(lengths, clue=CLUES[0]):
    route = tuple("wm"[rung % 2].ljust(letters, "w") for rung, letters in enumerate(lengths))
    return CluedLadder(route, ("", *[clue] * (len(route) - 1)))


def varied(count, letters, rungs=(3, 8)):
    """Ladders whose words grow and shrink by a letter."""
    random, ladders = Random(count), []
    for _ in range(count):
        lengths = [random.randint(*letters)]
        for _ in range(random.randint(*rungs)):
            lengths.append(min(max(lengths[-1] + random.choice((-1, 0, 1)), letters[0]), letters[1]))
        ladders.append(ladder_of(lengths, LONG_CLUE[: random.randint(6, 48)]))
    return ladders


def test_clues_come_first_and_answers_only_on_the_last_page():
    puzzles, answers = map(read, pages(WARM))
    assert all(part in puzzles for part in ("Name:", "Change one letter at a time.", *CLUES))
    assert "COLD" in puzzles.replace(" ", "")
    assert not any(word.upper() in puzzles.replace(" ", "") for word in WARM.route[1:])
    assert "COLD → CORD → CARD → WARD → WARM" in answers
    assert not any(clue in answers for clue in CLUES)


def test_each_letter_has_a_box_and_a_rung_without_a_clue_says_what_to_change():
    pdf = made(CluedLadder(("cat", "coat", "boat", "boa"), ("", "", "", "A big snake")), rule="flex")
    page, _ = opened(pdf)
    assert list(Counter(top for _, top, *_ in boxes(page)).values()) == [3, 4, 4, 3]
    assert "Change, add or drop one letter at a time." in read(page)
    assert "1 Add a letter. 2 Change letter 1. 3 A big snake" in read(page)
    assert pdf.unprinted == ()


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_hard_levels_shuffle_the_clues_and_say_so(difficulty):
    text = read(pages(WARM, difficulty=difficulty)[0])
    hard = difficulty in (Difficulty.HARD, Difficulty.EXPERT)
    assert (sorted(CLUES, key=text.index) != list(CLUES)) == hard
    assert ("in no order" in text) == hard


def test_among_shuffled_clues_what_to_change_names_its_rung():
    ladder = CluedLadder(WARM.route, ("", CLUES[0], "", *CLUES[2:]))
    assert "Rung 2: Change letter 2." in read(*pages(ladder, difficulty=Difficulty.HARD))


def test_saying_how_puts_smaller_advice_under_each_clue_and_never_shuffles():
    ladder = CluedLadder(WARM.route, ("", CLUES[0], "", *CLUES[2:]))
    page, _ = pages(ladder, difficulty=Difficulty.EXPERT, says_how=True)
    assert "1 Thick string Change letter 3. 2 Change letter 2. 3 Hospital room Change letter 1. 4" in read(page)
    assert "in no order" not in read(page)
    (_, clue_size, _, clue_y), (_, size, _, y) = styles(page)["Thick string"], styles(page)["Change letter 3."]
    assert size < clue_size
    assert y < clue_y
    assert "Change letter" not in read(*pages(WARM))


@pytest.mark.parametrize(
    ("ladders", "options", "smallest_box"),
    [
        ([WARM] * 30, {}, 8),
        (varied(11, (2, 5)), {"says_how": True}, 8),
        (varied(25, (3, 10)), {"says_how": True}, 7.5),
        (varied(12, (4, 6)), {"difficulty": Difficulty.HARD}, 8),
        (varied(13, (2, 16)), {}, 7.5),
        (varied(9, (3, 8), rungs=(3, 19)), {"says_how": True}, 6.5),
        ([ladder_of([5] * rungs) for rungs in (20, 4, 20, 9)], {}, 6.5),
    ],
)
def test_pages_are_well_filled_with_whole_ladders_in_reading_order(ladders, options, smallest_box):
    puzzles = [page for page in pages(*ladders, **options) if "→" not in read(page)]
    assert len(puzzles) > 1
    assert all(min(top for _, top, *_ in boxes(page)) < LETTER_HEIGHT / 4 for page in puzzles[:-1])
    numbers = []
    for page in puzzles:
        assert all(part in read(page) for part in ("Name:", "Change one letter at a time."))
        headings = sorted((-y, x, text) for text, (*_, x, y) in styles(page).items() if text.startswith("Ladder"))
        here = [int(number) for *_, text in headings for number in re.findall(r"Ladder (\d+)", text)]
        assert len(boxes(page)) == sum(len(word) for number in here for word in ladders[number - 1].route)
        assert all(round(width / MILLIMETRE, 1) >= smallest_box for _, _, width, _ in boxes(page))
        numbers += here
    assert numbers == list(range(1, len(ladders) + 1))


@pytest.mark.parametrize(("count", "smallest_box"), [(1, 16), (2, 12), (4, 10), (5, 9)])
def test_a_few_ladders_grow_to_use_their_page(count, smallest_box):
    page, _ = pages(*[ladder_of([4] * 6)] * count)
    assert min(top for _, top, *_ in boxes(page)) < LETTER_HEIGHT * 0.4
    assert all(smallest_box <= round(width / MILLIMETRE, 1) <= 16 for _, _, width, _ in boxes(page))


def test_one_long_word_does_not_put_the_other_ladders_in_one_column():
    page, _ = pages(WARM, WARM, ladder_of([14, 15, 16, 15]), WARM, WARM)
    assert list(Counter(top for _, top, *_ in boxes(page)).values()) == [*[8] * 5, 14, 15, 16, 15, *[8] * 5]


def test_a_ladder_goes_across_the_page_rather_than_break_a_word():
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    assert read(*pages(*[with_clue(word)] * 6)).count(word) == 6


def test_a_ladder_too_long_for_a_page_goes_on_under_a_heading():
    first, second, _ = pages(ladder_of([8] * 41))
    assert len(boxes(first)) + len(boxes(second)) == 8 * 41
    assert ["continued" in read(first), "Ladder 1, continued 20 " in read(second)] == [False, True]


def test_answers_that_need_several_pages_are_all_there_and_whole():
    ladders = varied(30, (12, 16), rungs=(8, 8))
    answers = [read(page) for page in pages(*ladders) if not boxes(page)]
    found = [route for page in answers for route in re.findall(r"[A-Z]+(?: → [A-Z]+)+", page)]
    assert len(answers) > 1
    assert found == [" → ".join(ladder.route).upper() for ladder in ladders]


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
@pytest.mark.parametrize(("letters", "rungs"), [(5, 40), (16, 3), (16, 19), (32, 20)])
def test_long_words_clues_and_ladders_fit_both_a4_and_letter(letters, rungs, difficulty):
    pdf = made(ladder_of([letters] * (rungs + 1), LONG_CLUE), difficulty=difficulty, title="W" * 60)
    sheet = opened(pdf)
    for number, page in enumerate(sheet):
        assert page.mediabox.width <= A4_WIDTH
        assert page.mediabox.height <= LETTER_HEIGHT
        left, top, right, bottom = ink(pdf, number).getbbox()
        assert min(left, top, A4_WIDTH - right, LETTER_HEIGHT - bottom) > UNPRINTABLE
    assert all(read(*sheet).count(word) == rungs for word in LONG_CLUE.split())


def test_clues_and_instructions_are_regular_and_headings_and_given_letters_bold():
    fonts = {text: font for text, (font, *_) in styles(pages(WARM)[0]).items()}
    (instructions,) = (text for text in fonts if text.startswith("Change one letter"))
    assert {fonts[text] for text in (instructions, *CLUES)} == {"Inter"}
    assert {fonts[text] for text in ("Word ladders", "Ladder 1", *"COLD")} == {"InterBold"}


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Mrs Öztürk's  week 3: iPad & café", "Mrs Öztürk's  week 3: iPad & café"),
        ("🐶 Pets", "Pets"),
        ("???", "???"),
        (None, "Word ladders"),
        ("  ", "Word ladders"),
        ("第三周", "Word ladders"),
    ],
)
def test_the_title_stands_alone_as_it_was_typed(title, shown):
    assert pages(WARM, title=title)[0].extract_text().splitlines()[1] == shown


def test_the_sheet_is_in_the_language_being_spoken():
    with speaking("de"):
        text = read(*pages(WARM))
    assert all(word in text for word in ("Wortleitern", "Leiter 1"))


def test_emoji_are_left_out_and_a_clue_that_cannot_be_printed_is_reported(caplog):
    pdf = made(CluedLadder(WARM.route, ("", "Thick 🧵\ufe0f\nstring", "卡片", "🏥", "Cafe\u0301 drink")))
    assert "1 Thick string 2 Change letter 2. 3 Change letter 1. 4 Café drink" in read(opened(pdf)[0])
    assert pdf.unprinted == ("card", "ward")
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_clue_and_a_title_take_the_first_font_that_covers_them(machine, caplog):
    tiny_font(machine / "Installed.ttf", "粗绳子")
    fonts = [tiny_font("Partial.ttf", "粗"), tiny_font("First.ttf", "粗绳子"), tiny_font("Second.ttf", "粗绳子")]
    pdf = made(with_clue("粗绳子 {nb} 2"), title="绳子", fonts=fonts)
    found = styles(opened(pdf)[0])
    assert (found["粗绳子"][0], found["绳子"][0], pdf.unprinted) == ("First", "First", ())
    assert "粗绳子 {nb} 2" in read(opened(pdf)[0])
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_the_machines_fonts_come_next_and_a_sound_regular_one_is_taken(machine):
    (machine / "deep").mkdir()
    (machine / "A damaged.ttf").write_text("no font")
    tiny_font(machine / "Blank.ttf", "绳", blank=True)
    tiny_font(machine / "Bold.ttf", "绳", weight=700)
    collection = TTCollection()
    collection.fonts = [TTFont(tiny_font("Other.ttf", "卡")), TTFont(tiny_font("Wanted.ttf", "绳"))]
    collection.save(machine / "deep" / "Two.TTC")
    assert styles(pages(with_clue("绳"), fonts=["Other.ttf"])[0])["绳"][0] == "Wanted"


def test_the_machine_is_searched_only_when_needed_and_then_once(monkeypatch):
    searches = []
    monkeypatch.setattr(font_choice, "machine_fonts", lambda: searches.append(1) or [])
    made(with_clue("Thick 🧵"), with_clue("绳"), fonts=[tiny_font("Named.ttf", "绳")])
    assert not searches
    assert made(with_clue("绳"), with_clue("卡")).unprinted == ("cord",)
    assert len(searches) == 1


@pytest.mark.parametrize("name", ["missing.ttf", "text.ttf", "empty.otf", "fonts"])
def test_a_font_that_cannot_be_read_is_refused_by_name(name):
    Path("text.ttf").write_text("no font")
    Path("empty.otf").touch()
    with pytest.raises(Refusal, match=f"cannot read the font {name}"):
        made(WARM, fonts=[name])


def test_a_clue_with_no_spaces_wraps_and_no_line_opens_with_a_comma():
    clue = "绳子，" * 40
    page, _ = pages(with_clue(clue), fonts=[tiny_font("Chinese.ttf", clue)])
    lines = re.findall("[绳子，]+", page.extract_text())
    assert "".join(lines) == clue
    assert len(lines) > 1
    assert not any(line.startswith("，") for line in lines)


@pytest.mark.parametrize("title", [BEH + TEH, BEH + "\u064e" + TEH])
def test_arabic_is_joined_and_runs_from_the_right(title):
    picture = ink(made(WARM, title=title, fonts=[tiny_font("Arabic.ttf", title, features=JOINING)]), 0, scale=3)
    heading = picture.crop((0, 0, picture.width, 190))
    letters = heading.crop(heading.getbbox())
    left, _, right, _ = letters.crop((0, 0, letters.width, letters.height // 2)).getbbox()  # of the tall glyph
    assert letters.width / 2 < left < right == letters.width


@pytest.mark.parametrize(
    ("clue", "features"), [(BEH + TEH, ""), (BEH + "\u200d" + TEH, JOINING), ("\u1eb8\u0301ko", "")]
)
def test_a_clue_that_would_come_out_broken_is_not_printed(clue, features):
    pdf = made(with_clue(clue), fonts=[tiny_font("Arabic.ttf", clue, features=features)])
    assert pdf.unprinted == ("cord",)
    assert "1 Change letter 3. 2" in read(opened(pdf)[0])


def test_other_alphabets_are_real_text():
    puzzles, answers = map(read, pages(CluedLadder(("дом", "дым"), ("", "Идёт из трубы"))))
    assert "Идёт из трубы" in puzzles
    assert "ДОМ → ДЫМ" in answers


def test_words_that_the_font_lacks_are_refused():
    with pytest.raises(Refusal, match="font lacks the letters"):
        pages(CluedLadder(("日本", "日光"), ("", "Sunlight")))


def test_the_embedded_fonts_are_the_kind_that_the_file_declares():
    fonts = pages(WARM)[0]["/Resources"]["/Font"].values()
    programs = [font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts]
    assert [program[:4] for program in programs] == [b"\0\1\0\0"] * 2  # TrueType's signature


def test_the_picture_is_of_the_first_page():
    pdf = made(WARM)
    picture = Image.open(io.BytesIO(first_page(pdf.content)))
    assert (picture.format, round(picture.width, -1)) == ("PNG", 1000)
    left, top, *_ = boxes(opened(pdf)[0])[-1]
    x, y = (round(length * picture.width / A4_WIDTH) for length in (left, LETTER_HEIGHT - top))
    assert picture.crop((x - 3, y - 3, x + 3, y + 3)).getextrema()[0] < 128  # the corner of the last box
