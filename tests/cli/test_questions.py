"""These tests cover `check`, `neighbours`, `define`, `hardest`, `puzzle` and `words`."""

import json
from pathlib import Path

import pytest

from bot import bundled
from bot.api import Dictionary
from bot.cli import main
from tests.words.oracle import network

CASES = Path(__file__).parents[1] / "cases"
FIRST_RELEASE = {
    "run": "--config",
    "demo": "--no-browser",
    "play": "--dictionary --length --seed --trace",
    "solve": "--dictionary --length --json --all --trace",
    "words": "--dictionary --json --list --skip-capitalised",
    "export": "--config --server",
    "import": "--config --replace",
    "backup": "--config",
    "doctor": "--config",
}


@pytest.mark.parametrize("command", FIRST_RELEASE)
def test_every_option_of_the_first_release_is_still_there(morph, command):
    assert set(FIRST_RELEASE[command].split()) <= set(morph(command, "--help").stdout.split())


def test_the_docs_name_every_command():
    page = (Path(__file__).parents[2] / "docs" / "terminal.md").read_text("utf-8")
    assert [name for name in main.list_commands(None) if f"`{name}" not in page] == []


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("check cold cord card ward warm", 0, "4 steps: at par (4)"),
        ("check COLD,bold,bald,bard,ward,warm", 0, "5 steps: 1 over par (4)"),
        ("check cat coat boat --rules flex --dictionary pets.txt", 0, "at par (2)"),
        ("check cold cord ward xard", 1, "Step 2 is wrong. WARD changes 2 letters"),
        ("check cold cord xord word", 1, "Step 2 is wrong. XORD is not in"),
        ("check cold cold", 1, "Step 1 is wrong"),
        ("check cat coat", 1, "Step 1 is wrong"),
        ("check xold cold", 1, "The first word is wrong"),
        ("check cold", 2, "at least two words"),
        ("check cold c0rd", 2, "not a word"),
        ("neighbours CORD --dictionary five.txt", 0, "card\ncold\n"),
        ("neighbours bold --dictionary five.txt --json", 0, '{"word": "bold", "neighbours": ["cold"]}'),
        ("neighbours cat --rules flex --dictionary pets.txt", 0, "coat\ncot\n"),
        ("neighbours cat --rules anagram --dictionary pets.txt", 0, "act\ncot\n"),
        ("neighbours envy", 1, "No word is one move from envy"),
        ("neighbours x", 2, "not a word"),
        ("define zzzz", 1, "no definition"),
        ("define zzzz --json", 1, '{"word": "zzzz", "clue": null, "definition": null, "age": null}'),
        ("define 42", 2, "not a word"),
        ("hardest --dictionary five.txt", 0, "1 pair, 4 steps apart:\ncold warm\n"),
        ("hardest --dictionary pets.txt --json", 0, '{"steps": 3, "pairs": [["cat", "dog"]]}'),
        ("hardest --dictionary pets.txt --json --length 4", 0, '{"steps": 1, "pairs": [["boat", "coat"]]}'),
        ("hardest --dictionary pets.txt --json --rules flex", 0, '{"steps": 5, "pairs": [["boa", "dog"]]}'),
        ("hardest --dictionary five.txt --length 5", 1, "No two"),
        ("hardest --length 1", 2, "--length"),
        ("hardest --length 12 --rules flex", 2, "2 to 9 letters"),
        ("puzzle --dictionary five.txt --count 30", 0, "make only"),
        ("puzzle --dictionary five.txt --difficulty expert", 0, "too few expert puzzles"),
        ("puzzle --length 25", 2, "no puzzles"),
        ("puzzle --count 0", 2, "--count"),
        ("puzzle --difficulty cruel", 2, "expert"),
        ("puzzle --theme none.txt", 2, "animals"),
    ],
)
def test_a_question_gets_its_answer_and_exit_status(morph, command, status, said):
    result = morph(command)
    assert said in result.output
    assert result.exit_code == status


def test_a_wrong_length_is_refused_in_terms_of_what_was_typed(morph):
    assert "warm does not have 5 letters" in morph("solve r warm --length 5 --seed 1").stderr
    assert "2 to 9 letters" in morph("words --links --rules flex --length 12").stderr


def test_define_leads_with_the_everyday_meaning(morph):
    answer = json.loads(morph("define BEAR --json").stdout)
    assert answer == {
        "word": "bear",
        "clue": bundled.clue("bear"),
        "definition": bundled.define("bear").gloss,
        "age": 7,
    }
    assert "animal" in morph("define bear").stdout.splitlines()[0]


def test_the_hardest_everyday_pairs_are_that_far_apart_in_everyday_words(morph):
    found, words = json.loads(morph("hardest --length 3 --everyday --json").stdout), Dictionary.bundled()
    assert {words.solve(*pair, everyday=True).steps for pair in found["pairs"]} == {found["steps"]}
    assert found != json.loads(morph("hardest --length 3 --json").stdout)


def test_puzzles_are_fair_different_and_repeated_by_a_seed(morph):
    first, again, other = (
        morph(f"puzzle --count 8 --length 4 --difficulty hard --json --seed {n}").stdout for n in (1, 1, 2)
    )
    assert first == again != other
    assert len(set(first.splitlines())) == 8
    words = Dictionary.bundled()
    for puzzle in map(json.loads, first.splitlines()):
        found = words.solve(puzzle["start"], puzzle["end"])
        assert puzzle == {"start": found.ladder[0], "end": found.ladder[-1], "par": found.steps}
        assert len(puzzle["start"]) == 4
        assert 7 <= found.steps <= 9
        assert found.rare == ()


@pytest.mark.parametrize("theme", ["animals", "pets.txt"])
def test_a_themed_puzzle_takes_its_ends_from_the_theme(morph, theme):
    ends = bundled.theme(theme) or Path(theme).read_text().split()
    lines = morph(f"puzzle --theme {theme} --length 3 --count 3 --seed 1").stdout.splitlines()
    assert [set(line.split()[:2]) <= set(ends) for line in lines] == [True] * 3


@pytest.mark.parametrize("rules", ["classic", "flex", "anagram"])
def test_words_prints_every_link_once(morph, rules):
    lines = morph(f"words pets.txt --links --rules {rules}").stdout.splitlines()
    assert sorted(lines) == sorted(
        " ".join(sorted(pair)) for pair in network(Path("pets.txt").read_text().split(), rules).edges
    )


def test_words_lists_and_reports(morph):
    assert morph("words", CASES / "excel.csv", "--list").stdout == "bar\nbär\nfür\nmaß\n"
    report = json.loads(morph("words pets.txt --dictionary five.txt --json").stdout)
    expected = {"entries": 9, "words": 9, "skipped": {}, "capitalised": 0, "offensive": 0}
    assert report.items() >= expected.items()
    assert report["gained"]["count"] == 9
    assert report["lost"]["count"] == 5
    assert len(report["lost"]["examples"]) == 3
    assert report["lengths"][0].keys() >= {
        "length",
        "words",
        "links",
        "groups",
        "largest_group",
        "puzzles",
        "difficulties",
    }
    refused = morph("words", CASES / "broken.json")
    assert refused.exit_code == 2
    assert refused.stdout == ""


def test_words_names_the_list_that_it_compares_with(morph):
    said = morph("words pets.txt --dictionary five.txt").stdout
    assert all(fact in said for fact in ("only this list has: 9", "only five.txt has: 5"))
