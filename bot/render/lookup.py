"""The answers to `check`, `define` and `solve`."""

from bot.bundled import Definition
from bot.render import ending, text
from bot.render.reply import Reply
from bot.words.search import Solution


def checked(word: str, rare: bool) -> Reply:
    return Reply(f"✅ **{text.shout(word)}** is accepted here{', as a rare word' if rare else ''}.", private=True)


def defined(definition: Definition) -> Reply:
    base = f" (from {definition.base})" if definition.base else ""
    return Reply(f"📖 **{definition.word}**{base}: {text.escape(definition.gloss)}", private=True)


def solved(solution: Solution, stopped_scoring: bool) -> Reply:
    note = stopped_scoring and "-# That is the live game's target, so the rest of that game scores no points."
    return Reply(text.lines(ending.answer(solution, hidden=True, limit=850), note))
