"""A move changes one letter, or rearranges them all: EDGER, GREED."""

import numpy as np

from bot.messages import Text, _
from bot.words.arrays import WordArray, letters_of
from bot.words.graph import links
from bot.words.graph.links import Pairs
from bot.words.moves.base import Edit, MoveRule
from bot.words.moves.classic import CLASSIC


class Anagram(MoveRule):
    name = "anagram"
    title = _("anagram: change a letter, or rearrange them")
    instruction = _("Change one letter at a time, or rearrange all the letters.")
    extends = CLASSIC

    def own_pairs(self, words: WordArray) -> Pairs:
        letters = np.sort(letters_of(words), axis=1)
        for one, other in links.sharing(letters @ links.weights(letters.shape[1])):
            real = (letters[one] == letters[other]).all(axis=1)
            yield one[real], other[real]

    def own_edit(self, before: str, after: str) -> Edit | None:
        if before == after or sorted(before) != sorted(after):
            return None
        return Edit(_("Rearrange the letters."), tuple(range(len(after))), rearranged=True)

    def objection(self, before: str, after: str) -> Text:
        return _(
            "{word} is too far from {current}. Change just one letter, or rearrange the same letters.",
            word=after,
            current=before,
        )
