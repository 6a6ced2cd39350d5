import gzip
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.words.limits import BadList
from bot.words.puzzles.clues import MAX_CLUE
from bot.words.spelling import Alphabet, is_word
from tests.wordlists.lists import left_out, read, spelt, words_in

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = [line.split("\t") for line in (CASES / "expected.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("name", "expected"), EXPECTED)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_cases(name, expected, pack):
    content = (CASES / name).read_bytes()
    content = content if name.endswith(".gz") else pack(content)
    if expected == "REFUSE":
        with pytest.raises(BadList):
            words_in(content, name)
    else:
        assert words_in(content, name) == expected


@pytest.mark.parametrize(
    "content",
    [
        "cold\rcord\rward\r",
        "cold,\ncord,\nward,\n",
        '"cold"\n"cord"\n"ward"\n',
        "- cold\n- cord\n- ward\n",
        "* cold\n* cord\n* ward\n",
        "* My words\ncold\ncord\nward\n",
        "3\ncold\ncord\nward\n",
        "1\tcold\n2\tcord\n3\tward\n",
        "1) cold - chilly\n2) cord - rope\n3) ward - room\n",
        "word count\ncold 9\ncord 8\nward 7\nice cream 6\n",
        "Club words for May\ncold low in heat\ncord a rope\nward a room\n",
        "cold: chilly\ncord: rope\nward: room\n",
        "cold cord ward",
        "1. cold 2. cord 3. ward",
        '```json\n["cold", "cord", "ward"]\n```\n',
        "word,count\ncold,9\ncord,8\nward,7\nTotal,24\n",
        "My words\ncold, cord, ice cream, ward\n",
        "term,count\ncold,9\ncord,8\nward,7\n",
        "Term,Definition\ncold,low in heat\ncord,a rope\nward,a room\n",
        "#,Word\n1,cold\n2,cord\n3,ward\n",
        "Class list,,\n,,\npos,Word,level\nadj,cold,easy\nnoun,cord,easy\nnoun,ward,hard\n",
        'word,note\ncold,"two\nlines, here"\ncord,x\nward,y\n',
        'cold\t"low in heat\ncord\ta rope\nward\ta room\n',
        '{"cold": 1, "cord": 2, "ward": 3}',
        '{"word": "cold"}\n{"word": "cord"}\n{"word": "ward"}\n',
        "cold (adj)\ncord(n)\nward [n.]\n",
        "cold*\ncord\nward**\n",
        "a) cold\nb) cord\nc) ward\n",
        "[ ] cold\n[x] cord\n[ ] ward\n",
        "☐ cold\n☐ cord\n☐ ward\n",
        "Name: ______\nSpelling List 4\n1. cold\n2. cord\n3. ward\n",
        "| Word | Clue |\n|---|---|\n| cold | icy |\n| cord | a rope |\n| ward | a room |\n",
        '{"title": "Club", "words": ["cold", "cord", null, "ward"]}',
    ],
)
def test_lists_as_people_write_them(content):
    assert words_in(content) == "cold cord ward"


@pytest.mark.parametrize(
    "content",
    [
        "WORDS = ['cold', 'cord',\n         'ward', 'warm']\n",
        'String[] words = {"cold", "cord", "ward", "warm"};',
        '// By level\nexport const WORDS: string[] = [\n  // easy\n  "cold", "cord",\n  "ward", "warm",\n];\n',
        'let all = [\n{ word: "cold" },\n{ word: "cord" },\n{ word: "ward" },\n{ word: "warm" },\n];',
        "words = %w[cold cord ward warm]",
        'words = "cold cord ward warm".split()',
        'words = """\ncold\ncord\nward\nwarm\n""".split()\n',
        '"cold","cord","ward","warm"];',
        '"cold", "cord",\n"ward", "warm"\n',
        "[cold, cord,\nward, warm]",
    ],
)
def test_code_loses_no_word_at_either_end(content):
    assert words_in(content) == "cold cord ward warm"


@pytest.mark.parametrize(
    "content",
    [
        "Week 1: haus, maus, laus\nWeek 2: hand, sand, wand, band\n",
        "Week 1: haus, maus, laus\nWeek 2: hand, sand\nWeek 3: wand, band\n",
        "haus, maus, laus,\nhand, sand, wand,\nband\n",
        "# Week 1\nhaus, maus, alles gute, laus, band\n\n# Week 2\nhand, sand, wand\n",
    ],
)
def test_words_that_run_along_several_lines(content):
    assert words_in(content) == "band hand haus laus maus sand wand"


@pytest.mark.parametrize("heading", ["Vocabulary", "Spelling word", "Wort", "palabra", "Mot", "WORDS"])
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_heading_is_shown_and_is_no_word(heading, name):
    wordlist = read(f"{heading}\ncold\ncord\n", name)
    assert spelt(wordlist) == "cold cord"
    assert list(left_out(wordlist).values()) == [[heading]]


def test_what_is_left_out_is_counted_with_its_reason():
    long = "a" * 33
    wordlist = read(f"# mine\ncold (adj)\ncord\nCord\nI\ncat's\nward\u3164\n{long}\nwarm\nworm\n")
    assert spelt(wordlist) == "cold cord warm worm"
    assert left_out(wordlist) == {
        "comments": ["# mine"],
        "notes": ["(adj)"],
        "repeated": ["cord"],
        "one letter": ["I"],
        "not only letters": ["cat's", "ward\u3164"],
        "over 32 letters": [long],
    }
    assert wordlist.entries.total() == 9


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("cat: it purrs\ndog: it barks\nhen\n", "a.txt"),
        ("1. cat - it purrs\n2. dog - it barks\n3. hen\n", "a.txt"),
        ("cat (it purrs)\ndog (it barks)\nhen (n.)\n", "a.txt"),
        ("cat (noun) it purrs\ndog /dɒɡ/ it barks\nhen\n", "a.txt"),
        ("cat(n) it purrs\ndog [dɒɡ] it barks\nhen\n", "a.txt"),
        ("cat\t/kæt,kæːt,kat/\tit purrs\ndog\t[dɒɡ,dɔːɡ,dɑɡ]\tit barks\n", "a.txt"),
        ("CAT it purrs\nDOG it barks\nHEN\n", "a.txt"),
        ("hen\ncat\tit purrs\ndog\tit barks\ncow\npig\nrat\nfox\n", "a.txt"),
        ("hen\ncat,it purrs\ndog,it barks\ncow\npig\nrat\nfox\n", "a.csv"),
        ("clue,answer\nit purrs,cat\nit barks,dog\n", "a.csv"),
        ("Spelling,Sentence,Level\ncat,it purrs,1\ndog,it barks,2\n", "a.csv"),
        ("Word,Clue,Word,Clue\ncat,it purrs,dog,it barks\nhen,,cow,\n", "a.csv"),
        ('{"cat": "it purrs", "dog": "it barks"}', "a.json"),
        ('[{"word": "Cat", "hint": "it purrs"}, {"word": "Dog", "hint": "it barks"}]', "a.json"),
    ],
)
def test_clues_are_kept(content, name):
    assert read(content, name).clues == {"cat": "it purrs", "dog": "it barks"}


