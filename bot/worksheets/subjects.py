"""A topic list needs its subject's meanings: among the words for rivers, a BANK does not keep money."""

from collections.abc import Collection

from bot import bundled

_FEWEST_WORDS = 4


def subject_clues(words: Collection[str]) -> dict[str, str]:
    """Return the clues of the school subject that has at least half of these English words, or else no clues.

    >>> subject_clues(["mouth", "bank", "delta", "source", "meander", "boat"])["mouth"]
    'Where a river meets the sea'
    >>> subject_clues(["mouth", "bank", "south", "tank", "sank"])
    {}
    """
    found = ({word: clues[word] for word in words if word in clues} for clues in bundled.subjects())
    best = max(found, key=len)
    return best if len(best) >= max(_FEWEST_WORDS, len(words) / 2) else {}
