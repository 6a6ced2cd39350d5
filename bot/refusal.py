"""These errors are shown to people, so each carries a plain sentence."""

import re

from bot.messages import Text, _, later


class Refusal(Exception):
    """A refusal means that Morph will not do what was asked, and that nothing has changed.

    The reason is a plain sentence that says what to do instead. The code lets a front end add a remedy of its own.

    >>> class NoSuchWord(Refusal): ...
    >>> NoSuchWord(_("Try another word.")).code
    'no_such_word'
    """

    code = "refused"

    def __init_subclass__(cls) -> None:
        cls.code = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def __init__(self, reason: Text, code: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code or self.code

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without `__init__`, whose arguments differ in subclasses, so that a worker can send a refusal."""
        return Exception.__new__, (type(self), self.reason), vars(self)


class TerminalRefusal(Refusal):
    """Only the terminal shows this kind of refusal, so its reason is never translated."""

    def __init__(self, reason: str) -> None:
        super().__init__(later(str, reason))


class StorageError(Exception):
    """The database could not be read or written, and nothing has changed."""


def quote(text: str, limit: int = 40) -> Text:
    """Return someone's text in quotation marks, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit]) + "…" * (len(text) > limit)
    return _("“{text}”", text=shown)
