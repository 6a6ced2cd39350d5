"""How big a word list may be."""

from bot.messages import _
from bot.refusal import Refusal

MB = 1024 * 1024
MAX_FILE_BYTES = 25 * MB
MAX_UNPACKED_BYTES = 100 * MB
MAX_ENTRIES = 5_000_000
MAX_LINKS = 20_000_000
MAX_THEME_WORDS = 5000


class BadList(Refusal):
    """A file that cannot be used as a word list."""


class TooManyEntries(BadList):
    def __init__(self) -> None:
        super().__init__(_("The list has more than {limit} entries. Send a shorter one.", limit=MAX_ENTRIES))


class TooManyLinks(BadList):
    def __init__(self) -> None:
        reason = _(
            "More than {limit} pairs of words in this list are one move apart, which is too many for me. "
            "Send a shorter list.",
            limit=MAX_LINKS,
        )
        super().__init__(reason)


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadList(
            _("The file is over {limit} MB. Pack it with gzip, or send a shorter list.", limit=MAX_FILE_BYTES // MB)
        )
