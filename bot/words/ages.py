"""This module defines the bands of age, and the words that each keeps Morph from choosing."""

from bot.messages import Text, _
from bot.refusal import Refusal, quote
from bot.words.tags import Tag

YOUNGEST, ADULT = 5, 18
_OLDEST = 999  # A greater age would mean nothing, and might not fit a database or a button.

# A word has the tag of each band that does not know it. None is for words that only word-game players know.
BANDS: dict[int | None, Tag] = {
    7: Tag(0),
    9: Tag.OVER_7,
    12: Tag.OVER_7 | Tag.OVER_9,
    18: Tag.OVER_7 | Tag.OVER_9 | Tag.OVER_12,
    None: Tag.OVER_7 | Tag.OVER_9 | Tag.OVER_12 | Tag.UNFAMILIAR,
}
AGE_TAGS = BANDS[ADULT] | Tag.NOT_FOR_CHILDREN
NEVER_CHOSEN = Tag.RARE | Tag.UNFIT
OLDER_WORDS = _("There are too few well-known words for this, so some here may be harder.")


def check_age(typed: object) -> int:
    if not (str(typed).isdecimal() and len(str(typed)) < 20 and int(str(typed)) >= YOUNGEST):
        shown = quote(str(typed))
        raise Refusal(
            _("I cannot use {text} as an age. Give a number from {youngest} up.", text=shown, youngest=YOUNGEST)
        )
    return min(int(str(typed)), _OLDEST)


def band_of(age: int | None) -> int:
    """Return the band at or below an age, or the first. No age means adults.

    >>> [band_of(age) for age in (5, 8, 9, 17, 40, None)]
    [7, 7, 9, 12, 18, 18]
    """
    return max((band for band in BANDS if band and band <= (age or ADULT)), default=7)


def excluded_tags(age: int | None) -> Tag:
    """Return the tags of the words that Morph does not choose for players of this age."""
    return next(iter(excluded_tags_in_turn(age)))


def excluded_tags_in_turn(age: int | None) -> list[Tag]:
    """Return the tags for this age, and then for each older band. A child's always exclude unfit words."""
    always = NEVER_CHOSEN | (Tag.NOT_FOR_CHILDREN if age and age < ADULT else Tag(0))
    return [always | BANDS[None] & ~known for band, known in BANDS.items() if band is None or band >= band_of(age)]


def other_length(asked: int, dealt: int) -> Text:
    return _(
        "Players of this age know too few words of {asked} letters, so these have {dealt}.", asked=asked, dealt=dealt
    )
