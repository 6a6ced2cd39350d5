"""Label the words of simplemma that are only other words without their accents: `python -m data.build_unaccented`.

It needs Hunspell, with the dictionaries that are named below. Give language codes to rebuild only those.
"""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from bot import bundled
from bot.wordlists.languages import UNACCENTED
from bot.wordlists.languages.codes import NAMES
from bot.words.spelling import is_word, plain_letters

SPELLING_CHECKERS = {
    "ca": "ca_ES",
    "cs": "cs_CZ",
    "da": "da_DK",
    "de": "de_DE",
    "el": "el_GR",
    "es": "es_ES",
    "fr": "fr_FR",
    "hu": "hu_HU",
    "is": "is_IS",
    "it": "it_IT",
    "lt": "lt_LT",
    "lv": "lv_LV",
    "nb": "nb_NO",
    "nl": "nl_NL",
    "pl": "pl_PL",
    "pt": "pt_PT pt_BR",
    "ro": "ro_RO",
    "sh": "hr_HR",
    "sk": "sk_SK",
    "sl": "sl_SI",
    "sv": "sv_SE",
    "tr": "tr_TR",
}


def well_spelt(words: Iterable[str], code: str) -> set[str]:
    """Return the words that Hunspell accepts. A German word may be a noun, so it is checked with a capital."""
    typed = "\n".join(word.capitalize() if code == "de" else word for word in words)
    accepted: set[str] = set()
    for checker in SPELLING_CHECKERS[code].split():
        command = ["hunspell", "-i", "utf-8", "-G", "-d", checker]
        answer = subprocess.run(command, input=typed, capture_output=True, check=True, encoding="utf-8")
        accepted.update(answer.stdout.lower().split())
    return accepted


def unaccented(code: str) -> set[str]:
    """Return the words that Hunspell rejects, although it accepts them with accents.

    Hunspell lacks some rare words. So the accented word must also be the commoner, or a form of the same word.
    """
    dictionary = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(NAMES[code].dictionary)
    lemmas = {word.lower(): lemma.lower() for form, lemma in dictionary.items() for word in (lemma, form)}
    twins: defaultdict[str, list[str]] = defaultdict(list)
    for word in lemmas:
        # Switzerland writes ss for ß, so that is a spelling in its own right.
        if not word.isascii() and "ß" not in word and (plain := plain_letters(word)) in lemmas:
            twins[plain] += [word] * (plain != word.casefold())
    suspects = {word for word in twins if twins[word] and is_word(word)}
    suspects -= well_spelt(suspects, code) | {*bundled.vocabulary(code), *bundled.missing(code)}
    accepted = well_spelt((twin for word in suspects for twin in twins[word]), code)
    shares = wordfreq.get_frequency_dict(code, "small")

    def stands_for(word: str, twin: str) -> bool:
        is_same_word = plain_letters(lemmas[word]) == plain_letters(lemmas[twin])
        return twin in accepted and (is_same_word or shares.get(twin, 0) > shares.get(word, 0))

    return {word for word in suspects if any(stands_for(word, twin) for twin in twins[word])}


def relabel(code: str) -> None:
    file = Path(__file__).parent / "languages" / code / "labels.tsv"
    rows = (line.split("\t") for line in (file.read_text("utf-8").splitlines() if file.exists() else ()))
    labels = {word: label for word, label in rows if label != UNACCENTED}
    found = {word: UNACCENTED for word in unaccented(code) if labels.get(word) != "offensive"}
    print(code, len(found), flush=True)
    if labels := labels | found:
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(f"{word}\t{label}\n" for word, label in sorted(labels.items())), "utf-8")


if __name__ == "__main__":
    for language in sys.argv[1:] or SPELLING_CHECKERS:
        relabel(language)
