"""The kinds of error that are shown to people, and help with wording them."""

from bot.messages import Text, _, later


class Refusal(Exception):
    """Something that Morph will not do. Its reason is plain text that says what to do instead. Nothing has changed."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        """Subclasses take other arguments, and must still travel from the worker process."""
        return Exception.__new__, (type(self), self.reason), vars(self)


class TerminalRefusal(Refusal):
    """One that only the terminal shows, and so is never translated."""

    def __init__(self, reason: str) -> None:
        super().__init__(later(str, reason))


class StorageError(Exception):
    """The database could not be read or written, and nothing has changed."""


def quote(text: str, limit: int = 40) -> Text:
    """Someone's text, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit]) + "…" * (len(text) > limit)
    return _("“{text}”", text=shown)
