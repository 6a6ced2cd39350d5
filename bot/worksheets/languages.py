"""This module tells the language of a weekly list, which is too short to be told as a dictionary's is."""

from collections.abc import Iterable, Sequence

from bot import bundled
from bot.messages import ENGLISH, Text, _
from bot.refusal import Refusal
from bot.wordlists.languages.codes import NAMES

_WORDS_READ = 100
_NEARLY_ALL = 0.8
_MOST = 0.6


class OtherLanguage(Refusal):
    """A theme is in another language than the word list that somebody chose."""

    def __init__(self, language: str) -> None:
        reason = _(
            "That theme is in {language}, and the word list is not. "
            "Set the language option to {code}, or use another theme.",
            language=NAMES[language].spoken,
            code=language,
        )
        super().__init__(reason)
        self.language = language


def check_playable(of_theme: str | None, of_list: str | None) -> None:
    """Refuse to play a server's theme over a word list in another language."""
    if of_theme in NAMES and of_list not in (None, of_theme):
        raise Refusal(how_to_play_in(str(of_theme)))


def how_to_play_in(language: str) -> Text:
    """Return what an admin must do before a theme in this language can be played."""
    command = "/dictionary use name:default" if language == ENGLISH else f"/dictionary language code:{language}"
    return _(
        "That theme is in {language}, and the word list here is not. To play it, an admin can use {command} first.",
        language=NAMES[language].spoken,
        command=command,
    )


def language_of(texts: Iterable[str], likely: str | None = None) -> str | None:
    """Return the language that most of these words are in, or None if no language has most of them.

    A `likely` language, which is one that somebody chose, wins as long as most of the words are known in it.

    >>> language_of(["pain", "main", "lapin", "demain"]), language_of(["pain", "main", "rain"])
    ('fr', 'en')
    >>> language_of(["gato", "pato", "rato", "bola", "borboleta"])
    'pt'
    """
    if not (words := _words_in(texts)):
        return None
    if likely and _is_plausible(words, likely):
        return likely
    known = _count_known(words)
    best = max(known, key=known.__getitem__)
    if known[best] >= _NEARLY_ALL * len(words):
        # Spanish and Portuguese share many short words, and their vocabularies lack the long ones that differ.
        close = [code for code, count in known.items() if count >= known[best] - 1]
        is_clear = best == ENGLISH or len(close) == 1 or (known[best] == len(words) and _is_only_best(best, known))
        return best if is_clear else _by_frequency(words, close, _MOST) or best
    if found := _by_frequency(words, list(known), _NEARLY_ALL):
        return found
    if sum(map(bundled.is_accepted, words)) >= _NEARLY_ALL * len(words):
        return ENGLISH
    return _by_frequency(words, [ENGLISH, *(code for code, name in NAMES.items() if name.dictionary)], _MOST)


def fits_no_worse(texts: Iterable[str], language: str) -> bool:
    """Tell whether nearly all the words are known in this language, and no more of them in any other.

    >>> fits_no_worse(["pain", "main"], "fr"), fits_no_worse(["pain", "main", "rain"], "fr")
    (True, False)
    """
    known = _count_known(words := _words_in(texts))
    return known.get(language, 0) >= max(*known.values(), _NEARLY_ALL * len(words), 1)


def _words_in(texts: Iterable[str]) -> list[str]:
    pieces = (piece for text in texts for piece in text.lower().replace("’", "'").replace("'", " ").split())
    return list(dict.fromkeys(piece for piece in pieces if piece.isalpha() and len(piece) > 1))[:_WORDS_READ]


def _count_known(words: Sequence[str]) -> dict[str, int]:
    """Return how many of the words are in the vocabulary of each language that has clues. English comes first."""
    known = {ENGLISH: sum(bool(bundled.age(word) or word in bundled.names_and_contractions()) for word in words)}
    return known | {code: sum(word in bundled.vocabulary(code) for word in words) for code in bundled.clued_languages()}


def _is_only_best(language: str, known: dict[str, int]) -> bool:
    return list(known.values()).count(known[language]) == 1


def _is_plausible(words: Sequence[str], language: str) -> bool:
    known = bundled.is_accepted if language == ENGLISH else bundled.vocabulary(language).__contains__
    return 2 * sum(map(known, words)) > len(words) or _by_frequency(words, [language], _MOST) is not None


def _by_frequency(words: Sequence[str], codes: Sequence[str], share: float) -> str | None:
    """Return the language in which the words are commonest, if at least that share of them is in common use there."""
    from wordfreq import available_languages, zipf_frequency  # It is slow to import, and most lists do not need it.

    counted = (code for code in codes if code in available_languages("small"))
    scores = {code: [zipf_frequency(word, code, "small") for word in words] for code in counted}
    best = max(scores, key=lambda code: sum(scores[code]), default=None)
    return best if best and sum(map(bool, scores[best])) >= share * len(words) else None
