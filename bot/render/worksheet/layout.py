"""This module works out every box and sentence of a worksheet. The paper and the class page are both drawn from it."""

from dataclasses import dataclass, replace
from itertools import pairwise

from bot.messages import _, speaking
from bot.words.moves.parts import kept_ends
from bot.words.puzzles.clues import CluedLadder, clue_order
from bot.words.puzzles.worksheets import OLDEST_BEGINNER, GapWord, Letters, Worksheet
from bot.words.spelling import bare


@dataclass(frozen=True, slots=True)
class Box:
    letter: str
    given: bool = False  # The letter is printed.
    shaded: bool = False  # The pupil must think of this letter, and cannot copy it.
    dropped: bool = False  # The next word is shorter, and lacks this letter.


@dataclass(frozen=True, slots=True)
class Row:
    word: str
    article: str
    boxes: list[Box]
    clue: str
    hint: str
    given: bool = False  # The whole word is printed.
    listed: bool = False  # The word is on the teacher's list.


@dataclass(frozen=True, slots=True)
class Exercise:
    number: int
    heading: str
    rows: list[Row]
    is_ladder: bool
    shuffled_clues: list[str]  # On paper these take the place of the rows' clues.


@dataclass(frozen=True, slots=True)
class Layout:
    title: str
    language: str
    words_language: str
    for_beginners: bool
    instruction: str
    shading_key: str  # Each key is empty where no box has its mark.
    dropping_key: str
    bank: list[str]  # These are all the answers in alphabetical order, or none if the sheet has no word bank.
    exercises: list[Exercise]
    labels: dict[str, str]


def layout_of(sheet: Worksheet) -> Layout:
    """Return the sheet's layout, in the language of its instructions."""
    with speaking(sheet.spoken):
        exercises = [_ladder(sheet, number, ladder) for number, ladder in enumerate(sheet.ladders, 1)]
        boxes = [box for exercise in exercises for row in exercise.rows for box in row.boxes]
        if sheet.last_exercise:
            rows = [_gap_row(sheet, each) for each in sheet.last_exercise]
            exercises.append(Exercise(len(exercises) + 1, str(_("Fill the gaps")), rows, False, []))
        answers = [row.word for exercise in exercises for row in exercise.rows if not row.given]
        shading = _("New letters go in the shaded boxes. Copy the others from the word above.")
        dropping = _("Leave this letter out of the next word.")
        labels = {
            "name": _("Name"),
            "date": _("Date"),
            "bank": _("Word bank"),
            "start": _("Start here"),
            "answers": _("Answers"),
        }
        return Layout(
            title=sheet.title or str(_("Word ladders")),
            language=sheet.spoken,
            words_language=sheet.language or sheet.spoken,
            for_beginners=sheet.age <= OLDEST_BEGINNER,
            instruction=_instruction(sheet),
            shading_key=str(shading) if any(box.shaded for box in boxes) else "",
            dropping_key=str(dropping) if any(box.dropped for box in boxes) else "",
            bank=sorted(set(answers), key=lambda word: (bare(word), word)) if sheet.bank else [],
            exercises=exercises,
            labels={name: str(label) for name, label in labels.items()},
        )


def _instruction(sheet: Worksheet) -> str:
    if sheet.shuffles_clues:
        return f"{sheet.rule.instruction} {_('The clues are in no order: work out which rung each one belongs to.')}"
    if sheet.ladders and not any(any(ladder.clues) for ladder in sheet.ladders):
        return str(_("Find the words that lead from the first one to the last, and write one letter in each box."))
    return str(_("Read the clue. Write the word, with one letter in each box."))


def _shown(sheet: Worksheet, word: str) -> str:
    return sheet.alphabet.upper(word) if sheet.letters is Letters.UPPER else sheet.spellings.get(word, word)


def _row(sheet: Worksheet, word: str, clue: str, *, given: bool) -> Row:
    shown = _shown(sheet, word)
    boxes = [Box(letter, given) for letter in shown]
    return Row(shown, sheet.articles.get(word, ""), boxes, clue, "", given, word in sheet.listed)


def _ladder(sheet: Worksheet, number: int, ladder: CluedLadder) -> Exercise:
    # A rung with no clue is printed. A ladder with no clues at all is a puzzle between its two printed ends.
    has_clues, ends = any(ladder.clues), (ladder.route[0], ladder.route[-1])
    rows = [
        _row(sheet, word, clue, given=not clue if has_clues else word in ends)
        for word, clue in zip(ladder.route, ladder.clues, strict=True)
    ]
    heading = str(_("Ladder {number}", number=number))
    if sheet.shuffles_clues and has_clues:
        clued = [rung for rung, clue in enumerate(ladder.clues) if clue]
        order = clue_order(clued, sheet.difficulty, " ".join(ladder.route))
        return Exercise(number, heading, rows, True, [ladder.clues[rung] for rung in order])
    for rung, (before, after) in enumerate(pairwise(ladder.route), 1):
        if not rows[rung].given:
            rows[rung - 1], rows[rung] = _marked(sheet, rows[rung - 1], rows[rung], before, after)
    return Exercise(number, heading, rows, True, [])


def _marked(sheet: Worksheet, above: Row, row: Row, before: str, after: str) -> tuple[Row, Row]:
    """Return the two rows of a step, with its new letters shaded below and its dropped letters marked above."""
    first, last = kept_ends(before, after)
    new, old = range(first, len(after) - last), range(first, len(before) - last)
    if (edit := sheet.rule.edit(before, after)) and edit.rearranged:
        new, row = range(len(after)), replace(row, hint=str(_("Use the same letters in a new order.")))
    if len(after) < len(before):
        above = replace(above, boxes=[replace(box, dropped=place in old) for place, box in enumerate(above.boxes)])
    return above, replace(row, boxes=[replace(box, shaded=place in new) for place, box in enumerate(row.boxes)])


def _gap_row(sheet: Worksheet, gapped: GapWord) -> Row:
    row = _row(sheet, gapped.word, gapped.clue, given=False)
    boxes = [Box(letter, place not in gapped.gaps, place in gapped.gaps) for place, letter in enumerate(row.word)]
    # With no clue and no word bank, a pupil could not know which word is meant, so the missing letters are given.
    missing = " ".join(sorted((box.letter for box in boxes if box.shaded), key=bare))
    hint = _("Find it in the word bank.") if sheet.bank else _("Use these letters: {letters}", letters=missing)
    return replace(row, boxes=boxes, hint="" if gapped.clue else str(hint))
