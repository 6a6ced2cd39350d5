import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def solved(morph, arguments):
    return json.loads(morph(f"solve --json {arguments}").stdout)


def test_solve_shows_the_plainest_ladder_or_all_of_them(morph):
    assert morph("solve Cold warm").stdout == "Shortest ladder (4 steps, one of 7):\ncold cord word worm warm\n"
    assert len(morph("solve cold warm --all").stdout.splitlines()) == 8
    assert "In everyday words (5 steps)" in morph("solve head tail").stdout


def test_the_json_has_the_keys_of_the_first_release_and_the_everyday_ladder(morph):
    ladder = ["cold", "cord", "card", "ward", "warm"]
    assert solved(morph, "cold warm --all --dictionary five.txt") == {
        "start": "cold",
        "end": "warm",
        "steps": 4,
        "ladder": ladder,
        "shortest_ladders": 1,
        "everyday_ladder": ladder,
        "ladders": [ladder],
    }


def test_everyday_takes_the_longer_way_round_a_rare_word(morph):
    shortest, plain = solved(morph, "head tail"), solved(morph, "head tail --everyday")
    assert shortest["steps"] == 4
    assert plain["steps"] == 5
    assert shortest["everyday_ladder"] == plain["ladder"]


def test_via_and_avoid_can_be_repeated(morph):
    assert solved(morph, "cold warm --via bold --via bard")["ladder"] == [
        "cold",
        "bold",
        "bald",
        "bard",
        "ward",
        "warm",
    ]
    ladders = solved(morph, "cold warm --avoid CORD --avoid ward --all")["ladders"]
    assert ladders == [["cold", "wold", "word", "worm", "warm"]]


@pytest.mark.parametrize(
    ("arguments", "ladder"),
    [("cat boa --rules flex", "cat coat boat boa"), ("aft dot --rules ANAGRAM", "aft act cat cot dot")],
)
def test_the_rules_say_what_a_move_is(morph, arguments, ladder):
    assert solved(morph, f"{arguments} --dictionary pets.txt")["ladder"] == ladder.split()


def test_r_is_a_random_end_that_a_seed_repeats(morph):
    first, again, other = (solved(morph, f"cold r --seed {seed}") for seed in (1, 1, 2))
    assert first == again != other
    assert first["start"] == "cold"
    assert first["steps"] in (5, 6)
    assert solved(morph, "R cold")["end"] == "cold"
    assert len(solved(morph, "r r --length 3")["start"]) == 3
    assert "stone" in solved(morph, "r r --via stone --seed 1")["ladder"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("cold envy", 1, "no ladder"),
        ("cold warm --avoid card --dictionary five.txt", 1, "no ladder"),
        ("cold warm --via envy", 1, "no ladder"),
        ("cold hot", 2, "same length"),
        ("c0ld warm", 2, "not a word"),
        ("cold", 2, "two words"),
        ("cold warm --length 5", 2, "5 letters"),
        ("cold warm --via hot", 2, "same length"),
        ("cold warm --via c0rd", 2, "not a word"),
        ("cold warm --avoid cold", 2, "avoid"),
        ("cold warm --rules wild", 2, "anagram"),
        ("cat caterpillar --rules flex", 2, "2 to 9 letters"),
        ("r zzzz", 2, "zzzz"),
        ("cold warm --trace --json", 2, "--trace"),
        ("cold warm --trace --everyday", 2, "--trace"),
        ("cold warm --dictionary none.txt", 2, "does not exist"),
        ("cold warm --dictionary five.txt --language de", 2, "not both"),
        ("cold warm --column 2", 2, "--dictionary"),
    ],
)
def test_no_ladder_is_exit_1_and_bad_input_exit_2(morph, arguments, status, said):
    result = morph(f"solve {arguments}")
    assert result.exit_code == status
    assert bool(result.stderr) == (status == 2)
    assert said in result.output


def test_pair_after_pair_is_solved_with_ends_outside_the_list(morph):
    result = morph("solve --json --dictionary five.txt", typed="bold worm\ncold\nenvy\ncold warm\nhot\ncold warm\n")
    first, second, _ = map(json.loads, result.stdout.splitlines())
    assert first["ladder"] == ["bold", "cold", "cord", "card", "ward", "warm", "worm"]
    nothing = {"steps": None, "ladder": None, "shortest_ladders": 0, "everyday_ladder": None}
    assert second == {"start": "cold", "end": "envy", **nothing}
    assert result.exit_code == 0
    assert "bold is not in the dictionary" in result.stderr


def test_a_bad_pair_does_not_stop_the_next(morph):
    result = morph("solve --json", typed="cold hot\ncold warm\n")
    assert result.exit_code == 2
    assert json.loads(result.stdout)["steps"] == 4


def test_a_column_of_a_table_can_be_chosen(morph):
    Path("two.csv").write_text("es,en\ngato,cat\npato,cot\npata,dot\n")
    assert solved(morph, "gato pata --dictionary two.csv --column es")["steps"] == 2
    assert solved(morph, "cat dot --dictionary two.csv --column 2")["steps"] == 2


def test_all_stops_at_a_thousand(morph):
    Path("cube.txt").write_text("\n".join(map("".join, product("ab", repeat=7))))
    first, *ladders, last = morph("solve aaaaaaa bbbbbbb --all --dictionary cube.txt").stdout.splitlines()
    assert first == "5,040 shortest ladders of 7 steps:"
    assert len(ladders) == 1000
    assert last == "Stopped after 1,000 ladders."


def test_the_trace_shows_the_queue_and_then_the_ladder(morph):
    lines = morph("solve cord ward --trace --dictionary five.txt").stdout.splitlines()
    assert [line.strip() for line in lines[1:5]] == [
        "0: cord",
        "1: card (from 0)",
        "2: cold (from 0)",
        "3: ward (from 1)",
    ]
    assert lines[-3:] == ["0. cord", "1. card", "3. ward"]


def test_solve_does_not_import_what_is_slow():
    slow = {"discord", "sqlite3", "rich", "PIL", "chardet", "wordfreq", "simplemma", "typst"}
    code = f"""
import atexit, sys
atexit.register(lambda: print({slow} & set(sys.modules)))
from bot.cli import main
main(["solve", "cold", "warm"])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).endswith("worm warm\nset()\n")


def test_input_in_another_encoding_is_bad_input(morph):
    assert morph("solve", typed="bär bar\n".encode("cp1252")).exit_code == 2


def test_knuths_reference_results(morph, wordlists):
    knuth = ("--json", "--dictionary", wordlists / "words.dat")
    (five,) = json.loads(morph("words", *knuth).stdout)["lengths"]
    assert five["words"] == 5757
    assert five["links"] == 14135
    assert five["groups"] == 853
    result = morph("solve", *knuth, typed="stone money amigo signs pound marks")
    answers = list(map(json.loads, result.stdout.splitlines()))
    assert [answer["steps"] for answer in answers] == [10, 29, None]
    assert answers[0]["shortest_ladders"] == 2
    hardest = json.loads(morph("hardest", *knuth).stdout)
    assert hardest["steps"] == 29
    assert ["amigo", "signs"] in hardest["pairs"]
