"""A report says what a word list holds, and whether it will make good games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, Literal

import msgspec
import numpy as np

from bot import bundled
from bot.messages import ENGLISH, Text, _
from bot.wordlists.languages.frequencies import shared
from bot.wordlists.layout import Layout, Tab
from bot.wordlists.link_limit import check_links
from bot.wordlists.released import layout_of
from bot.wordlists.tagging import tagged
from bot.wordlists.tally import EXAMPLES, Ignored, Skipped, Tally
from bot.wordlists.wordlist import WordList
from bot.words.arrays import WordArray, among
from bot.words.graph.index import Graph
from bot.words.puzzles.fairness import Puzzles
from bot.words.tags import Lexicon, Tag

_SAMPLE_SIZE = 5


@dataclass(frozen=True, slots=True)
class LengthReport:
    length: int
    words: int
    links: int
    groups: int
    largest_group: int
    puzzles: Literal["good", "few", "none"]
    difficulties: list[str]  # The list has plenty of puzzles of these difficulties.


@dataclass(frozen=True, slots=True)
class Report:
    layout: Layout
    entries: int  # This counts the words and the skipped entries together.
    words: int
    skipped: dict[Skipped, Tally]
    capitalised: int
    offensive: int
    lengths: list[LengthReport]
    gained: Tally
    lost: Tally
    ignored: dict[Ignored, Tally] = field(default_factory=dict)
    language: str | None = None
    clues: int = 0
    sample: list[tuple[str, str]] = field(default_factory=list)  # These are the first words and their clues.
    clue_column: int | None = None
    other_columns: list[tuple[int, str]] = field(default_factory=list)  # These columns could hold the clues instead.
    tabs: list[Tab] = field(default_factory=list)

    @property
    def playable(self) -> list[int]:
        """Return the lengths that make any puzzle."""
        return [row.length for row in self.lengths if row.puzzles != "none"]


def report_on(
    wordlist: WordList, in_use: Mapping[int, WordArray], progress: Callable[[Text], object] = lambda _news: None
) -> Report:
    for words in wordlist.words.values():
        check_links(words)
    lengths, offensive = [], 0
    for length, words in wordlist.words.items():
        progress(_("Looking for ladders among the {length}-letter words.", length=length))
        lengths.append(_length_report(Graph(wordlist.lexicon(length)), length))
        offensive += int(among(words, bundled.offensive(wordlist.language or ENGLISH, length)).sum())
    return Report(
        layout=wordlist.layout,
        entries=wordlist.entries.total(),
        words=sum(map(len, wordlist.words.values())),
        skipped=wordlist.skipped,
        capitalised=wordlist.capitalised,
        offensive=offensive,
        lengths=lengths,
        gained=_only_in(wordlist.words, in_use, wordlist.lexicon),
        lost=_only_in(in_use, wordlist.words, lambda length: tagged(in_use[length], None)),
        ignored=wordlist.ignored,
        language=wordlist.language,
        clues=len(wordlist.clues),
        sample=_sample(wordlist),
        clue_column=wordlist.clue_column,
        other_columns=wordlist.other_columns,
        tabs=wordlist.tabs,
    )


def _sample(wordlist: WordList) -> list[tuple[str, str]]:
    language = wordlist.language or ENGLISH
    shown = (row for row in wordlist.rows() if row[0] not in bundled.offensive(language, len(row[0])))
    return list(islice(shown, _SAMPLE_SIZE))


def _length_report(graph: Graph, length: int) -> LengthReport:
    puzzles, groups = Puzzles(graph, length), graph.group_sizes()
    difficulties = [difficulty.value for difficulty in puzzles.plentiful]
    return LengthReport(
        length,
        len(graph),
        graph.link_count,
        len(groups),
        int(groups.max()),
        "good" if difficulties else "few" if puzzles else "none",
        difficulties,
    )


def _only_in(
    ours: Mapping[int, WordArray], theirs: Mapping[int, WordArray], lexicon_of: Callable[[int], Lexicon]
) -> Tally:
    tally = Tally()
    for length in sorted(ours, key=lambda length: abs(length - 4)):  # The examples come from lengths in play.
        words = ours[length]
        others = theirs.get(length, words[:0])
        only = ~among(words, shared(others, words) if len(others) > len(words) else others)
        tally.count += int(only.sum())
        if len(tally.examples) < EXAMPLES and only.any():
            lexicon = lexicon_of(length)
            shown = np.flatnonzero(only & ~lexicon.having(Tag.SENSITIVE | Tag.UNFIT))
            everyday_first = lexicon.having(Tag.RARE)[shown].argsort(kind="stable")
            tally.add(0, words[shown[everyday_first[:EXAMPLES]]].tolist())
    return tally


def encode_report(report: Report) -> str:
    return msgspec.json.encode(report).decode()


def decode_report(json_text: str | bytes) -> Report:
    """Return the report that any release stored, or raise `msgspec.DecodeError`."""
    facts = msgspec.json.decode(json_text, type=dict[str, Any])
    if "layout" not in facts:
        try:
            facts["layout"] = msgspec.to_builtins(layout_of(str(facts.get("format"))))
        except ValueError as error:
            raise msgspec.ValidationError(str(error)) from None
    return msgspec.convert(facts, Report)


@cache
def bundled_report() -> Report:
    return decode_report(bundled.report_json())
