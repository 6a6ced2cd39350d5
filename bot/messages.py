"""A message is a whole sentence that gets its language when it is shown, not when it is made."""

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
    """A text is translated by `str()`, into English unless `speaking` has set another language."""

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
        return form.format_map(self.values and {name: _shown(value) for name, value in self.values.items()})


class _Later(Text):
    __slots__ = ("arguments", "make")

    def __init__(self, make: Callable[..., str], arguments: tuple[object, ...]) -> None:
        self.make, self.arguments = make, arguments

    def __str__(self) -> str:
        return self.make(*self.arguments)


def _(message: str, /, **values: object) -> Text:
    """Return a translatable sentence. A number is formatted for the language, unless it is passed as a string.

    >>> str(_("{word} has {links} links.", word="CAT", links=1204))
    'CAT has 1,204 links.'
    """
    return _Sentence(message, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """Return a translatable sentence whose form depends on `{count}`."""
    return _Sentence(singular, values | {"count": count}, plural, count)


def pgettext(context: str, message: str, /) -> Text:
    """Return a label whose English also has another use, such as a noun that is a verb too."""
    return _Later(lambda: catalogue(_language.get()).pgettext(context, message), ())


def later(make: Callable[..., str], *arguments: object) -> Text:
    """Return a text that `make` builds when it is shown, so that `make` can work on translated sentences."""
    return _Later(make, arguments)


def joined(separator: str, parts: Iterable[object]) -> Text:
    """Join the parts with a separator, leaving out `False`, `None`, zero and empty parts."""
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
    from babel.numbers import format_decimal  # Babel is slow to import, and English does not need it.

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
    """Return the codes of English and of each language that has a file in `data/locales`."""
    names = (file.name for file in LOCALES.iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po")))


def nearest_spoken(locale: str) -> str:
    """Return the language in which to answer someone whose locale is, say, `pt-BR`."""
    language = locale.partition("-")[0]
    return language if language in spoken_languages() else ENGLISH


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Compile a language's `.po` file on first use. A sentence that the file lacks stays in English."""
    if language == ENGLISH or language not in spoken_languages():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(LOCALES.joinpath(f"{language}.po").read_bytes())), use_fuzzy=False)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
