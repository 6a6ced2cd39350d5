"""A text file's lines, without the memory that a list of millions would take."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from pathlib import PurePath

from bot.wordlists.entries import sample
from bot.wordlists.tally import Tally
from bot.words import limits

TOP = 12  # lines in which to look for titles and headings

# `#,Word` and `#REF!,cold` are rows of a table, and three backticks come with a list that was copied from a chat.
_COMMENT = re.compile(r"\s*+(?:#(?![\t,;]\"?\w|\d++[\t,;.)]|[A-Z/0]++[!?]?[\t,;]\S)|//|```\w*+\s*+$)")


class Lines:
    """Those that are neither blank nor comments."""

    def __init__(self, blocks: Iterable[str], filename: str = "") -> None:
        self.suffix = PurePath(filename.lower().removesuffix(".gz")).suffix
        self.is_sheet = self.suffix in (".csv", ".tsv")
        self.comments = Tally()
        self.count = 0
        self.top: list[str] = []
        self.blocks: list[str] = []  # as they are in the file
        samples: list[str] = []
        for block in blocks:
            lines, comments = split_block(block)
            self.comments.add(len(comments), map(str.strip, comments))
            self.count += len(lines)
            if self.count + self.comments.count > limits.MAX_ENTRIES:
                raise limits.TooManyEntries
            self.top += lines[: TOP - len(self.top)]
            samples += sample(lines)
            self.blocks.append(block)
        self.sample = sample(samples)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(split_block(block)[0] for block in self.blocks)


def split_block(block: str) -> tuple[list[str], list[str]]:
    """Its lines with content, and its comments."""
    lines = list(filter(str.strip, block.split("\n")))
    if not any(mark in block for mark in "#/`"):
        return lines, []
    return list(filterfalse(_COMMENT.match, lines)), list(filter(_COMMENT.match, lines))
