import json
import subprocess
import sys
from itertools import product

import pytest

from tests.harness import CASES

PLAIN = ("--dictionary", CASES / "plain.txt")


def test_solve(morph):
    assert morph("solve", "Cold", "warm").stdout == "Shortest ladder (4 steps, one of 7):\ncold cord card ward warm\n"
    assert len(morph("solve", "cold", "warm", "--all").stdout.splitlines()) == 8
    assert "In everyday words" in morph("solve", "head", "tail").stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("cold envy", 1),
        ("cold hot", 2),
        ("c0ld warm", 2),
        ("cold", 2),
        ("cold warm --length 5", 2),
        ("a b --dictionary no", 2),
    ],
)
def test_solve_exit_codes(morph, arguments, status):
    result = morph("solve", *arguments.split())
    assert (result.exit_code, bool(result.stderr)) == (status, status == 2)


def test_solve_pair_after_pair_with_ends_outside_the_list(morph):
    result = morph("solve", "--json", *PLAIN, typed="bold worm\ncold\nenvy\ncold warm\nhot\ncold warm\n")
    first, second, _ = map(json.loads, result.stdout.splitlines())
    assert first["ladder"] == ["bold", "cold", "cord", "card", "ward", "warm", "worm"]
    assert second == {"start": "cold", "end": "envy", "steps": None, "ladder": None, "shortest_ladders": 0}
    assert "bold is not in the dictionary" in result.stderr
    assert result.exit_code == 0


def test_solve_all_stops_at_a_thousand(morph, tmp_path):
    (tmp_path / "cube.txt").write_text("\n".join(map("".join, product("ab", repeat=7))))
    lines = morph("solve", "a" * 7, "b" * 7, "--all", "--dictionary", "cube.txt").stdout.splitlines()
    assert (lines[0], len(lines), lines[-1]) == (
        "5,040 shortest ladders of 7 steps:",
        1002,
        "Stopped after 1,000 ladders.",
    )


def test_solve_does_not_import_what_is_slow():
    code = "from bot.cli import main; import sys; main('solve cold warm'.split(), standalone_mode=False)"
    check = (
        "import atexit, sys; atexit.register(lambda: print({'discord', 'rich', 'PIL', 'chardet'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", f"{check}; {code}"], text=True).endswith("set()\n")


def test_play_to_the_end(morph):
    result = morph("play", *PLAIN, typed="four\n9\n4\ncold\ncold warm\nward\ncord\ncard\nward\nwarm\n")
    for line in ("Read 5 entries", "Give a number", "no words of length 9", "Give two words", "warm in 4 steps"):
        assert line in result.stdout


def test_exit_is_a_move_where_it_is_a_legal_one(morph):
    assert "You reached exit in 1 step" in morph("play", "--length", 4, typed="edit exit\nexit\n").stdout
    for leaving in ("exit\ncord\n", "\ncord\n", ""):
        output = morph("play", "--length", 4, typed=f"cold warm\n{leaving}").stdout
        assert "2. " not in output
        assert output.endswith("cold cord card ward warm\n")


def test_a_seed_repeats_the_puzzle(morph):
    first, again, other = (morph("play", "--length", 4, "--seed", seed, typed="r r\n").stdout for seed in (1, 1, 2))
    assert first == again != other


def test_words(morph):
    assert morph("words", CASES / "excel.csv", "--list").stdout == "bar\nbär\nfür\nmaß\n"
    report = json.loads(morph("words", CASES / "titled.txt", "--json").stdout)
    assert (report["entries"], report["words"], report["lengths"][0]["largest_group"]) == (8, 5, 5)
    assert "Makes few puzzles" in morph("words", CASES / "plain.txt").stdout
    refused = morph("words", CASES / "broken.json")
    assert (refused.exit_code, refused.stdout) == (2, "")


def test_knuths_reference_results(morph, wordlists):
    (five,) = json.loads(morph("words", wordlists / "words.dat", "--json").stdout)["lengths"]
    assert (five["words"], five["links"], five["groups"]) == (5757, 14135, 853)
    result = morph(
        "solve", "--json", "--dictionary", wordlists / "words.dat", typed="stone money amigo signs pound marks"
    )
    answers = list(map(json.loads, result.stdout.splitlines()))
    assert ([answer["steps"] for answer in answers], answers[0]["shortest_ladders"]) == ([10, 29, None], 2)


def test_the_reference_game_on_web2(morph, wordlists):
    typed = "4\nzong zichs\nsong zichs\nsong whig\nsoig\nsing\nwing\nwink\nwook\nwine\nexit\n"
    output = morph("play", "--dictionary", wordlists / "web2", typed=typed).stdout
    counts = [5272, 10230, 17706, 23869, 29989, 32403, 30878, 26013, 20462, 14939, 9765, 5925, 3377]
    assert [tuple(map(int, line.split())) for line in output.splitlines()[2:15]] == list(enumerate(counts, 4))
    for line in ("235886", "zong is not in", "zichs is not of length 4", "soig is not in", "wook is not exactly 1"):
        assert line in output
    assert "song tong toug thug thig whig" in output
    traced = morph("play", "--trace", "--dictionary", wordlists / "web2", typed=typed).stdout
    assert traced.endswith("0. song\n16. tong\n122. toug\n671. thug\n2270. thig\n3887. whig\n")


def test_input_in_another_encoding_is_bad_input(morph):
    assert morph("solve", typed="bär bar\n".encode("cp1252")).exit_code == 2
