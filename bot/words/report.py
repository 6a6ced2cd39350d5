"""What a word list holds, and whether it will make good games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from bot.words.graph import Graph
from bot.words.links import Words
from bot.words.marking import Marking, among
from bot.words.puzzles import Puzzles
from bot.words.wordlist import EXAMPLES, Tally, WordList


@dataclass(frozen=True, slots=True)
class LengthReport:
    length: int
    words: int
    links: int
    groups: int
    largest_group: int
    puzzles: str  # good, few or none
    difficulties: list[str]  # those in good supply


@dataclass(frozen=True, slots=True)
class Report:
    format: str
    entries: int
    words: int
    skipped: dict[str, Tally]
    capitalised: int
    offensive: int
    lengths: list[LengthReport]
    gained: Tally
    lost: Tally
    warning: str


def report_on(
    wordlist: WordList,
    in_use: Mapping[int, Words],
    marking: Callable[[int], Marking],
    progress: Callable[[str], object] = lambda _: None,
) -> Report:
    lengths, offensive = [], 0
    for length, words in wordlist.words.items():
        progress(f"Linking the {length}-letter words")
        lengths.append(_length_report(Graph(words, marking(length))))
        offensive += int(among(words, marking(length).offensive).sum())
    return Report(
        format=wordlist.format,
        entries=wordlist.entries.total(),
        words=sum(map(len, wordlist.words.values())),
        skipped=wordlist.skipped,
        capitalised=wordlist.capitalised,
        offensive=offensive,
        lengths=lengths,
        gained=_only_in(wordlist.words, in_use, marking),
        lost=_only_in(in_use, wordlist.words, marking),
        warning=wordlist.warning,
    )


def _length_report(graph: Graph) -> LengthReport:
    puzzles, groups = Puzzles(graph), graph.group_sizes()
    verdict = "good" if puzzles.plentiful else "few" if puzzles else "none"
    difficulties = [difficulty.value for difficulty in puzzles.plentiful]
    return LengthReport(graph.length, len(graph), graph.links, len(groups), int(groups.max()), verdict, difficulties)


def _only_in(ours: Mapping[int, Words], theirs: Mapping[int, Words], marking: Callable[[int], Marking]) -> Tally:
    tally = Tally()
    for length in sorted(ours, key=lambda length: abs(length - 4)):  # examples from the lengths that get played
        words = ours[length]
        only = words[~among(words, theirs[length])] if length in theirs else words
        tally.count += len(only)
        shown = only[~among(only, marking(length).avoided)]
        familiar_first = np.argsort(~among(shown, marking(length).everyday), kind="stable")
        tally.examples += shown[familiar_first[: EXAMPLES - len(tally.examples)]].tolist()
    return tally
