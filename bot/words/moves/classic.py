"""A move changes one letter: COLD, CORD."""

import numpy as np

from bot.messages import Text, _, ngettext
from bot.words.arrays import WordArray, letters_of
from bot.words.graph import links
from bot.words.graph.links import Pairs
from bot.words.moves.base import Edit, MoveRule


def changes(before: str, after: str) -> list[int]:
    """Return the places where two words differ; none, if their lengths do."""
    return [place for place, old in enumerate(before) if old != after[place]] if len(before) == len(after) else []


class Classic(MoveRule):
    name = "classic"
    title = _("classic: change a letter")
    instruction = _("Change one letter at a time.")

    def own_pairs(self, words: WordArray) -> Pairs:
        """Yield the neighbours, which share a hash when each word has one place left out."""
        letters = letters_of(words)
        weights = links.weights(letters.shape[1])
        whole = letters @ weights
        for place, weight in enumerate(weights):
            column = letters[:, place].copy()
            long_enough = np.flatnonzero(column)
            for pair in links.sharing((whole - column * weight)[long_enough]):
                one, other = long_enough[pair[0]], long_enough[pair[1]]
                as_expected = letters.take(one, 0) == letters.take(other, 0)
                as_expected[:, place] ^= True
                real = slice(None) if as_expected.all() else as_expected.all(axis=1)  # Collisions are rare.
                yield one[real], other[real]

    def own_edit(self, before: str, after: str) -> Edit | None:
        places = changes(before, after)
        return Edit(_("Change letter {place}.", place=places[0] + 1), (places[0],)) if len(places) == 1 else None

    def nearly(self, before: str, after: str) -> bool:
        return len(changes(before, after)) == 2

    def objection(self, before: str, after: str) -> Text:
        if len(before) != len(after):
            return _(
                "{word} has {new} letters, but {current} has {old}. Change one letter, and keep the rest.",
                word=after,
                new=len(after.strip("\u200e")),
                current=before,
                old=len(before.strip("\u200e")),
            )
        return ngettext(
            "{word} changes {count} letter of {current}. Change just one.",
            "{word} changes {count} letters of {current}. Change just one.",
            len(changes(before, after)),
            word=after,
            current=before,
        )


CLASSIC = Classic()
