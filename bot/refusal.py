"""The two kinds of error that are shown to people, and help with wording them."""


class Refusal(Exception):
    """Something that Morph will not do. The message is plain text, says why, and nothing has changed."""


class StorageError(Exception):
    """The database could not be read or written, and nothing has changed."""


def quote(text: str, limit: int = 40) -> str:
    """Someone's text, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 step`, `1,000 steps`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
