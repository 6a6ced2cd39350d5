"""Each language that has clues has its usual keyboard. Any other uses the device's own."""

from bot.messages import ENGLISH

# The last row stands between Enter and Delete. Letters that a real keyboard makes with a dead key are on the first.
LAYOUTS = {
    "en": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "es": ("áéíóúü", "qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("éèêëàâîïôùûçœ", "azertyuiop", "qsdfghjklm", "wxcvbn"),
    "pt": ("áàâãéêíóôõú", "qwertyuiop", "asdfghjklç", "zxcvbnm"),
}
DEVICES_OWN = "own"


def layout_for(language: str | None, word: str) -> str:
    """Return the name of the keyboard for a game. A list of no known language is judged by one of its words."""
    if language in LAYOUTS:
        return language
    return ENGLISH if language is None and word.isascii() else DEVICES_OWN
