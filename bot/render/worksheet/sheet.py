"""Everything that a worksheet says, in its language and ready to set."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Exercise:
    heading: str
    words: tuple[str, ...]
    clues: tuple[str, ...]  # one for each word, unless the sheet is shuffled
    answer: str
    shows_last: bool  # a last word with no clue could never be found

    def is_given(self, rung: int) -> bool:
        return rung == 0 or (self.shows_last and rung == len(self.words) - 1)


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    name_label: str
    instructions: str
    answers_title: str
    exercises: tuple[Exercise, ...]
    shuffled: bool

    def texts(self) -> Iterator[str]:
        yield from (self.title, self.name_label, self.instructions, self.answers_title)
        for exercise in self.exercises:
            yield from (exercise.heading, *exercise.words, *exercise.clues, exercise.answer)
