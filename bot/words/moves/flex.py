"""A move changes, adds or drops one letter, anywhere: CAT, COAT, BOAT, BOA."""

import numpy as np

from bot.messages import Text, _
from bot.words.arrays import WordArray, letters_of
from bot.words.graph import links
from bot.words.graph.links import Pairs
from bot.words.moves.base import Edit, MoveRule
from bot.words.moves.classic import CLASSIC

LENGTHS = range(2, 10)


class Flex(MoveRule):
    name = "flex"
    title = _("flex: change, add or drop a letter")
    instruction = _("Change, add or drop one letter at a time.")
    extends = CLASSIC

    def lengths(self, length: int) -> range:
        return LENGTHS

    def own_pairs(self, words: WordArray) -> Pairs:
        """Yield the pairs in which one word, with a letter dropped, has the hash of the other."""
        every, sizes = letters_of(words), np.strings.str_len(words)
        for length in range(2, every.shape[1] + 1):
            longer, shorter = np.flatnonzero(sizes == length), np.flatnonzero(sizes == length - 1)
            if not (len(longer) and len(shorter)):
                continue
            long_letters, short_letters = every[longer, :length], every[shorter, : length - 1]
            weights = links.weights(length - 1)
            keys = short_letters @ weights
            order = keys.argsort()
            for place in range(length):
                left = np.delete(long_letters, place, axis=1)
                # Dropping either letter of a double gives the same word, so only the first is tried.
                tried = np.flatnonzero(long_letters[:, place] != (long_letters[:, place - 1] if place else 0))
                for rows, ranks in _look_up(keys[order], (left @ weights)[tried]):
                    one, other = tried[rows], order[ranks]
                    real = (left[one] == short_letters[other]).all(axis=1)
                    yield longer[one[real]], shorter[other[real]]

    def own_edit(self, before: str, after: str) -> Edit | None:
        if (place := _extra_letter(before, after)) is not None:
            return Edit(_("Add a letter."), (place,), added=True)
        if (place := _extra_letter(after, before)) is not None:
            return Edit(_("Drop a letter."), dropped=place)
        return None

    def objection(self, before: str, after: str) -> Text:
        return _("{word} is too far from {current}. Change, add or drop just one letter.", word=after, current=before)


def _look_up(ranked: np.ndarray, keys: np.ndarray) -> Pairs:
    """Yield each key's place, beside each place where the sorted `ranked` holds it."""
    rows = keys.argsort()  # Sorted keys are found several times as fast.
    ranks = ranked.searchsorted(keys[rows])
    while (found := (ranks < len(ranked)) & (ranked[ranks.clip(max=len(ranked) - 1)] == keys[rows])).any():
        rows, ranks = rows[found], ranks[found]
        yield rows, ranks
        ranks = ranks + 1


def _extra_letter(short: str, long: str) -> int | None:
    if len(long) != len(short) + 1:
        return None
    return next((place for place in reversed(range(len(long))) if long[:place] + long[place + 1 :] == short), None)
