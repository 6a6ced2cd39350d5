"""This module gives a server's lists and themes their names."""

from pathlib import PurePosixPath

from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.spelling import Alphabet, is_letters

MAX_NAME = 32


def tidy(name: str) -> str:
    """Return a name as it is stored: in small letters, with hyphens for its spaces."""
    return "-".join(Alphabet().lower(name).strip().strip('"“”').split())


def new_name(name: str | None, filename: str, reserved: str) -> str:
    """Return the name that was given, or one made from the file's. It is safe as the name of a file too.

    >>> new_name(None, "Unit 1.2.csv.gz", "default")
    'unit-1-2'
    """
    if name is None:
        path = PurePosixPath(Alphabet().lower(filename).removesuffix(".gz"))
        stem = path.stem if path.suffix[1:2].isalpha() else path.name
        made = "-".join("".join(char if _is_in_word(char) else " " for char in stem).split())
        if len(made) > MAX_NAME:  # The files of a series differ at their ends.
            made = f"{made[: MAX_NAME // 2 - 1]}-{made[-MAX_NAME // 2 :]}"
        return made if made not in ("", reserved) else "words"
    if not _is_allowed(tidy(name)):
        raise Refusal(
            _(
                "A name is 1 to {most} letters, digits, hyphens or underscores, not {name}.",
                most=MAX_NAME,
                name=quote(name),
            )
        )
    if tidy(name) == reserved:
        raise Refusal(_("I use the name {name} myself. Choose another.", name=quote(reserved)))
    return tidy(name)


def _is_allowed(name: str) -> bool:
    return 0 < len(name) <= MAX_NAME and name[0] not in "-_" and all(char in "-_" or _is_in_word(char) for char in name)


def _is_in_word(char: str) -> bool:
    """Tell whether this is a digit, a letter, or a vowel sign such as those of Hindi."""
    return char.isalnum() or is_letters(f"a{char}")


def title_of_file(filename: str) -> str:
    """Return a title made from a file's name, in which Discord has put underscores for the spaces."""
    return PurePosixPath(filename.removesuffix(".gz")).stem.replace("_", " ")
