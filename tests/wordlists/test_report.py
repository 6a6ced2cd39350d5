import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import bundled
from bot.cli import main
from bot.render.words.report import details, verdict
from bot.wordlists.layout import Extra, Kind, Layout
from bot.wordlists.released import layout_of
from bot.wordlists.report import bundled_report, decode_report, encode_report, report_on
from bot.wordlists.tally import Ignored, Skipped, Tally
from tests.wordlists.lists import read

TESTS = Path(__file__).parents[1]


def said(sentences):
    return " ".join(map(str, sentences))


def morph_words(*arguments):
    return CliRunner().invoke(main, ["words", *map(str, arguments)], catch_exceptions=False)


def test_a_report_leads_with_whether_the_list_makes_games():
    assert said(verdict(bundled_report())).startswith("This list makes good games")
    assert said(verdict(report_on(read("cold\ncord\n"), {}))).startswith("This list makes only a few puzzles")
    assert said(verdict(report_on(read("cold\nwarm\n"), {}))).startswith("This list makes no puzzles")


def test_a_report_warns():
    rude = bundled.offensive("en", 4)[0]
    warned = said(verdict(report_on(read(f"cold\n{rude}\nx1\nx2\nx3\n", read_as="lines"), {})))
    assert "I skipped most of the file" in warned
    assert "1 word may offend" in warned
    assert "I guessed Windows-1252" in said(verdict(report_on(read("bär\nfür\nmaß\ngröße\n".encode("cp1252")), {})))
    assert "I guessed" not in said(verdict(report_on(read("вода\nкошка\nмама\n"), {})))
    assert "have not been checked" in said(verdict(report_on(read("ışık\nkapı\n"), {})))


@pytest.mark.parametrize("why", [*Skipped, *Ignored])
def test_all_that_is_left_out_is_shown(why):
    report = report_on(read("cold\n"), {})
    (report.skipped if isinstance(why, Skipped) else report.ignored)[why] = Tally(1204, ["this"])
    (line,) = (line for line in map(str, details(report, compared=False)) if "“this”" in line)
    assert "1,204" in line


def test_the_comparison_is_shown_only_when_asked_for():
    report = report_on(read("cold\ncord\n"), read("cold\nwarm\nworm\n").words)
    assert report.gained == Tally(1, ["cord"])
    assert report.lost == Tally(2, ["warm", "worm"])
    assert "“warm”" in said(details(report, compared=True))
    assert "“warm”" not in said(details(report, compared=False))


def test_a_report_survives_storage():
    report = report_on(read("Word,Clue,Level\ncold,like ice,1\ncat's,a pet,2\n"), {})
    assert decode_report(encode_report(report)) == report


@pytest.mark.parametrize("file", sorted((TESTS / "released").glob("*.json")), ids=lambda file: file.stem)
def test_the_reports_of_releases_are_read(file):
    stored = [each["report"] for server in json.loads(file.read_bytes())["servers"] for each in server["list_versions"]]
    assert stored
    for facts in stored:
        report = decode_report(json.dumps(facts))
        assert report.words == facts["words"]
        assert f"It has {facts['words']:,} words" in said(details(report, compared=True))


@pytest.mark.parametrize(
    ("described", "layout"),
    [
        ("one word a line, with numbers or bullets and counts", Layout(Kind.LINES, (Extra.LABELS, Extra.COUNTS))),
        ("a table separated by semicolons, column 2", Layout(Kind.TABLE, separator=";", columns=(2,))),
        ("JSON, an object's keys", Layout(Kind.JSON_KEYS)),
    ],
)
def test_a_releases_words_for_a_format(described, layout):
    assert layout_of(described) == layout


def test_the_terminal_keeps_its_json_keys():
    facts = json.loads(morph_words(TESTS / "cases/hunspell.dic", "--json").stdout)
    assert {"entries", "words", "skipped", "capitalised", "offensive", "lengths", "gained", "lost"} <= set(facts)
    assert facts["layout"]["kind"] == "hunspell"


def test_the_terminal_takes_a_column(tmp_path):
    (file := tmp_path / "pets.txt").write_text("gato\tcat\nperro\tdog\n")
    assert morph_words(file).exit_code == 2
    assert morph_words(file, "--column", 2, "--list").stdout == "cat\ndog\n"


@pytest.mark.parametrize(
    ("rules", "links"),
    [("classic", ["cat cot"]), ("flex", ["cat coat", "cat cot", "coat cot"]), ("anagram", ["act cat", "cat cot"])],
)
def test_the_terminal_prints_each_link_once(tmp_path, rules, links):
    (file := tmp_path / "few.txt").write_text("cat\ncot\ncoat\nact\n")
    assert sorted(morph_words(file, "--links", "--rules", rules).stdout.splitlines()) == links


def test_the_terminal_takes_a_language():
    assert "baju" in morph_words("--language", "Malay", "--list").stdout.split()
