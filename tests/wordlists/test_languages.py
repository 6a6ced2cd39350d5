import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot import bundled
from bot.refusal import Refusal
from bot.wordlists.languages import OFFERED, find_language, frequencies, language_list
from bot.wordlists.languages.codes import NAMES
from bot.words.graph.index import Graph
from bot.words.puzzles.fairness import Difficulty, Puzzles
from tests.wordlists.lists import read, spelt, words_in


def test_every_language_that_both_packages_cover_is_offered():
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    known = frequencies.known_languages()
    assert set(known) <= set(NAMES)
    assert set(OFFERED) == {code for code in known if (NAMES[code].dictionary or code) in SUPPORTED_LANGUAGES}


@pytest.mark.parametrize(
    ("language", "misspelt", "real"),
    [
        ("fr", "pere frere etre coeur apres", "père frère être cœur a à ou où cote côte sur sûr marche marché"),
        ("es", "asi dia despues", "así día esta está el él ano año"),
        ("de", "verfugt traumen", "schon schön konnte könnte mutter mütter"),
    ],
)
def test_no_word_is_only_another_without_its_accents(language, misspelt, real):
    words = language_list(language).words
    assert [word for word in misspelt.split() if word in words[len(word)]] == []
    assert [word for word in real.split() if len(word) > 1 and word not in words[len(word)]] == []


def test_a_language_makes_fair_puzzles_without_its_labelled_words(monkeypatch):
    monkeypatch.setattr(bundled, "labelled", lambda language: {"chat": "offensive", "mort": "sensitive"})
    graph = Graph(language_list("fr").lexicon(4))
    assert {"père", "sont", "mort", "paix"} <= set(graph.words.tolist())
    assert "chat" not in graph
    assert graph.rare_among(["père", "sont", "paix", "mort", "bêla"]) == ("mort", "bêla")
    assert {Difficulty.EASY, Difficulty.MEDIUM} <= set(Puzzles(graph, 4).plentiful)


@pytest.mark.parametrize(
    ("name", "language", "everyday", "rare"),
    [
        ("american-english", "en", "cold", "awls"),
        ("french", "fr", "bête", "bêla"),
        ("ngerman", "de", "groß", "ölte"),
        ("spanish", "es", "niño", "ñame"),
    ],
)
def test_debians_lists_are_recognised_and_make_games(name, language, everyday, rare):
    file = Path("/usr/share/dict", name)
    if not file.exists():
        pytest.skip(f"{file} is not installed")
    wordlist = read("\n".join(word for word in file.read_text("utf-8").split() if len(word) < 7))
    graph = Graph(wordlist.lexicon(4))
    assert wordlist.language == language
    assert everyday in graph
    assert graph.rare_among([everyday, rare]) == (rare,)
    assert Puzzles(graph, 4).pick(Random(1), Difficulty.MEDIUM).par in (5, 6)


def test_in_a_list_of_no_known_language_every_word_is_everyday():
    rng = Random(1)
    wordlist = read("\n".join("".join(rng.choices("bkqxz", k=5)) for _ in range(2000)))
    assert wordlist.language is None
    assert not Graph(wordlist.lexicon(5)).rare.any()


def test_a_turkish_list_in_capitals_keeps_its_two_is_apart():
    common = [word for word, _ in zip(frequencies.commonest("tr"), range(2000), strict=False)]
    wordlist = read("\n".join(common).replace("i", "İ").upper())
    assert wordlist.language == "tr"
    assert {"kız", "bir", "için", "nasıl"} <= set(spelt(wordlist).split())
    assert words_in("IŞIK\nKAPI\nKEDİ\n") == "kapı kedi ışık"
    assert words_in("İzmir\nIndia\n") == "india izmir"


@pytest.mark.parametrize(("one", "other"), [("काम", "नाम"), ("பால்", "கால்"), ("บ้าน", "ร้าน"), ("ΦΩΣ", "ΠΩΣ")])
def test_words_with_marks_or_a_final_letter_are_a_move_apart(one, other):
    graph = Graph(read(f"{one}\n{other}\n").lexicon(len(one)))
    assert graph.neighbours(one.lower()) == (other.lower(),)


@pytest.mark.parametrize(
    ("typed", "code"), [("DE", "de"), ("pt-BR", "pt"), ("espanol", "es"), (" French ", "fr"), ("no", "nb")]
)
def test_a_language_by_code_or_name(typed, code):
    assert find_language(typed) == code


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Germn", r"are: German \(de\)"),
        ("dee", r"are: German \(de\)"),
        ("Tamil", "ar, bg, ca"),
        ("", "ar, bg, ca"),
        ("en-GB", "default"),
    ],
)
def test_a_language_that_is_not_offered(typed, advice):
    with pytest.raises(Refusal, match=advice):
        find_language(typed)


def test_a_small_list_is_read_without_the_language_packages():
    program = """
import sys
import bot.render.words.report, bot.wordlists.languages
from bot.wordlists.report import report_on
from bot.wordlists.wordlist import read_list
report_on(read_list("ışık\\nkapı\\ngato\\n".encode()), {})
print(*{"simplemma", "wordfreq"} & set(sys.modules))
"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-"], input=program.encode(), cwd=root).strip() == b""
