"""These replies answer `check`, `define` and `solve`."""

from bot.game.outcomes import Checked, Solved
from bot.messages import _, lines
from bot.render import text
from bot.render.games import ending
from bot.render.reply import Reply
from bot.words.puzzles.clues import Meaning

SHOWS_THE_WAY = _("That shows the way in a live game, so you score no more points in it.")


def checked(word: Checked) -> Reply:
    if word.only_in_daily:
        said = _("**{word}** is accepted in the daily, but not in this channel's games.", word=word.shown)
    elif word.rare:
        said = _("**{word}** is accepted here. It is a rare word.", word=word.shown)
    else:
        said = _("**{word}** is accepted here.", word=word.shown)
    return Reply(text.marked("✅", said), ephemeral=True)


def defined(meaning: Meaning) -> Reply:
    """Show a word's meanings, with the everyday one first."""
    first, *others = (text.escape(said) for said in (meaning.clue, meaning.gloss) if said)
    base = meaning.base and _("It is a form of {word}.", word=meaning.base.upper())
    notes = [base, *(_("One of its meanings, from a dictionary: {gloss}", gloss=gloss) for gloss in others)]
    return Reply(lines(f"📖 **{meaning.shown}**: {first}", *map(text.aside, filter(None, notes))), ephemeral=True)


def solved(found: Solved) -> Reply:
    note = found.not_scoring and text.aside(SHOWS_THE_WAY)
    answer = ending.answer(found.solution, found.alphabet, hidden=True, limit=750)
    return Reply(lines(answer, ending.others(found.solution), note))
