"""A class that is learning British or American spelling must not meet the other on its sheet."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot import bundled
from bot.messages import ENGLISH

_LABEL = re.compile(r"(?:, in | \((?:in )?)(?:US|UK|American|British)(?: spelling)?\)?$")


@dataclass(frozen=True, slots=True)
class Variety:
    """A variety names the words that must not be rungs, and how the words of Morph's clues are to be spelt."""

    unwanted: frozenset[str] = frozenset()
    respellings: Mapping[str, str] = field(default_factory=dict)

    def respelt(self, clue: str) -> str:
        """Return one of Morph's clues in this variety. A class needs no label that says which spelling is its own."""

        def respell(found: re.Match[str]) -> str:
            other = self.respellings.get(found[0].lower(), found[0])
            return other.capitalize() if found[0].istitle() else other

        return re.sub(r"\b[A-Za-z][a-z]+\b", respell, _LABEL.sub("", clue)) if self.respellings else clue


def variety_of(listed: Collection[str], language: str | None) -> Variety:
    """Return the variety of English that a list is in. Where the list does not show it, the sheet uses neither.

    >>> variety = variety_of(["gray", "day"], "en")
    >>> "grey" in variety.unwanted, variety.respelt("Colourful centre")
    (True, 'Colorful center')
    """
    if language != ENGLISH:
        return Variety()
    british, american = bundled.british_spellings(), bundled.american_spellings()
    words = {word for entry in listed for word in entry.split()}
    lead = len(words & british.keys()) - len(words & american.keys())
    if not lead:
        return Variety(frozenset({*british, *american} - words))
    own, other = (british, american) if lead > 0 else (american, british)
    # TIRE and LICENSE are British words too, but they must not stand beside TYRE or LICENCE.
    twins = {twin if word in words else word for word, twin in own.items() if twin not in other}
    return Variety(frozenset({*other, *twins} - words), other)
