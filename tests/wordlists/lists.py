"""The tests of word lists share these helpers."""

from bot.wordlists.wordlist import read_list


def read(content, name="words.txt", **options):
    return read_list(content.encode() if isinstance(content, str) else content, name, **options)


def spelt(wordlist):
    return " ".join(sorted(word for words in wordlist.words.values() for word in words.tolist()))


def words_in(content, name="words.txt", **options):
    return spelt(read(content, name, **options))


def left_out(wordlist):
    """Return the examples of all that was skipped or ignored, by reason."""
    return {str(why): tally.examples for why, tally in (wordlist.skipped | wordlist.ignored).items()}
