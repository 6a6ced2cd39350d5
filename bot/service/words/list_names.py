"""What a server's lists and themes are called."""

import re
from pathlib import PurePosixPath

from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.spelling import Alphabet

MAX_NAME = 32


def tidy(name: str) -> str:
    return "-".join(Alphabet().lower(name).strip().strip('"“”').split())


def new_name(name: str | None, filename: str, reserved: str) -> str:
    """The name given, or one made from the file's. It is safe as the name of a file too.

    >>> new_name(None, "Unit 1.2.csv.gz", "default")
    'unit-1-2'
    """
    if name is None:
        path = PurePosixPath(Alphabet().lower(filename).removesuffix(".gz"))
        stem = path.stem if path.suffix[1:2].isalpha() else path.name
        made = "-".join(re.findall(r"[^\W_]+", stem))
        if len(made) > MAX_NAME:  # files of a series differ at their ends
            made = f"{made[: MAX_NAME // 2 - 1]}-{made[-MAX_NAME // 2 :]}"
        return made if made not in ("", reserved) else "words"
    if not re.fullmatch(rf"[^\W_][\w-]{{0,{MAX_NAME - 1}}}", tidy(name)):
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


def title_of_file(filename: str) -> str:
    """Discord puts underscores in place of the spaces in a file's name."""
    return PurePosixPath(filename.removesuffix(".gz")).stem.replace("_", " ")
