"""Morph takes the reading of a file that leaves the least unexplained. Where none is clearly right, it asks."""

from collections.abc import Sequence
from dataclasses import replace

from bot.messages import Text, _
from bot.refusal import quote
from bot.wordlists.layout import Kind
from bot.wordlists.questions import ALL, MOST_CHOICES, ChooseReading, ReadOptions
from bot.wordlists.reading import Reading
from bot.wordlists.tables.columns import is_headed_as_words
from bot.words.limits import BadList
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

# A candidate is one way to cut the file up. It has a reading for each column or tab that could be meant.
Candidate = Sequence[Reading]

_CLEARLY_BETTER = 0.1  # These three limits are shares of the file.
_MOST_LOST = 0.1
_SAME_WORDS = 0.9
_LISTS = (Kind.JSON_ARRAY, Kind.HUNSPELL, Kind.GRAPHBASE)


def choose(candidates: Sequence[Candidate], asked: ReadOptions) -> Reading:
    """Return the right reading. Raise `ChooseReading` if that would be a guess, or `BadList` if none makes sense."""
    is_told = bool(asked.column or asked.read_as)
    sensible = ([each for each in candidate if _makes_sense(each, is_told)] for candidate in candidates)
    if not (ranked := sorted(filter(None, sensible), key=_unexplained)):
        raise _no_words([reading for candidate in candidates for reading in candidate])
    best, *others = ranked
    limit = _unexplained(best) + _CLEARLY_BETTER
    rivals = [each for each in others if _unexplained(each) < limit and _differ(best[0], each[0]) and not is_told]
    if len(best) == 1 and not is_told and (doubt := _doubt(best[0])):
        raise _question(
            doubt, [each for each in ranked if _unexplained(each) < limit + _CLEARLY_BETTER or not each[0].is_guess]
        )
    if len(best) > 1 or rivals:
        raise _question(
            _("I can read this file in more than one way, and I cannot tell which you want."), [best, *rivals]
        )
    return best[0]


def _unexplained(candidate: Candidate) -> float:
    """Return the least that a candidate leaves unexplained. A guess has to be clearly better than any other."""
    return min(reading.trial.unexplained + _CLEARLY_BETTER * reading.is_guess for reading in candidate)


def _differ(one: Reading, other: Reading) -> bool:
    ours, theirs = one.trial.distinct, other.trial.distinct
    return len(ours & theirs) < _SAME_WORDS * len(ours | theirs)


def _is_declared(reading: Reading) -> bool:
    """Tell whether the file itself says where its words are, by a heading or by its format."""
    return all(part.table.layout.kind in _LISTS or is_headed_as_words(part.table) for part in reading.parts)


def _makes_sense(reading: Reading, is_told: bool) -> bool:
    """Tell whether a fair part of the entries are words. Any word will do if the file or an option points to it."""
    words = len(reading.trial.words)
    return words > 0 and (is_told or 4 * words >= reading.trial.size or _is_declared(reading))


def _doubt(reading: Reading) -> Text | None:
    """Return the reason not to take the best reading unasked, if there is one."""
    trial = reading.trial
    if reading.is_guess:
        return _("The lines have several words each, and I cannot tell which you want.")
    part = reading.parts[0]
    place, *others = part.places
    if not (reading.options.tab or others) and place in part.table.other_uses():
        return _("The only words that I found are under the heading {name}.", name=quote(part.table.names[place]))
    loses_lines = len(trial.lost) >= max(2, _MOST_LOST * trial.size)
    if (loses_lines or 2 * len(trial.words) < trial.size) and not _is_declared(reading):
        example = quote([*trial.lost, *trial.phrases][0])
        return _("I would have to skip a good part of this file, such as {example}.", example=example)
    return None


def _question(cause: Text, candidates: Sequence[Candidate]) -> ChooseReading:
    offered: list[Reading] = []
    for candidate in candidates:
        offered += [new for new in candidate if all(_differ(new, old) for old in offered)]
    return ChooseReading(cause, [_selectable(reading).as_choice() for reading in offered[:MOST_CHOICES]])


def _selectable(reading: Reading) -> Reading:
    """Return the reading with options that leave no doubt, so that choosing it brings no second question."""
    if reading.options.column or reading.options.read_as:
        return reading
    first, *others = reading.parts[0].places
    return replace(reading, options=replace(reading.options, column=ALL if others else str(first + 1)))


def _no_words(readings: Sequence[Reading]) -> BadList:
    entries = [entry for reading in readings for part in reading.parts for entry, _note in part.tried]
    if not entries:
        return BadList(_("The file has no words to play with. Send a text file with one word on each line."))
    if phrases := [entry for entry in entries if " " in entry]:
        reason = _(
            "This file has phrases or sentences, like {example}, and I need single words. Put one word on each line.",
            example=quote(phrases[len(phrases) // 2]),
        )
        return BadList(reason)
    return only_things_like(entries[0])


def only_things_like(example: str) -> BadList:
    reason = _(
        "The file has no words to play with, only things like {example}. "
        "A word has {fewest} to {most} letters, and nothing else. Put one word on each line.",
        example=quote(example),
        fewest=MIN_LETTERS,
        most=MAX_LETTERS,
    )
    return BadList(reason)
