"""The font in which to print what a teacher wrote."""

import unicodedata
from collections.abc import Sequence, Set
from functools import cached_property

import regex

from bot.render.worksheet.font_files import FontFile, machine_fonts, named_fonts
from bot.render.worksheet.sheet import REGULAR, Font, Phrase

_NEW_LINE = regex.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control codes, and the invisible parts of emoji. Joiners stay where they are part of a word's spelling.
_INVISIBLE = regex.compile(r"[\p{Variation_Selector}\p{Me}]|(?<![\p{L}\p{Mc}\p{ccc=9}])\p{C}|[^\P{C}\u200c\u200d]")
# fpdf2 stops joining letters at any character that scripts share. Arabic reads well without its short vowels.
_SHORT_VOWELS = regex.compile(r"[\u064b-\u0652\u0670]")
_STOPS_JOINING = regex.compile(r"[^\P{Script=Inherited}\u200c]")
_ACCENT_ON_CAPITAL = regex.compile(r"\p{Lu}\p{Mn}")  # for the same reason, a separate accent would overprint it
_SPELLING = regex.compile(r"[\p{L}\p{M}\p{Nd}\u200c]")


class FontChooser:
    def __init__(self, paths: Sequence[str]) -> None:
        self._inter = FontFile(REGULAR)
        self._named = [file for path in paths for file in named_fonts(path)]

    def phrase(self, written: str, usual: Font = REGULAR) -> Phrase | None:
        """Without emoji and the like; or nothing at all, if it would lose letters and so its sense."""
        written = unicodedata.normalize("NFC", _NEW_LINE.sub(" ", written))
        written = _SHORT_VOWELS.sub("", _INVISIBLE.sub("", written))
        lacking = {char for char in set(written) if not self._inter.has(char)}
        letters = set(filter(_SPELLING.match, lacking))
        punctuation = {char for char in lacking if unicodedata.category(char).startswith("P")}
        file = None
        if (letters or punctuation) and not _STOPS_JOINING.search(written):
            file = self._first(letters | punctuation) or self._first(letters)
        if (letters and not file) or _ACCENT_ON_CAPITAL.search(written):
            return None
        lost = "".join(char for char in lacking if not (file and file.has(char)))
        kept = _without(lost, written).strip()
        if not (any(map(str.isalnum, kept)) if lost else kept):
            return None
        return Phrase(kept, file.font if file else usual)

    def _first(self, characters: Set[str]) -> FontFile | None:
        if not characters:
            return None
        named = next((file for file in self._named if file.prints(characters)), None)
        return named or next((file for file in self._machine if file.prints(characters)), None)

    @cached_property
    def _machine(self) -> list[FontFile]:
        return machine_fonts()


def _without(lost: str, text: str) -> str:
    """One space takes their place, so that the words on either side stay apart."""
    return regex.sub(f" *(?:[{regex.escape(lost)}] *)+", " ", text) if lost else text
