import json
from itertools import pairwise
from pathlib import Path

import pytest
from pypdf import PdfReader

from bot import bundled
from bot.api import Dictionary
from bot.words.moves import PARTS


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
    assert (result.exit_code, "all the different ladders" in result.stdout) == (0, True)
    routes = [ladder["route"] for ladder in sheet(morph, "--dictionary pets.txt --rules flex")["ladders"]]
    assert any(len(before) != len(after) for route in routes for before, after in pairwise(route))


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
    assert "too few puzzles of that difficulty" in result.stdout


SPELLINGS = "believe chief field piece thief brief shield grief niece relief fierce priest"


def sheet(morph, arguments):
    result = morph(f"sheet a.pdf --json --seed 1 {arguments}")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_list_with_no_options_is_practised_in_steps_that_keep_the_rule(morph):
    Path("ie.txt").write_text(SPELLINGS.replace(" ", "\n") + "\nxylophone\n")
    made = sheet(morph, "--theme ie.txt")
    routes = [ladder["route"] for ladder in made["ladders"]]
    words, answers = [word for route in routes for word in route], {word for route in routes for word in route[1:]}
    assert len(words) == len(set(words))
    assert all(4 <= len(route) <= 9 and all(PARTS.edit(*step) for step in pairwise(route)) for route in routes)
    assert all(len(each["clues"]) == len(each["route"]) and all(each["clues"][1:]) for each in made["ladders"])
    assert set(made["practised"]) == answers & set(SPELLINGS.split())
    assert len(made["practised"]) >= 11
    assert "xylophone" in made["left_out"]
    assert "xylophone" in morph("sheet a.pdf --theme ie.txt").stdout


@pytest.mark.parametrize(
    ("name", "age", "count", "least"), [("ie", 9, 5, 17), ("dolch", 7, 11, 40), ("years-3-4", 9, 25, 70)]
)
def test_real_spelling_lists_are_practised(morph, wordlists, name, age, count, least):
    made = sheet(morph, f"--theme {wordlists}/spelling-{name}.txt --age {age} --count {count}")
    assert (len(made["ladders"]), len(made["practised"]) >= least) == (count, True)


@pytest.mark.parametrize("rules", ["classic", "flex", "parts"])
def test_a_sheet_has_only_words_of_its_age_and_none_twice(morph, rules):
    words = [word for each in sheet(morph, f"--count 10 --age 8 --rules {rules}")["ladders"] for word in each["route"]]
    assert {bundled.age(word) for word in words} == {7}
    assert len(words) == len(set(words))
    assert set(words).isdisjoint(bundled.not_for_children("en"))


def test_a_sheet_can_be_edited_and_printed_again(morph):
    first = sheet(morph, "--count 2 --ladders mine.txt")
    assert sheet(morph, "--count 2")["ladders"] == first["ladders"]
    clue = first["ladders"][0]["clues"][1]
    Path("mine.txt").write_text(Path("mine.txt").read_text().replace(clue, "Miss Le\u0301e's own"), "utf-16")
    again = json.loads(morph("sheet b.pdf --from mine.txt --json").stdout)
    first["ladders"][0]["clues"][1] = "Miss Lée's own"
    assert again["ladders"] == first["ladders"]
    assert "Miss Lée's own" in pages("b.pdf")[0]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("cold\ncord\nzebra\n", "Line 3"),
        ("cold\ncord\n\ncat\ncxt\n", "Line 5: CXT is not in the dictionary"),
        ("cold\n\ncat\ncot\n", "Line 1"),
        ("cold\ncord\ncold\n", "Line 3: COLD is on this ladder already"),
        ("cold\ncord\n\n" * 31, "Line 91"),
        ("\n".join(f"{letter}at" for letter in "bcefhmoprstv") + "\nvet\nbet\nget\njet\nlet\nmet\nnet\npet\nset", "21"),
        ("\n", "no ladder"),
    ],
)
def test_a_fault_in_written_ladders_is_refused_with_its_line(morph, written, said):
    Path("mine.txt").write_text(written)
    result = morph("sheet b.pdf --from mine.txt")
    assert (result.exit_code, said in result.stderr, Path("b.pdf").exists()) == (2, True, False)


@pytest.mark.parametrize("language", bundled.clued_languages())
def test_a_sheet_in_another_language_has_its_own_words_and_clues_or_english_ones(morph, language):
    entries = bundled.vocabulary(language)
    for flag, field in (("", "clue"), ("--clues en", "meaning")):
        made = sheet(morph, f"--language {language} --theme animals --count 3 {flag}")
        for ladder in made["ladders"]:
            assert ladder["clues"][1:] == [getattr(entries[word], field) for word in ladder["route"][1:]]
        assert len(made["practised"]) >= 6


def test_what_a_teachers_file_has_beside_its_words_is_named_and_her_edits_are_kept(morph):
    Path("week.txt").write_text("Name: ________\n1. ship\n2. shop\n3. fish\n4. wish\n5. chip\n\nTest on Friday!\n")
    Path("mine.txt").write_text("my edits")
    result = morph("sheet a.pdf --theme week.txt --ladders mine.txt --clues English")
    assert ("list's 5 words" in result.stdout, "Test on Friday" in result.stderr) == (True, True)
    assert Path("mine.old.txt").read_text() == "my edits"


def test_a_count_that_leaves_words_out_is_named_as_the_cause(morph):
    Path("week.txt").write_text("cold\nstone\nbelieve\nchief\nriver\nmoon\nfriend\nhappy\nsheep\nnight\ncommittee\n")
    assert "With more ladders" in morph("sheet a.pdf --theme week.txt --count 1 --seed 1").stdout
    assert "With more ladders" not in morph("sheet b.pdf --theme week.txt --seed 1").stdout


def test_a_theme_file_that_is_missing_is_not_taken_for_a_themes_name(morph):
    refused = morph("sheet a.pdf --theme week7.txt")
    assert (refused.exit_code, "no file called week7.txt" in refused.stderr) == (2, True)
