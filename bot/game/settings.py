"""Each setting is declared here, once. Its command, its row on the card, its storage and its export all follow."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Any, Generic, TypeVar

from bot.game.composed import Composing
from bot.game.requests import NO_THEME, check_length, find_difficulty
from bot.game.time_zones import find_zone, time_in, zone_name, zones_like
from bot.messages import Text, _, joined, later, spoken_languages
from bot.refusal import Refusal, quote
from bot.wordlists.languages.codes import NAMES
from bot.words.ages import check_age
from bot.words.moves import CLASSIC, RULES, find_rule, free_rules
from bot.words.puzzles.fairness import Difficulty

T = TypeVar("T")

DEFAULT_LIST = "default"
AUTO = "auto"
MAX_PREFIX = 5
_SWITCH = _("True to turn it on, and False to turn it off")
ON_OFF = {True: _("on"), False: _("off")}
DIFFICULTIES: dict[str, Text] = {
    Difficulty.EASY: _("easy"),
    Difficulty.MEDIUM: _("medium"),
    Difficulty.HARD: _("hard"),
    Difficulty.EXPERT: _("expert"),
}


class Replies(StrEnum):
    MESSAGES = "messages"
    REACTIONS = "reactions"


@dataclass(frozen=True, eq=False, kw_only=True)
class Setting(Generic[T]):
    name: str  # The subcommand of `settings` has this name.
    kind: type  # The value is typed as an int, a str or a bool.
    default: T
    summary: Text | None  # This describes the command. A setting with None is chosen by some other command.
    help: Text = _SWITCH
    news: Callable[[T, float], Text]  # This says what a new value means, at the time when it is chosen.
    read: Callable[[Any], T]  # This returns the value for what was typed, or refuses.
    choices: Mapping[str, Text] = field(default_factory=dict)
    suggest: Callable[[str], list[str]] | None = None
    words_for: Mapping[str, tuple[Text, object]] = field(default_factory=dict)  # Each word stands for a value.
    show: Callable[[T], object] | None = None
    example: str = ""
    per_channel: bool = True
    needs_server: bool = False
    stored_as: str = ""
    option_name: str = ""

    @property
    def key(self) -> str:
        """Return the name under which the setting is stored and exported."""
        return self.stored_as or self.name

    @property
    def option(self) -> str:
        """Return the name of the command's option."""
        return self.option_name or ("on" if self.kind is bool else self.name)

    def shown(self, value: T) -> object:
        if self.show:
            return self.show(value)
        return ON_OFF[bool(value)] if self.kind is bool else self.choices.get(str(value), value)


def find_among(typed: str, values: Iterable[str]) -> str:
    if typed.lower() not in (names := list(map(str, values))):
        raise Refusal(
            _("I did not understand {text}. Choose from: {names}.", text=quote(typed), names=", ".join(names))
        )
    return typed.lower()


def find_spoken(typed: str) -> str:
    """Return a language that Morph speaks, from a code such as `de` or `pt-BR`."""
    code, known = typed.lower().replace("_", "-").partition("-")[0], (AUTO, *spoken_languages())
    if code not in known:
        raise Refusal(
            _("I do not speak {language} yet. Choose from: {names}.", language=quote(typed), names=", ".join(known))
        )
    return code


def language_name(code: str) -> Text:
    """Return a language's name in that language."""
    return _("as in Discord") if code == AUTO else later(str, NAMES[code].own if code in NAMES else code)


def check_prefix(prefix: str) -> str:
    if not 0 < len(prefix) <= MAX_PREFIX or not prefix.isprintable() or any(mark in prefix for mark in " `@<\\/"):
        raise Refusal(
            _("A prefix is 1 to {most} characters, without spaces, slashes, backticks, @ or <.", most=MAX_PREFIX)
        )
    if prefix.isalpha():
        raise Refusal(_("A prefix needs a symbol, such as ! or m!, so that typed words are not taken for commands."))
    return prefix


