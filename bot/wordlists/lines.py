"""A text file's lines are kept in long blocks, since a list of millions would take too much memory."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, groupby
from pathlib import PurePath

from bot.wordlists.sampling import TOP, sample
from bot.wordlists.tally import Tally
from bot.words import limits

# `#,Word` and `#REF!,cold` are rows of a table, and three backticks come with a list that was copied from a chat.
_COMMENT = re.compile(r"\s*+(?:#(?![\t,;]\"?\w|\d++[\t,;.)]|[A-Z/0]++[!?]?[\t,;]\S)|//|```\w*+\s*+$)")
_PARAGRAPH_LINES = 2000


class Lines:
    """Iteration gives the lines that are neither blank nor comments. `blocks` has the file's whole text."""

    def __init__(self, blocks: Iterable[str], filename: str = "") -> None:
        self.suffix = PurePath(filename.lower().removesuffix(".gz")).suffix
        self.is_sheet = self.suffix in (".csv", ".tsv")
        self.comments = Tally()
        self.count = 0
        self.blocks: list[str] = []
        samples: list[str] = []
        for block in blocks:
            lines, comments = _split_block(block)
            self.comments.add(len(comments), map(str.strip, comments))
            self.count += len(lines)
            if self.count + self.comments.count > limits.MAX_ENTRIES:
                raise limits.TooManyEntries
            samples += sample(lines)
            self.blocks.append(block)
        self.sample = sample(samples) if len(self.blocks) > 1 else samples
        self.top = self.sample[:TOP]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(_split_block(block)[0] for block in self.blocks)


def paragraphs(lines: Lines) -> list[list[str]]:
    """Return the runs of lines between blank ones, near the top of a file."""
    top = lines.blocks[0].split("\n", _PARAGRAPH_LINES)[:_PARAGRAPH_LINES]
    return [list(run) for is_filled, run in groupby(top, lambda line: bool(line.strip())) if is_filled]


def _split_block(block: str) -> tuple[list[str], list[str]]:
    """Return a block's lines with content, and its comments."""
    lines = list(filter(str.strip, block.split("\n")))
    if not any(mark in block for mark in "#/`"):
        return lines, []
    return list(filterfalse(_COMMENT.match, lines)), list(filter(_COMMENT.match, lines))
