"""A ladder is drawn as letter tiles. A move's change is outlined, and a letter that matches the target is filled."""

from dataclasses import dataclass

from bot.messages import Text, _, joined
from bot.render import text
from bot.render.pictures.stacks import Stack, draw_stacks
from bot.render.pictures.tiles import Face, Row
from bot.render.reply import Picture
from bot.words.moves import MoveRule
from bot.words.spelling import Alphabet, matching

_ALT_WORDS = 640  # The ladders share this many characters of alt text.


@dataclass(frozen=True, slots=True)
class Column:
    title: Text
    words: tuple[str, ...]
    ahead: tuple[str, ...] = ()  # These words are the far half of a ladder that grows from both ends.
    met: bool = False  # This is true once the two halves have joined.


@dataclass(frozen=True, slots=True)
class Ladders(Picture):
    filename = "ladder.png"

    columns: tuple[Column, ...]
    target: str | None
    rule: MoveRule
    alphabet: Alphabet

    def draw(self) -> bytes | None:
        return draw_stacks([self._stack(column) for column in self.columns])

    def alt_text(self) -> Text:
        opening = (
            _("Word ladder to {word}.", word=self.alphabet.show(self.target)) if self.target else _("Word ladder.")
        )
        return text.sentences(opening, joined("; ", map(self._described, self.columns)))

    def _described(self, column: Column) -> Text:
        halves = [half for half in (column.words, column.ahead) if half]
        limit = _ALT_WORDS // (len(self.columns) * len(halves))
        return joined(": ", [column.title, joined(" ⋯ ", [text.ladder(half, self.alphabet, limit) for half in halves])])

    def _stack(self, column: Column) -> Stack:
        rows: list[Row | str] = [*self._rows(column.words, Face.PLAIN if column.ahead else None)]
        if column.ahead:  # The far half grew upwards, so it is numbered and marked from its own end.
            rows += ["↕"] * (not column.met)
            rows += self._rows(column.ahead[::-1], Face.FILLED)[::-1]
        elif self.target and column.words[-1] != self.target:
            rows += ["↓", Row(self.alphabet.upper(self.target), [Face.HOLLOW] * len(self.target))]
        return Stack(str(column.title), rows)

    def _rows(self, words: tuple[str, ...], face: Face | None = None) -> list[Row]:
        return [
            Row(
                self.alphabet.upper(word),
                [face] * len(word) if face else self._faces(word),
                step,
                self.rule.edit(words[step - 1], word) if step else None,
            )
            for step, word in enumerate(words)
        ]

    def _faces(self, word: str) -> list[Face]:
        return [Face.FILLED if is_right else Face.PLAIN for is_right in matching(word, self.target or "")]
