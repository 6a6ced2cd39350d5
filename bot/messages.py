"""Whole sentences that get their language when they are shown, not when they are made."""

import gettext
import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

ENGLISH = "en"
LOCALES = files("data").joinpath("locales")

_NUMBERS = int | float

_language = ContextVar("language", default=ENGLISH)


class Text(ABC):
    """`str()` puts it into the language being spoken, which is English unless `speaking` says otherwise."""

    __slots__ = ()

    @abstractmethod
    def __str__(self) -> str: ...


# These are not dataclasses, because msgspec would then serialise their fields and not their sentence.
class _Sentence(Text):
    __slots__ = ("count", "plural", "singular", "values")

    def __init__(self, singular: str, values: Mapping[str, object], plural: str = "", count: int = 1) -> None:
        self.singular, self.values, self.plural, self.count = singular, values, plural, count

    def __str__(self) -> str:
        known = catalogue(_language.get())
        form = known.ngettext(self.singular, self.plural, self.count) if self.plural else known.gettext(self.singular)
        return form.format_map({name: _shown(value) for name, value in self.values.items()})


class _Later(Text):
    __slots__ = ("arguments", "make")

    def __init__(self, make: Callable[..., str], arguments: tuple[object, ...]) -> None:
        self.make, self.arguments = make, arguments

    def __str__(self) -> str:
        return self.make(*self.arguments)


def _(message: str, /, **values: object) -> Text:
    """A sentence for the catalogues. Numbers are written as the language writes them; pass a string to avoid that.

    >>> str(_("{word} has {links} links.", word="CAT", links=1204))
    'CAT has 1,204 links.'
    """
    return _Sentence(message, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """A sentence whose form depends on `{count}`."""
    return _Sentence(singular, values | {"count": count}, plural, count)


def later(make: Callable[..., str], *arguments: object) -> Text:
    """Text that `make` builds at the moment of showing, so that it can work on sentences in their language."""
    return _Later(make, arguments)


def joined(separator: str, parts: Iterable[object]) -> Text:
    """The parts that say something, side by side. `False`, `None`, zero and empty ones are left out."""
    return _Later(_join, (separator, tuple(filter(None, parts))))


def lines(*parts: object) -> Text:
    return joined("\n", parts)


def first_few(items: Iterable[object], most: int, separator: str = ", ") -> Text:
    every = list(items)
    rest = len(every) - most
    return joined(separator, [*every[:most], rest > 0 and ngettext("and {count} more", "and {count} more", rest)])


def _join(separator: str, parts: tuple[object, ...]) -> str:
    return separator.join(filter(None, map(_shown, parts)))


def _shown(value: object) -> str:
    if not isinstance(value, _NUMBERS):
        return str(value)
    if (language := _language.get()) == ENGLISH:
        return f"{value:,}"
    from babel.numbers import format_decimal  # an English bot never pays for Babel

    return format_decimal(value, locale=language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def spoken_languages() -> tuple[str, ...]:
    """English, and each language that has a file in `data/locales`."""
    names = (file.name for file in LOCALES.iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po")))


def nearest_spoken(locale: str) -> str:
    """The language in which to answer someone whose locale is, say, `pt-BR`."""
    language = locale.partition("-")[0]
    return language if language in spoken_languages() else ENGLISH


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Compiled on first use, so that a language is one file. What it lacks stays English."""
    if language == ENGLISH or language not in spoken_languages():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(LOCALES.joinpath(f"{language}.po").read_bytes())), use_fuzzy=False)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
