"""Breaking text into lines. fpdf2's way is too slow to try at many sizes, and would part a letter from its marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import regex

_AFTER_SPACE = r"(?<=[^«] )(?![ ?!:;»])"  # French puts spaces inside its punctuation
_BETWEEN_IDEOGRAPHS = r"(?<=[\p{lb=ID}\p{lb=CL}\p{lb=CJ}\p{lb=NS}？！])(?=[\p{lb=ID}\p{lb=OP}])"
_BREAK = regex.compile(f"{_AFTER_SPACE}|{_BETWEEN_IDEOGRAPHS}")
# A letter with its marks, and with the vowels that Thai and Lao write before or after it.
_LETTER = regex.compile(r"\p{Logical_Order_Exception}?\X[ะาๆະາ]* *")

_Piece = tuple[str, float, float]  # with its width, without and with the spaces after it


@dataclass(slots=True)
class Wrapped:
    lines: list[str]
    width: float
    breaks_word: bool


class Wrapper:
    """One text, which is measured once and then wrapped to any width."""

    def __init__(self, text: str, width_of: Callable[[str], float]) -> None:
        self._width_of = width_of
        self._words = self._measured(_BREAK.split(text))

    def wrap(self, room: float) -> Wrapped:
        """A word is broken only if it is wider than a line."""
        lines, line, used, widest, breaks_word = [], "", 0.0, 0.0, False
        for word in self._words:
            too_wide = word[1] > room
            breaks_word |= too_wide
            for piece, width, spaced in self._measured(_LETTER.findall(word[0])) if too_wide else (word,):
                if line and used + width > room:
                    lines.append(line.rstrip())
                    line, used = "", 0
                widest = max(widest, used + width)
                line += piece
                used += spaced
        return Wrapped([*lines, line.rstrip()], widest, breaks_word)

    def _measured(self, pieces: Sequence[str]) -> list[_Piece]:
        measured = []
        for piece in pieces:
            width = self._width_of(bare := piece.rstrip(" "))
            measured.append((piece, width, width + (len(piece) - len(bare)) * self._width_of(" ")))
        return measured
