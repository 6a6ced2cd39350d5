"""A worksheet is plain data, which can be pickled or turned into JSON, and then set as a PDF or a class page."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.messages import ENGLISH, _
from bot.refusal import Refusal, quote
from bot.words.limits import MAX_THEME_WORDS
from bot.words.moves import RULES, MoveRule
from bot.words.puzzles.clues import MAX_CLUE, CluedLadder, blanked, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet

USUAL_LADDERS = 4
MAX_LADDERS = 30
MAX_RUNGS = 20  # This counts a ladder's first word too.
MAX_EXTRAS = 500
MAX_PHRASE = 60
MAX_TITLE = 100
USUAL_AGE = 12
OLDEST_BEGINNER = 8  # Up to this age, a sheet has bigger boxes, shorter gaps and a word bank.
_CAPITALS_FROM_AGE = 12


class Letters(StrEnum):
    """This is the case in which a sheet's words are printed."""

    LOWER = "lower"
    UPPER = "upper"

    @classmethod
    def for_age(cls, age: int) -> "Letters":
        return cls.LOWER if age < _CAPITALS_FROM_AGE else cls.UPPER


class Note(StrEnum):
    """A note tells the teacher of something that Morph decided, or could not do as she asked."""

    LANGUAGE_DETECTED = "language detected"
    NEAREST_DIFFICULTY = "nearest difficulty"
    MORE_LADDERS_WOULD_HELP = "more ladders would help"
    NO_MORE_LADDERS = "no more ladders"
    OLDER_WORDS = "older words"


@dataclass(frozen=True, slots=True)
class ListedWord:
    """This is one entry of a teacher's list as she wrote it, such as `rain`, `Monday`, `der Hund` or `ice cream`."""

    text: str
    clue: str = ""
    article: str = ""  # This is for an article that has already been taken off the text.


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """These are the options of `make_sheet`. Morph works out each one that is None from the words."""

    title: str = ""
    language: str | None = None
    clues: str | None = None  # This is the language of the clues and the instructions: "en", or the words' own.
    age: int | None = None
    letters: str | None = None
    bank: bool | None = None
    count: int | None = None
    difficulty: str = "medium"
    rules: str | None = None


@dataclass(frozen=True, slots=True)
class GapWord:
    """This is a word or phrase of the last exercise. The pupil writes the letters at the places in `gaps`."""

    word: str
    clue: str
    gaps: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Placement:
    """A placement says where one of the teacher's words went."""

    word: str
    clue: str
    ladder: int | None  # Ladders are numbered from 1.
    in_last_exercise: bool

    @property
    def needs_clue(self) -> bool:
        return self.in_last_exercise and not self.clue


@dataclass(frozen=True, slots=True)
class Worksheet:
    """A worksheet holds all that is printed. Its words are in small letters, and `spellings` has their capitals."""

    ladders: list[CluedLadder]
    rules: str
    difficulty: Difficulty
    age: int = USUAL_AGE
    letters: Letters = Letters.UPPER
    bank: bool = False
    title: str = ""
    language: str | None = ENGLISH  # This is the language of the words.
    spoken: str = ENGLISH  # This is the language of the instructions.
    listed: tuple[str, ...] = ()  # These are the words to practise, in the list's order.
    last_exercise: tuple[GapWord, ...] = ()
    blocked: tuple[str, ...] = ()  # A server's admins have blocked these words of the list, so they are not printed.
    is_bundled_theme: bool = False
    spellings: dict[str, str] = field(default_factory=dict)
    articles: dict[str, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    missed_length: int | None = None  # This length was asked for, but pupils of the age know too few such words.

    @property
    def rule(self) -> MoveRule:
        return RULES[self.rules]

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.language)

    @property
    def practised(self) -> tuple[str, ...]:
        """Return the list's words that are answers in a ladder."""
        return tuple(each.word for each in self.placements() if each.ladder)

    @property
    def left_out(self) -> tuple[str, ...]:
        """Return the list's words that are in no ladder."""
        return tuple(each.word for each in self.placements() if not each.ladder)

    @property
    def extras(self) -> tuple[str, ...]:
        """Return the words and phrases of the last exercise."""
        return tuple(each.word for each in self.last_exercise)

    @property
    def shuffles_clues(self) -> bool:
        """Return whether pupils must work out which rung each clue belongs to."""
        has_clues = any(any(ladder.clues) for ladder in self.ladders)
        return has_clues and shuffles(self.difficulty) and not self.rule.needs_clues

    def placements(self) -> list[Placement]:
        """Return where each of the list's words went, in the list's order."""
        found = {each.word: Placement(each.word, each.clue, None, True) for each in self.last_exercise}
        for number, ladder in enumerate(self.ladders, 1):
            for word, clue in zip(ladder.route[1:], ladder.clues[1:], strict=True):
                found[word] = Placement(word, clue, number, False)
        return [found.get(word) or Placement(word, "", None, False) for word in self.listed]

    def with_clue(self, word: str, clue: str) -> "Worksheet":
        """Return the same sheet with another clue for one of its answers. The answer is blanked in the clue."""
        word = self.alphabet.lower(word)
        if word not in self.extras and not any(word in ladder.route[1:] for ladder in self.ladders):
            raise Refusal(_("{word} is not an answer on this sheet. Choose one that is.", word=quote(word)))
        clue = blanked(checked_clue(clue), word)

        def changed(ladder: CluedLadder) -> CluedLadder:
            rungs = zip(ladder.route[1:], ladder.clues[1:], strict=True)
            return CluedLadder(ladder.route, ("", *(clue if rung == word else old for rung, old in rungs)))

        last = tuple(replace(each, clue=clue) if each.word == word else each for each in self.last_exercise)
        return replace(self, ladders=list(map(changed, self.ladders)), last_exercise=last)


class ListTooLong(Refusal):
    """A list has more words than any theme can have."""


def check_sheet_size(count: int) -> None:
    if not 1 <= count <= MAX_LADDERS:
        raise Refusal(_("A worksheet can have 1 to {most} ladders. Ask for a number in between.", most=MAX_LADDERS))


def check_list_size(count: int) -> None:
    if count > MAX_THEME_WORDS:
        reason = _(
            "A theme can have {most} words, and this one has {count}. Use fewer, or use the file as a word list.",
            most=MAX_THEME_WORDS,
            count=count,
        )
        raise ListTooLong(reason)


def checked_clue(typed: str) -> str:
    """Return a teacher's clue on one line, or refuse one that is too long."""
    if len(clue := " ".join(typed.split())) > MAX_CLUE:
        reason = _("The clue {clue} is too long. A clue can have {most} characters.", clue=quote(clue), most=MAX_CLUE)
        raise Refusal(reason)
    return clue


def checked_title(typed: str) -> str:
    """Return a title on one line, or refuse one that is too long."""
    if len(title := " ".join(typed.split())) > MAX_TITLE:
        raise Refusal(_("A title can have {most} characters. Make this one shorter.", most=MAX_TITLE))
    return title


def find_letters(typed: str) -> Letters:
    try:
        return Letters(typed.lower())
    except ValueError:
        raise Refusal(_("I cannot print letters as {text}. Choose lower or upper.", text=quote(typed))) from None
