"""This rule has the steps of printed classroom ladders: BELIEVE, BELIEF, BRIEF, GRIEF, CHIEF, THIEF."""

import numpy as np

from bot.messages import Text, _, joined, ngettext
from bot.words.arrays import WordArray, letters_of
from bot.words.graph import links
from bot.words.graph.links import Pairs
from bot.words.moves.anagram import Anagram
from bot.words.moves.base import Edit, MoveRule

LENGTHS = range(2, 17)
MOST_CHANGED = 3
FEWEST_KEPT = 2
_ANAGRAM = Anagram()


def kept_ends(before: str, after: str) -> tuple[int, int]:
    """Return how many letters two words share at the start, and how many more at the end."""
    first = _shared_start(before, after)
    return first, _shared_start(before[first:][::-1], after[first:][::-1])


def _shared_start(one: str, other: str) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


class Parts(MoveRule):
    """A step changes, adds or drops up to three letters in one place, or rearranges them all.

    It keeps at least two letters, and half of the longer word.
    """

    name = "parts"
    title = _("parts: change up to three letters, with clues")
    instruction = _("Change, add or drop up to three letters in one place, or rearrange all the letters.")
    needs_clues = True

    def lengths(self, length: int) -> range:
        return LENGTHS

    def own_pairs(self, words: WordArray) -> Pairs:
        """Yield the pairs of words that share a key of their first and last letters, and the anagrams."""
        letters, sizes = letters_of(words), np.strings.str_len(words)
        codes = [np.empty(0, np.int64)]
        for kept in range(FEWEST_KEPT, letters.shape[1] + 1):
            fitting = np.flatnonzero((sizes >= kept) & (sizes <= min(kept + MOST_CHANGED, 2 * kept)))
            for first in range(kept + 1) if len(fitting) else ():
                places = np.arange(kept) + (np.arange(kept) >= first) * (sizes[fitting, None] - kept)
                parts = np.take_along_axis(letters[fitting], places, axis=1)
                for one, other in links.sharing(parts @ links.weights(kept)):
                    real = (parts[one] == parts[other]).all(axis=1)
                    codes.append(_codes(fitting[one[real]], fitting[other[real]]))
                links.check_count(sum(map(len, codes)))
        codes += [_codes(one, other) for one, other in _ANAGRAM.own_pairs(words)]
        every = np.sort(np.concatenate(codes))
        once = every[np.diff(every, prepend=-1) != 0]
        yield once >> 32, once & 0xFFFFFFFF

    def own_edit(self, before: str, after: str) -> Edit | None:
        first, last = kept_ends(before, after)
        kept, longer = first + last, max(len(before), len(after))
        if before == after or kept < FEWEST_KEPT or 2 * kept < longer or longer - kept > MOST_CHANGED:
            return _ANAGRAM.own_edit(before, after)
        old, new = len(before) - kept, len(after) - kept
        advice, marked = _advice(first, last, old, new), tuple(range(first, first + new))
        return Edit(advice, marked, added=not old, dropped=None if new else first)

    def objection(self, before: str, after: str) -> Text:
        return _(
            "{word} is too far from {current}. A step changes up to three letters that are side by side, "
            "and keeps at least half of the word. Add a word in between.",
            word=after,
            current=before,
        )


def _codes(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.asarray(np.minimum(one, other) << 32 | np.maximum(one, other))


def _advice(first: int, last: int, old: int, new: int) -> Text:
    """Return the hint for a step in which `old` letters make way for `new` ones, between the `first` and `last`."""
    if not old:
        return _adding(first, last, new)
    if new == old:
        return _changing(first, last, old)
    instead = ngettext("Put {count} new letter there.", "Put {count} new letters there.", new)
    return joined(" ", [_dropping(first, last, old), new and instead])


def _adding(first: int, last: int, count: int) -> Text:
    if not first:
        return ngettext("Add {count} letter at the start.", "Add {count} letters at the start.", count)
    if not last:
        return ngettext("Add {count} letter at the end.", "Add {count} letters at the end.", count)
    return ngettext(
        "Add {count} letter after letter {place}.", "Add {count} letters after letter {place}.", count, place=first
    )


def _changing(first: int, last: int, count: int) -> Text:
    if not first:
        return ngettext("Change the first letter.", "Change the first {count} letters.", count)
    if not last:
        return ngettext("Change the last letter.", "Change the last {count} letters.", count)
    if count == 1:
        return _("Change letter {place}.", place=first + 1)
    if count == 2:
        return _("Change letters {place} and {end}.", place=first + 1, end=first + 2)
    return _("Change letters {place}, {middle} and {end}.", place=first + 1, middle=first + 2, end=first + 3)


def _dropping(first: int, last: int, count: int) -> Text:
    if not first:
        return ngettext("Take away the first letter.", "Take away the first {count} letters.", count)
    if not last:
        return ngettext("Take away the last letter.", "Take away the last {count} letters.", count)
    if count == 1:
        return _("Take away letter {place}.", place=first + 1)
    if count == 2:
        return _("Take away letters {place} and {end}.", place=first + 1, end=first + 2)
    return _("Take away letters {place}, {middle} and {end}.", place=first + 1, middle=first + 2, end=first + 3)


PARTS = Parts()
