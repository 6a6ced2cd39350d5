"""The lines that answer a move, an undo and a hint, in any mode."""

import unicodedata
from itertools import groupby

from bot.game.advice import BLANK, Advice
from bot.game.chat import Heard
from bot.game.model import Game
from bot.game.refusals import PlayInPrivate
from bot.messages import Text, _, lines, ngettext
from bot.render import refusals, text
from bot.render.reply import Reply

_MOST_SQUARES = 10  # more would wrap on a phone


def word_played(game: Game, before: str, word: str, target: str = "", mark: str = "✅") -> str:
    """The word in capitals, its change underlined, and a square for each letter."""
    edit, upper = game.rule.edit(before, word), game.alphabet.upper
    shown, note = f"**{game.alphabet.show(word)}**", ""
    if edit and (word.isascii() or all(map(_stands_alone, word))):
        shown = _underlined(upper(word), edit.marked)
    if edit and edit.added:
        note = f" (+{upper(word[edit.marked[0]])})"
    elif edit and edit.dropped is not None:
        note = f" (−{upper(before[edit.dropped])})"
    matches = f" {text.squares(word, target)}" if target and len(word) <= _MOST_SQUARES else ""
    return f"{mark} {shown}{note}{matches}"


def _stands_alone(letter: str) -> bool:
    """Markup between the letters would break a script that joins them, or cut a vowel sign from its consonant."""
    return unicodedata.category(letter)[0] != "M" and unicodedata.bidirectional(letter) == "L"


def _underlined(word: str, places: tuple[int, ...]) -> str:
    """Each run of letters is bold by itself, since not every reader of markdown underlines within a word."""
    runs = groupby(enumerate(word), lambda letter: letter[0] in places)
    bold = [(marked, f"**{''.join([letter for _place, letter in run])}**") for marked, run in runs]
    return "".join([f"__{run}__" if marked else run for marked, run in bold])


def not_a_move(heard: Heard) -> Reply | None:
    """A reaction to a word that came close. Its text is for where Morph may not react."""
    if heard is Heard.TOO_LATE:
        return Reply(text.marked("🐌", _("Someone was faster.")), reaction="🐌")
    if heard is Heard.NEAR_MISS:
        return Reply(text.marked("❌", _("That changes too much for one move.")), reaction="❌")
    return None


def play_in_private(game: Game) -> Reply:
    pointer = PlayInPrivate(game)
    return Reply(text.marked("🤫", pointer.reason), refusals.remedies(pointer))


def earned(points: int) -> Text | None:
    return ngettext("+{count} point", "+{count} points", points) if points else None


def played_by(player_id: int) -> Text:
    return _("played by {player}", player=text.player(player_id))


def pattern(game: Game, letters: str) -> str:
    """Spaced out, or blanks side by side would run together."""
    shown = game.alphabet.show(letters)
    return f"`{' '.join(shown) if BLANK * 2 in shown else shown}`"


def hint(game: Game, advice: Advice) -> Text:
    step, word = advice.step, game.alphabet.show(advice.step.word)
    if step.back:
        said = _("The best way on is back. Press **Undo** to return to **{word}**.", word=word)
    elif advice.edit is None:
        said = _("Play **{word}**.", word=word)
    elif advice.clue:
        said = text.dotted(pattern(game, advice.pattern), text.escape(advice.clue))
    else:
        said = text.sentences(advice.edit.advice, pattern(game, advice.pattern))
    left = step.to_go and text.sentences(
        ngettext("{count} step to go.", "{count} steps to go.", step.to_go),
        step.quickest < step.to_go
        and ngettext("Rare words could do it in {count}.", "Rare words could do it in {count}.", step.quickest),
    )
    return lines(text.marked("💡", said), left and text.aside(left))
