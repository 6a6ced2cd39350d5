"""This picture shows a clued ladder in progress. A solved rung is filled, and an open one is hollow."""

from dataclasses import dataclass

from bot.game.views import BLANK
from bot.messages import Text, _
from bot.render import text
from bot.render.pictures.stacks import Stack, draw_stacks
from bot.render.pictures.tiles import Face, Row
from bot.render.reply import Picture
from bot.words.spelling import Alphabet


@dataclass(frozen=True, slots=True)
class Rungs(Picture):
    filename = "rungs.png"

    title: Text
    rungs: tuple[str, ...]  # A rung has `BLANK` for each letter that is not yet known.
    alphabet: Alphabet
    has_hidden_ends: bool = False

    def draw(self) -> bytes | None:
        rows = [self._row(number, rung) for number, rung in enumerate(self.rungs)]
        return draw_stacks([Stack(str(self.title), rows)])

    def alt_text(self) -> Text:
        ladder = text.ladder(self.rungs, self.alphabet, 800)
        return _("Clued ladder, {progress}: {ladder}", progress=self.title, ladder=ladder)

    def _row(self, number: int, rung: str) -> Row:
        if self.has_hidden_ends and number in (0, len(self.rungs) - 1):
            face = Face.PLAIN if BLANK in rung else Face.FILLED
            return Row(self.alphabet.upper(rung).replace(BLANK, "?"), [face] * len(rung))
        known = Face.FILLED if number else Face.PLAIN  # The first word was given, not solved.
        face = Face.HOLLOW if BLANK in rung else known
        return Row(self.alphabet.upper(rung).replace(BLANK, " "), [face] * len(rung), number)
