import gzip
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import bundled
from bot.words.graph import Graph
from bot.words.limits import BadList
from bot.words.puzzles import Difficulty, Puzzles
from bot.words.spelling import Alphabet, is_word
from bot.wordlists.wordlist import read_list

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = [line.split("\t") for line in (CASES / "expected.tsv").read_text("utf-8").splitlines()[1:]]


def words_in(content, name="words.txt", **options):
    wordlist = read_list(content.encode() if isinstance(content, str) else content, name, **options)
    return " ".join(sorted(word for words in wordlist.words.values() for word in words.tolist()))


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
        '```json\n["cold", "cord", "ward"]\n```\n',
        "word,count\ncold,9\ncord,8\nward,7\nTotal,24\n",
        pytest.param("".join(f"{word} {'1 ' * 40_000}x\n" for word in ("cold", "cord", "ward")), id="endless lines"),
        "My words\ncold, cord, ice cream, ward\n",
        "term,count\ncold,9\ncord,8\nward,7\n",
        "Term,Definition\ncold,low in heat\ncord,a rope\nward,a room\n",
        "#,Word\n1,cold\n2,cord\n3,ward\n",
        "Class list,,\n,,\npos,Word,level\nadj,cold,easy\nnoun,cord,easy\nnoun,ward,hard\n",
        'word,note\ncold,"two\nlines, here"\ncord,x\nward,y\n',
        'cold\t"low in heat\ncord\ta rope\nward\ta room\n',
        '{"cold": 1, "cord": 2, "ward": 3}',
        '{"title": "Club", "words": ["cold", "cord", null, "ward"]}',
    ],
)
def test_lists_as_people_write_them(content):
    assert words_in(content) == "cold cord ward"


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert words_in("BÄR\nmaß\nété\nniño\n".encode(encoding)) == "bär maß niño été"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n# nothing\n", "empty"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\x03\x04", "workbook"),
        (b"%PDF-1.4", "PDF"),
        (b"word,count,note\n", "no words"),
        (gzip.compress(b"cold\n" * 99, mtime=0)[:-9], "cut short"),
        (b"cold cord card\nward warm worm\n", "several words"),
        (b"english;french\ncold;froid\n", "“english”, “french”"),
        (b'{"easy": ["cold"], "hard": ["warm"]}', "“easy”, “hard”"),
        (b'[{"word": "cold"}]', "does not hold words"),
        (b"[" * 100_000, "broken"),
    ],
)
def test_a_refusal_names_the_cause(content, cause):
    with pytest.raises(BadList, match=cause):
        words_in(content, "words.csv")


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_FILE_BYTES", b"cold\n" * 3),
        ("MAX_UNPACKED_BYTES", gzip.compress(b"cold\n" * 3, mtime=0)),
        ("MAX_ENTRIES", b"cold\n" * 11),
        ("MAX_ENTRIES", b"cold " * 11),
        ("MAX_ENTRIES", b"[" + b'"cold",' * 10 + b'"warm"]'),
    ],
)
def test_limits(monkeypatch, limit, content):
    monkeypatch.setattr(f"bot.words.limits.{limit}", 10)
    with pytest.raises(BadList, match="limit"):
        words_in(content)


def test_skipping_capitalised_words_spares_a_list_in_capitals():
    assert words_in("Paris\nNASA\ncold\nCold\n", skip_capitalised=True) == "cold"
    assert words_in("COLD\nWARM\n", skip_capitalised=True) == "cold warm"


FRAGMENTS = st.sampled_from([*'\n\n\n\r\t,; "#*/[]{}:-İß\0', "word", "cold", "Cord", "12", "stone*1", "a b"])


@settings(max_examples=600)
@given(st.binary() | st.lists(FRAGMENTS, max_size=30).map("".join).map(str.encode), st.sampled_from(["a", "a.csv"]))
def test_any_bytes_give_words_or_a_named_refusal(content, name):
    with suppress(BadList):
        words = words_in(content, name).split(" ")
        assert all(is_word(word) and word == Alphabet().lower(word) for word in words)


@pytest.mark.parametrize(
    ("name", "entries", "playable", "present"),
    [
        ("words.dat", 5757, 5757, "abaci"),
        ("web2", 235886, 234343, "aaron"),
        ("head-en_US.dic", 5329, 5256, "abc"),
        ("head-de_DE.dic", 3655, 3643, "äbte"),
        ("head-en_50k.txt", 3865, 3805, "you"),
        ("octanove-vocabulary-profile-c1c2-1.0.csv", 2136, 1892, "cloak"),
        ("corpora-common.json", 980, 979, "able"),
        ("closed-words_dictionary.json", 2607, 2606, "aardvark"),
    ],
)
def test_real_lists(wordlists, name, entries, playable, present):
    content = (wordlists / name).read_bytes()
    words = words_in(content, name).split()
    assert (read_list(content, name).entries.total(), len(words)) == (entries, playable)
    assert present in words


def test_a_real_list_that_is_cut_short(wordlists):
    with pytest.raises(BadList, match="JSON is broken"):
        words_in((wordlists / "head-words_dictionary.json").read_bytes())


@pytest.mark.parametrize(
    ("name", "word"), [("american-english", "café"), ("french", "bête"), ("ngerman", "maße"), ("spanish", "niño")]
)
def test_debians_lists_make_games(name, word):
    file = Path("/usr/share/dict", name)
    if not file.exists():
        pytest.skip(f"{file} is not installed")
    graph = Graph(read_list(file.read_bytes()).lexicon(4))
    assert word in graph
    assert Puzzles(graph, 4).pick(Random(1), Difficulty.MEDIUM).par in (5, 6)
