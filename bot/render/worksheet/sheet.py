"""Everything that a worksheet says, in its language and ready to set."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from bot.render.pictures.canvas import FONT


@dataclass(frozen=True, slots=True)
class Font:
    path: str
    index: int = 0  # a collection holds several fonts
    shaped: bool = True  # Inter's scripts need no shaping, which is slow


REGULAR = Font(str(files("data").joinpath("Inter-Regular.otf")), shaped=False)
BOLD = Font(str(FONT), shaped=False)


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    font: Font = REGULAR


@dataclass(frozen=True, slots=True)
class Rung:
    number: int
    word: str
    given: bool  # its letters are shown
    clue: Phrase | None = None
    advice: Phrase | None = None  # under the clue


@dataclass(frozen=True, slots=True)
class Exercise:
    heading: Phrase
    continued: Phrase  # the heading of its later parts, if it is too long for a page
    rungs: tuple[Rung, ...]
    listed: tuple[Phrase, ...]  # shuffled clues, which stand beside no rung
    answer: Phrase


@dataclass(frozen=True, slots=True)
class Sheet:
    title: Phrase
    name_label: Phrase
    instructions: Phrase
    answers_title: Phrase
    exercises: tuple[Exercise, ...]

    def phrases(self) -> Iterator[Phrase]:
        yield from (self.title, self.name_label, self.instructions, self.answers_title)
        for exercise in self.exercises:
            yield from (exercise.heading, exercise.continued, *exercise.listed, exercise.answer)
            for rung in exercise.rungs:
                yield from filter(None, (rung.given and Phrase(rung.word, BOLD), rung.clue, rung.advice))
