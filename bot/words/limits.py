"""How big a word list may be."""

from bot.refusal import Refusal

MB = 1024 * 1024
MAX_FILE_BYTES = 25 * MB
MAX_UNPACKED_BYTES = 100 * MB
MAX_ENTRIES = 5_000_000
MAX_LINKS = 20_000_000


class BadList(Refusal):
    """A file that cannot be used as a word list."""


class TooManyEntries(BadList):
    def __init__(self) -> None:
        super().__init__(f"The list has more than {MAX_ENTRIES:,} entries, which is the limit.")


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadList(f"The file is over the limit of {MAX_FILE_BYTES // MB} MB. Gzip it, or send a shorter list.")
