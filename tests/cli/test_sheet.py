from pathlib import Path

import pytest
from pypdf import PdfReader

from bot.api import Dictionary


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


def test_a_sheet_has_the_clues_of_its_seed_and_the_answers_last(morph):
    result = morph("sheet a.pdf --count 2 --length 4 --difficulty easy --seed 1")
    ladders, (*questions, answers) = Dictionary.bundled().clued_ladders(2, 4, "easy", seed=1), pages("a.pdf")
    assert (result.exit_code, result.stdout) == (0, "Wrote 2 ladders to a.pdf.\n")
    assert [clue for ladder in ladders for clue in ladder.clues if clue not in " ".join(questions)] == []
    assert [word for ladder in ladders for word in ladder.route if word.upper() not in answers] == []


def test_a_theme_file_gives_its_name_and_its_own_clues(morph):
    Path("week7.txt").write_text("cat\tIt sits on the mat\ndog\tIt fetches a stick\n")
    morph("sheet a.pdf --count 1 --theme week7.txt")
    text = pages("a.pdf")[0]
    assert "week7" in text.lower()
    assert "sits on the mat" in text or "fetches a stick" in text


def test_a_small_list_makes_what_it_can_under_its_rules(morph):
    result = morph("sheet a.PDF --count 30 --dictionary pets.txt --rules flex --seed 1")
    assert (result.exit_code, "no more different ones" in result.stdout) == (0, True)
    assert "add or drop" in pages("a.PDF")[0]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("five.txt", 2, ".pdf"),
        ("a.pdf --count 0", 2, "1 to 30"),
        ("a.pdf --count 31", 2, "1 to 30"),
        ("a.pdf --length 25", 2, "no puzzles"),
        ("a.pdf --theme dinosaurs", 2, "animals"),
        ("no/a.pdf --dictionary five.txt", 1, "a.pdf"),
    ],
)
def test_a_sheet_that_is_refused_writes_nothing(morph, arguments, status, said):
    before = {file: file.read_bytes() for file in Path().iterdir()}
    result = morph(f"sheet {arguments}")
    assert (result.exit_code, said in result.stderr) == (status, True)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_sheet_with_no_clues_shows_where_each_ladder_ends(morph):
    Path("odd.txt").write_text("xat\nxot\nxog\nzog\n")
    result = morph("sheet s.pdf --dictionary odd.txt --count 1 --difficulty hard")
    page = "".join(PdfReader("s.pdf").pages[0].extract_text().split())
    assert ["XAT" in page, "XOT" in page, "XOG" in page, "ZOG" in page] == [True, False, False, True]
    assert "clue" not in page
    assert "too few hard puzzles" in result.stderr
