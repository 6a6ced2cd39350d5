"""From what someone asked for to a puzzle."""

import re
from dataclasses import dataclass
from random import Random

from bot.game.refusals import NoLadder, UnequalLengths, UnknownWord, WrongLength
from bot.refusal import Refusal, quote
from bot.words.graph import Graph
from bot.words.puzzles import Difficulty, Puzzle, Puzzles
from bot.words.search import search
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, is_word, read_word, split_words, unwrap

RANDOM = "r"
DEFAULT_MINUTES = 5
MAX_MINUTES = 7 * 24 * 60


@dataclass(frozen=True, slots=True)
class Request:
    """None leaves the choice to Morph."""

    start: str | None = None
    end: str | None = None
    length: int | None = None
    difficulty: Difficulty | None = None
    minutes: int | None = None

    @property
    def words(self) -> list[str]:
        return [word for word in (self.start, self.end) if word]


def check_length(length: int) -> int:
    if not MIN_LETTERS <= length <= MAX_LETTERS:
        raise Refusal(f"The length must be from {MIN_LETTERS} to {MAX_LETTERS}.")
    return length


def request(
    start: str | None = None,
    end: str | None = None,
    length: int | None = None,
    difficulty: str | None = None,
    minutes: int | None = None,
) -> Request:
    """A request from options as they were typed, checked as far as is possible without a dictionary."""
    start, end = (None if text is None or unwrap(text) == RANDOM else read_word(text) for text in (start, end))
    if start and end and len(start) != len(end):
        raise UnequalLengths(start, end)
    if start and start == end:
        raise Refusal("The start and the end are the same word. Give two different words.")
    if (word := start or end) and length is not None and length != len(word):
        raise WrongLength(word, length)
    if minutes is not None and not 0 <= minutes <= MAX_MINUTES:
        raise Refusal(f"A race lasts from 1 to {MAX_MINUTES:,} minutes, or 0 for no limit.")
    length = None if length is None else check_length(length)
    return Request(start, end, length, Difficulty(difficulty) if difficulty else None, minutes)


def parse_request(text: str, *, timed: bool = False) -> Request:
    """Read `5 hard`, `song r` or `cold, warm`; with `timed`, also `5 10`, `10m` and `cold warm 10`."""
    words: list[str] = []
    numbers: list[int] = []
    minutes: list[int] = []
    for part in map(unwrap, split_words(text)):
        if number := re.fullmatch(r"([0-9]{1,6})(m|mins?|minutes)?", part):
            (minutes if number[2] else numbers).append(int(number[1]))
        elif part == RANDOM or is_word(part):
            words.append(part)
        else:
            raise Refusal(f"I did not understand {quote(part or text)}: it is neither a word nor a length.")
    difficulty = words.pop() if len(words) in (1, 3) and words[-1] in list(Difficulty) else None
    if timed and numbers and (len(numbers) > 1 or set(words) - {RANDOM}):
        minutes.append(numbers.pop())
    if len(words) > 2 or len(numbers) > 1 or len(minutes) > timed:
        raise Refusal(f"I did not understand {quote(text)}. Give two words (cold warm), or a length (5 hard).")
    start, end, *_ = *words, None, None
    return request(start, end, next(iter(numbers), None), difficulty, next(iter(minutes), None))


def pose_chosen(graph: Graph, start: str, end: str) -> Puzzle:
    check_known(graph, [start, end])
    shortest = search(graph, start, end)
    if shortest is None:
        raise NoLadder(start, end)
    return Puzzle(start, end, shortest.steps)


def pose_random(puzzles: Puzzles, asked: Request, difficulty: Difficulty, rng: Random) -> Puzzle | None:
    """A puzzle with one or both ends random. None where the list has no puzzles of this length."""
    check_known(puzzles.graph, asked.words)
    if not asked.words:
        return puzzles.pick(rng, difficulty)
    (word,) = asked.words
    puzzle = puzzles.pick_for(rng, difficulty, word, is_target=word == asked.end)
    if puzzle is None:
        raise Refusal(f"No word is one letter from “{word}”, so it is on no ladder.")
    return puzzle


def check_known(graph: Graph, words: list[str]) -> None:
    for word in words:
        if word not in graph:
            raise UnknownWord(word)