def test_a_clue_in_code_loses_its_escapes():
    content = r"w = [{word: 'cat', hint: 'It\'s a pet'}, {word: 'dog', hint: 'Caf\u00e9 guest'}]"
    assert read(content).clues == {"cat": "It's a pet", "dog": "Café guest"}


def test_a_long_clue_is_cut_at_a_word_and_says_so():
    clue = read("cat: " + "purrs " * 40 + "\ndog: barks\n").clues["cat"]
    assert clue.endswith(" purrs…")
    assert len(clue) <= MAX_CLUE


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(("bär maß niño été", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        ("año canción niño pequeño señor árbol", "cp1252"),
        ("bär für größe maß straße", "cp1252"),
        ("ağaç balık kapı çiçek ışık şeker", "cp1254"),
        ("ačiū katė medis šuo žmogus žuvis", "cp1257"),
    ],
)
def test_encodings(words, encoding):
    assert words_in(words.replace(" ", "\n").encode(encoding)) == words


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("word\ncord\n", "a.txt", "cord word"),
        ("word\ncord\n", "a.CSV", "cord"),
        ("cord\nword\nworm\n", "a.csv", "cord word worm"),
        ("cord,3\nword,2\nworm,1\n", "a.csv", "cord word worm"),
        ("WORD\ta unit of speech\nCORD\ta thin rope\n", "a.txt", "cord word"),
    ],
)
def test_word_is_a_header_only_where_it_heads_a_sheet(content, name, expected):
    assert words_in(content, name) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n# nothing\n", "empty"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\x03\x04", "damaged"),
        (b"%PDF-1.4", "PDF"),
        (b"word,count,note\n", "no words"),
        (gzip.compress(b"cold\n" * 99, mtime=0)[:-9], "cut short"),
        (b"cold cord card\nward warm worm\n", "several words"),
        (b'[{"id": 1}, {"id": 2}]', "no words"),
        (b"run away: flee\nsit down: rest\n", "phrases"),
        (b"Dear parents,\nThis week is about weather.\nPlease help at home.\nBring a coat.\nThank you\n", "sentences"),
        (
            b"Hello all,\nHomework goes out today.\nSwimming starts soon, so pack a towel.\nBooks are due.\n",
            "sentences",
        ),
        (b"[" * 100_000, "broken"),
    ],
)
def test_a_refusal_names_the_cause(content, cause):
    with pytest.raises(BadList, match=cause):
        words_in(content, "words.csv")


def test_skipping_capitalised_words_spares_a_list_in_capitals():
    assert words_in("Paris\nNASA\ncold\nCold\n", skip_capitalised=True) == "cold"
    assert words_in("COLD\nWARM\n", skip_capitalised=True) == "cold warm"


FRAGMENTS = st.sampled_from([*'\n\n\n\r\t,; "#*/[]{}:-İß\0', "word", "cold", "Cord", "12", "stone*1", "a b"])


@settings(max_examples=200, deadline=None)
@given(st.binary() | st.lists(FRAGMENTS, max_size=30).map("".join).map(str.encode), st.sampled_from(["a", "a.csv"]))
def test_any_bytes_give_words_or_a_named_refusal(content, name):
    with suppress(BadList):
        words = words_in(content, name).split(" ")
        assert all(is_word(word) and word == Alphabet().lower(word) for word in words)
