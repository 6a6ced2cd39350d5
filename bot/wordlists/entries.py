"""A reading fills in the entries: the pieces of a file that are meant as words, with their clues."""

from collections import Counter

from bot.wordlists.headwords import ARTICLE, split_clue, tidy, words_of
from bot.wordlists.tally import Ignored, LeftOut
from bot.words import limits

_BLOCK_SIZE = 50_000
_MANY_WORDS = 8


class Entries:
    def __init__(self) -> None:
        self.clues: dict[str, str] = {}  # The key is the entry as it is written.
        self.ignored = LeftOut()
        self._uses: Counter[str] = Counter()
        self._blocks: list[str] = []
        self._waiting: list[str] = []
        self._count = 0

    def add(self, text: str, note: str = "", *, drops_article: bool = False) -> None:
        if len(self._waiting) >= _BLOCK_SIZE:
            self.add_lines("")
        words = [text]
        if not text.isalpha():
            has_article = ARTICLE.match(text := tidy(text))
            words = words_of(text) if drops_article or not has_article else []
            if words and (has_article or "(" in text):
                self.ignored.add(Ignored.ARTICLE, text)
        self._waiting += words or [text]
        if not note:
            return
        grammar, clue = split_clue(note)
        self.ignored.add(Ignored.NOTE, grammar)
        if clue and (new := [word for word in words if word not in self.clues]):
            self.clues.update(dict.fromkeys(new, clue))
            self._uses[clue] += 1

    def add_lines(self, block: str) -> None:
        """Add many entries that are already tidy, one on each line."""
        for lines in filter(None, ("\n".join(self._waiting), block)):
            self._count += lines.count("\n") + 1
            self._blocks.append(lines)
        self._waiting = []
        if self._count > limits.MAX_ENTRIES:
            raise limits.TooManyEntries

    def drop_shared_clues(self) -> None:
        """Drop each clue that many words share, since it names their group and fits no one word."""
        many = max(3, min(_MANY_WORDS, len(self.clues) // 5))
        if shared := {clue for clue, uses in self._uses.items() if uses >= many}:
            self.ignored.add(Ignored.NOTE, *(clue for clue in self.clues.values() if clue in shared))
            self.clues = {word: clue for word, clue in self.clues.items() if clue not in shared}

    def blocks(self) -> list[str]:
        """Return the entries, one on each line. Long strings take a fraction of the memory of many short ones."""
        self.add_lines("")
        return self._blocks
