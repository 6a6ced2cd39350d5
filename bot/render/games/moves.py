"""These lines answer a move, an undo and a hint, in any mode."""

import unicodedata
from itertools import groupby

from bot.game.chat import Heard
from bot.game.outcomes import NotAMove
from bot.game.refusals import PlayInPrivate
from bot.game.views import BLANK, GameView, HintView
from bot.messages import Text, _, lines, ngettext
from bot.render import refusals, text
from bot.render.reply import Reply

PAR_EXPLAINED = _("Par is the fewest steps possible.")
NEEDS_UNUSUAL_WORD = _("To match par today, you will need a word that few people know.")
TILES_EXPLAINED = _("Green letters match the target, and the marked one has just changed.")
_MOST_SQUARES = 10  # More squares would wrap on a phone.
_REACTIONS = {
    Heard.TOO_LATE: ("🐌", _("Someone was faster.")),
    Heard.NEAR_MISS: ("❌", _("That changes too much for one move.")),
    Heard.NO_ANSWER: ("❌", _("That is not the answer to any of the clues.")),
    Heard.FILLED: ("🐌", _("That rung is filled already.")),
}


def word_played(view: GameView, before: str, word: str, target: str = "", mark: str = "✅") -> str:
    """Return the word in capitals with its change underlined, and a square for each letter."""
    edit, upper = view.rule.edit(before, word), view.alphabet.upper
    shown, note = f"**{view.alphabet.show(word)}**", ""
    if edit and (word.isascii() or all(map(_stands_alone, word))):
        shown = _underlined(upper(word), edit.marked)
    if edit and edit.added:
        note = f" (+{upper(word[edit.marked[0]])})"
    elif edit and edit.dropped is not None:
        note = f" (−{upper(before[edit.dropped])})"
    matches = f" {text.squares(word, target)}" if target and len(word) <= _MOST_SQUARES else ""
    return f"{mark} {shown}{note}{matches}"


def _stands_alone(letter: str) -> bool:
    """Tell whether markup may surround the letter.

    It would break a script that joins letters, or cut a vowel sign from its consonant.
    """
    return unicodedata.category(letter)[0] != "M" and unicodedata.bidirectional(letter) == "L"


def _underlined(word: str, places: tuple[int, ...]) -> str:
    """Each run of letters is bold by itself, since not every reader of markdown underlines within a word."""
    runs = groupby(enumerate(word), lambda letter: letter[0] in places)
    bold = [(marked, f"**{''.join([letter for _place, letter in run])}**") for marked, run in runs]
    return "".join([f"__{run}__" if marked else run for marked, run in bold])


def not_a_move(missed: NotAMove, *, in_sight: bool) -> Reply | None:
    """Return a reaction to a word that came close, with text for where Morph may not react.

    Where the ladder's last word is not `in_sight`, or its player seems to have lost track of it, Morph names it.
    """
    show, words, heard = missed.view.alphabet.show, missed.view.ladder.words, missed.heard
    is_own = missed.view.ladder.steps and missed.view.ladder.moves[-1].player_id == missed.player_id
    if heard in (Heard.TOO_LATE, Heard.BEHIND) and (is_own or not in_sight):
        said = _(
            "{word} fits after {before}, but the ladder has moved on to **{current}**. Play on from there.",
            word=show(missed.word),
            before=show(words[-2]),
            current=show(words[-1]),
        )
        return Reply(text.marked("❌", said))
    if heard is Heard.BEHIND and missed.view.rule.nearly(words[-1], missed.word):
        heard = Heard.NEAR_MISS
    if heard not in _REACTIONS:
        return None
    reaction, said = _REACTIONS[heard]
    return Reply(text.marked(reaction, said), reaction=reaction)


def play_in_private(view: GameView) -> Reply:
    said = _("Your ladder is a secret. Press **Play** to build it where only you can see.")
    return Reply(text.marked("🤫", said), refusals.remedies(PlayInPrivate(view.id)))


def earned(points: int) -> Text | None:
    return ngettext("+{count} point", "+{count} points", points) if points else None


def pattern(view: GameView, letters: str) -> str:
    """Return the letters spaced out, or blanks side by side would run together."""
    shown = view.alphabet.show(letters)
    return f"`{' '.join(shown) if BLANK * 2 in shown else shown}`"


def hint(view: GameView, shown: HintView) -> Text:
    back_to = view.alphabet.show(shown.back_to)
    if not shown.pattern:
        said = _("This way is longer. Go back to **{word}**, and try again from there.", word=back_to)
    elif shown.how is None:
        said = _("Play **{word}**.", word=view.alphabet.show(shown.word))
    elif shown.clue:
        said = text.dotted(pattern(view, shown.pattern), text.escape(shown.clue))
    else:
        said = text.sentences(shown.how, pattern(view, shown.pattern))
    origin = back_to and shown.pattern and _("First go back to **{word}**.", word=back_to)
    if back_to:
        left = ngettext(
            "From {word} it is {count} step to the target.",
            "From {word} it is {count} steps to the target.",
            shown.to_go,
            word=back_to,
        )
    else:
        left = ngettext("{count} step to go.", "{count} steps to go.", shown.to_go)
    short_cut = shown.quickest < shown.to_go and ngettext(
        "If you know some harder words, you can get there in {count} step.",
        "If you know some harder words, you can get there in {count} steps.",
        shown.quickest,
    )
    return lines(
        text.marked("💡", text.sentences(origin, said)), shown.to_go and text.aside(text.sentences(left, short_cut))
    )