LENGTH = Setting[int](
    name="length",
    kind=int,
    default=4,
    summary=_("Choose the usual word length."),
    help=_("How many letters a word has"),
    news=lambda length, now: _("Random puzzles now have words of {length} letters.", length=length),
    read=lambda length: check_length(length, CLASSIC),
    example="5",
)
DIFFICULTY = Setting[str](
    name="difficulty",
    kind=str,
    default=Difficulty.MEDIUM,
    summary=_("Choose the usual difficulty."),
    help=_("How long the ladder is"),
    news=lambda name, now: _("The usual difficulty is now: {difficulty}.", difficulty=DIFFICULTIES[name]),
    read=lambda name: find_difficulty(name).value,
    choices=DIFFICULTIES,
)
MOVE_RULES = Setting[str](
    name="rules",
    kind=str,
    default=CLASSIC.name,
    summary=_("Choose what usually counts as a move."),
    help=_("What counts as a move"),
    news=lambda name, now: joined(" ", [_("New games have new rules."), RULES[name].instruction]),
    read=lambda name: find_rule(name).name,
    choices={name: rule.title for name, rule in free_rules().items()},
    show=lambda name: RULES[name].title,
    example="flex",
)
THEME = Setting[str](
    name="theme",
    kind=str,
    default=NO_THEME,
    summary=_("Choose a theme for new games, or none."),
    help=_("Words to practise, such as animals"),
    news=lambda name, now: (
        _("New games have no theme.") if name == NO_THEME else _("New games have the theme {name}.", name=name)
    ),
    read=lambda name: NO_THEME if name.lower() == "off" else name,
    show=lambda name: _("none") if name == NO_THEME else name,
    example="animals",
)
AGE = Setting[int | None](
    name="age",
    kind=int,
    default=None,
    summary=_("Deal only words that players of some age know."),
    help=_("The players' age, or 0 for adults"),
    news=lambda age, now: (
        _("I now choose only words that players aged {age} know.", age=age)
        if age
        else _("I now choose words for adults.")
    ),
    read=lambda age: check_age(age) if age not in (0, "0") else None,
    words_for={"none": (_("none"), 0), "off": (_("off"), 0), "adults": (_("adults"), 0)},
    show=lambda age: age or _("adults"),
    example="9",
)
AUTOPLAY = Setting[bool](
    name="autoplay",
    kind=bool,
    default=False,
    summary=_("Start the next puzzle as soon as one ends."),
    news=lambda on, now: (
        _("When a game ends, the next now starts by itself. Start the first one yourself.")
        if on
        else _("Games now start only when asked for.")
    ),
    read=bool,
)
REPLIES = Setting[str](
    name="replies",
    kind=str,
    default=Replies.MESSAGES,
    summary=_("Choose how a typed move is answered."),
    help=_("With a message, or with a reaction"),
    news=lambda replies, now: (
        _("A typed move now gets a reaction.")
        if replies == Replies.REACTIONS
        else _("A typed move now gets a message.")
    ),
    read=partial(find_among, values=Replies),
    choices={Replies.MESSAGES: _("a message for each move"), Replies.REACTIONS: _("a reaction for each move")},
)
LANGUAGE = Setting[str](
    name="language",
    kind=str,
    default=AUTO,
    summary=_("Choose the language that Morph speaks."),
    help=_("The language of messages and buttons"),
    news=lambda code, now: _("My language is now: {language}.", language=language_name(code)),
    read=find_spoken,
    choices={code: language_name(code) for code in (AUTO, *spoken_languages())},
)
TIME_ZONE = Setting[str](
    name="timezone",
    kind=str,
    default="UTC",
    summary=_("Choose whose midnight starts the daily puzzle."),
    help=_("A time zone, such as Europe/Berlin"),
    news=lambda zone, now: _(
        "Each daily now starts at midnight in {zone}, where it is {time} now.",
        zone=zone_name(zone),
        time=time_in(zone, now),
    ),
    read=find_zone,
    suggest=zones_like,
    show=zone_name,
    example="Europe/Berlin",
    per_channel=False,
    stored_as="time_zone",
    option_name="zone",
)
TAKE_TURNS = Setting[bool](
    name="turns",
    kind=bool,
    default=False,
    summary=_("Stop one player from making two moves in a row."),
    news=lambda on, now: _("Players now take turns.") if on else _("Players need not take turns now."),
    read=bool,
    needs_server=True,
    stored_as="take_turns",
)
COMPOSE = Setting[str](
    name="compose",
    kind=str,
    default=Composing.REVIEW,
    summary=_("Choose whether members may write ladders."),
    help=_("Whether an admin approves each one first"),
    news=lambda choice, now: {
        Composing.REVIEW: _("Members can write ladders, and an admin approves each in /dictionary requests."),
        Composing.ON: _("Members can write ladders, and they are played without review."),
        Composing.OFF: _("Members cannot write ladders now."),
    }[Composing(choice)],
    read=partial(find_among, values=Composing),
    choices={Composing.REVIEW: _("review"), Composing.ON: _("on"), Composing.OFF: _("off")},
    per_channel=False,
    needs_server=True,
)
PREFIX = Setting[str](
    name="prefix",
    kind=str,
    default="!",
    summary=_("Choose the prefix for typed commands."),
    help=_("What commands start with, such as ! or m!"),
    news=lambda prefix, now: _("Commands now start with {prefix}.", prefix=prefix),
    read=check_prefix,
    example="m!",
    per_channel=False,
    needs_server=True,
)
WORD_LIST = Setting[str](
    name="list_name",
    kind=str,
    default=DEFAULT_LIST,
    summary=None,
    news=lambda name, now: _("New games use {list}.", list=name),
    read=str,
)

# The card of settings lists them in this order.
_ALL = LENGTH, DIFFICULTY, MOVE_RULES, THEME, AGE, AUTOPLAY, REPLIES, LANGUAGE, TIME_ZONE, TAKE_TURNS, COMPOSE, PREFIX
SETTINGS: dict[str, Setting[Any]] = {each.name: each for each in (*_ALL, WORD_LIST)}
