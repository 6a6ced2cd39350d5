"""Rebuild the words, definitions and report from Debian's scowl and wordnet-base: `python -m data.build_words`."""

import gzip
import re
import unicodedata
from itertools import groupby
from pathlib import Path

import msgspec

from bot import bundled
from bot.wordlists.report import report_on
from bot.wordlists.wordlist import bundled_list
from bot.words.spelling import is_word
from data.wordnet import WordNet

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
DIALECTS = "english|american|british"


def recipe(pattern: str) -> set[str]:
    return {word for path in HERE.glob(f"recipe/{pattern}.txt") for word in path.read_text("utf-8").split()}


def scowl(dialects: str, size: int) -> set[str]:
    words: set[str] = set()
    for path in SCOWL.iterdir():
        if (name := re.fullmatch(rf"({dialects})-words\.(\d+)", path.name)) and int(name[2]) <= size:
            plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", path.read_text("utf-8")))
            words.update(re.findall(r"^[a-z]+$", plain, re.MULTILINE))
    return words


def well_known() -> set[str]:
    """Return the words that everyone knows: SCOWL's commonest, and those chosen for themes and puzzles' ends."""
    themed = (word for name in bundled.theme_names() for word in bundled.theme(name))
    return scowl(DIALECTS, 20).union(recipe("daily-ends"), themed, *bundled.pairs())


def main() -> None:
    accepted = (scowl(".+", 80) | recipe("add-*")) - recipe("remove-both-*")
    everyday = (scowl(DIALECTS, 40) | recipe("add-both")) - recipe("remove-*")
    wordnet, undefined, common = WordNet(WORDNET), recipe("undefined"), well_known()
    for folder in ("words", "definitions"):
        (HERE / folder).mkdir(exist_ok=True)
    for length, group in groupby(sorted(filter(is_word, accepted), key=lambda word: (len(word), word)), len):
        words, definitions = [], []
        for word in group:
            mark = ""
            if word not in undefined and (sense := wordnet.sense(word)) and sense.lemma in accepted:
                base = sense.lemma if sense.lemma != word else ""
                shared = base and base not in undefined and wordnet.sense(base) == sense
                definitions.append(f"{word}\t{base}\t{'' if shared else sense.gloss}\n")
                mark = " defined"
            if word in everyday:
                mark = " inflected" if wordnet.is_inflection(word) else " common" if word in common else " everyday"
            words.append(f"{word}{mark}\n")
        (HERE / f"words/{length:02}.txt").write_bytes("".join(words).encode())
        (HERE / f"definitions/{length:02}.tsv.gz").write_bytes(gzip.compress("".join(definitions).encode(), mtime=0))
    wordlist = bundled_list()
    report = msgspec.json.encode(report_on(wordlist, wordlist.words))
    (HERE / "report.json").write_bytes(msgspec.json.format(report, indent=1) + b"\n")
    print(f"{len(accepted):,} accepted words, {len(everyday):,} of them everyday")


if __name__ == "__main__":
    main()
