"""This module defines what every move rule must say."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache

from bot.messages import Text
from bot.words.arrays import WordArray
from bot.words.graph import links
from bot.words.graph.links import Links, Pairs


@dataclass(frozen=True, slots=True)
class Edit:
    """An edit is what one move did. Hints, text and tiles are all drawn from it."""

    advice: Text  # This says how to make the move, without giving its word away.
    marked: tuple[int, ...] = ()  # These places of the new word hold something new.
    added: bool = False  # The marked letter took no other's place.
    dropped: int | None = None  # This is the place in the old word of a letter that is gone.
    rearranged: bool = False

    def hidden(self, word: str) -> tuple[int, ...]:
        """Return the places of the new word that a hint leaves blank."""
        return self.marked or tuple(range(len(word)))


class MoveRule(ABC):
    """A rule says which moves are legal. Every move must be reversible, since the search relies on that."""

    name: str
    title: Text  # A menu shows this.
    instruction: Text  # This says what a player may do.
    extends: "MoveRule | None" = None  # This rule allows that one's moves too. A random puzzle needs more than those.
    needs_clues = False  # So many moves are legal that only a clue makes a puzzle of it.

    def lengths(self, length: int) -> range:
        """Return the lengths of the words in play, in a game that starts at `length`."""
        return range(length, length + 1)

    def link(self, words: WordArray) -> Links:
        return links.index(len(words), self.own_pairs(words), self.extends.own_pairs(words) if self.extends else ())

    @lru_cache(maxsize=256)  # noqa: B019  # rules live for ever, and each move is asked about three times
    def edit(self, before: str, after: str) -> Edit | None:
        """Return what the step from one word to the other does, or None if it is no move."""
        return (self.extends and self.extends.edit(before, after)) or self.own_edit(before, after)

    def nearly(self, before: str, after: str) -> bool:
        """Return whether a word that is no move looks more like a try at one than like chat."""
        return self.extends is not None and self.extends.nearly(before, after)

    @abstractmethod
    def own_pairs(self, words: WordArray) -> Pairs:
        """Yield the pairs of words that `own_edit` joins."""

    @abstractmethod
    def own_edit(self, before: str, after: str) -> Edit | None: ...

    @abstractmethod
    def objection(self, before: str, after: str) -> Text:
        """Return why two different words, given as they are shown, are not one move apart."""
