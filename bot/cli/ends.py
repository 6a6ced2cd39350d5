"""This module reads the two ends of a ladder as they are typed, where `r` is a random one."""

from random import Random

from bot.api import Dictionary
from bot.cli.terminal import note_shortfalls
from bot.game.requests import RANDOM
from bot.refusal import TerminalRefusal
from bot.words.ages import excluded_tags
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Limits, Pair
from bot.words.spelling import unwrap


def is_random(typed: str) -> bool:
    return unwrap(typed).lower() == RANDOM


def random_ends(
    words: Dictionary,
    first: str,
    second: str,
    length: int | None,
    rules: str,
    rng: Random,
    age: int | None,
    difficulty: str = "medium",
) -> Pair:
    chosen = [words.alphabet.read(typed) for typed in (first, second) if not is_random(typed)]
    if len(chosen) == 2:
        return chosen[0], chosen[1]
    if not chosen:
        puzzle = words.puzzle(length, difficulty, rules=rules, seed=rng.getrandbits(32), age=age)
        if age:
            note_shortfalls(words, [puzzle], length, difficulty, rules, age)
        return puzzle.start, puzzle.end
    (word,) = chosen
    puzzles = words.source(len(word), rules).puzzles(length or len(word), Limits(excluded_tags(age)))
    if found := puzzles.pick_for(rng, Difficulty(difficulty), word, is_target=is_random(first)):
        return found.start, found.end
    raise TerminalRefusal(f"No ladder starts or ends at {word}. Try another word.")
