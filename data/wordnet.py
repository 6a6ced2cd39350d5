"""This module reads WordNet's database files, for the scripts that rebuild the bundled data."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # Each part of speech has these digits in a sense key.
# These domains are disparagement, ethnic slur and obscenity.
_UNFIT_DOMAINS = re.compile(r";u (06717170|06718862|07124340) n")
_UNFIT_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (term|name|word|slang)|slur\)"
)
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}


class Sense(NamedTuple):
    lemma: str
    part: str
    gloss: str
    uses: int  # This counts the lemma as this part of speech in WordNet's tagged texts.


class WordNet:
    def __init__(self, folder: Path) -> None:
        uses: Counter[tuple[str, str]] = Counter()
        for key, _, count in _records(folder / "cntlist.rev"):
            lemma, _, rest = key.partition("%")
            uses[lemma, next(part for part, digits in _PARTS.items() if rest[0] in digits)] += int(count)
        self._senses: dict[tuple[str, str], Sense] = {}
        self._irregular: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part in _PARTS:
            synsets = {fields[0]: fields for fields in _records(folder / f"data.{part}")}
            for lemma, _, count, *columns in _records(folder / f"index.{part}"):
                glosses = (_gloss(lemma, synsets[offset]) for offset in columns[-int(count) :])
                if gloss := next(filter(None, glosses), None):
                    self._senses[lemma, part] = Sense(lemma, part, gloss, uses[lemma, part])
            for form, *lemmas in _records(folder / f"{part}.exc"):
                self._irregular[form, part] += lemmas

    def sense(self, word: str) -> Sense | None:
        """Return a word's own meaning, unless it is far more often a form of another word, as `went` is."""
        own = max((s for part in _PARTS if (s := self._senses.get((word, part)))), key=lambda s: s.uses, default=None)
        base = max(self._bases(word), key=lambda sense: sense.uses, default=None)
        return base if base and (own is None or base.uses > 20 * own.uses) else own

    def is_inflection(self, word: str) -> bool:
        sense = self.sense(word)
        if sense is not None and sense.lemma != word:
            return True
        return word.endswith(("s", "ed", "ing")) and any(self._bases(word))

    def _bases(self, word: str) -> Iterator[Sense]:
        for part, endings in _ENDINGS.items():
            rules = [rule.split(":") for rule in endings.split()]
            regular = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
            if word.endswith("ss"):
                regular = []
            # Two letters make false stems (`his` from `hi`), but for `goes` and `does`.
            regular = [lemma for lemma in regular if len(lemma) > 2 or word.endswith("oes")]
            for lemma in self._irregular.get((word, part)) or regular:
                if lemma != word and (sense := self._senses.get((lemma, part))):
                    yield sense


def _records(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.read_text("ascii").splitlines() if not line.startswith(" "))


def _gloss(lemma: str, synset: list[str]) -> str | None:
    """Return a synset's definition without its examples, or None for a name, an abbreviation or a slur."""
    pointers, _, gloss = " ".join(synset).partition(" | ")
    spellings = [name.partition("(")[0] for name in synset[4 : 4 + 2 * int(synset[3], 16) : 2]]
    if lemma not in spellings or _UNFIT_DOMAINS.search(pointers) or _UNFIT_GLOSS.search(gloss):
        return None
    short = re.split(r';|:? "', gloss)[0].strip().replace("`", "'")
    return short if len(short) <= 120 else short[:119].rpartition(" ")[0] + "…"
