"""The answers to `dictionary` commands."""

import gzip

from bot.game.outcomes import NamedList
from bot.refusal import Refusal, counted
from bot.render import report, text
from bot.render.reply import Action, Button, Card, Reply
from bot.words.limits import MB

_GZIP_ABOVE = 4 * MB
_REQUESTS_SHOWN = 5


def loaded(found: NamedList) -> Reply:
    undo = Button("Undo", Action.UNDO_LOAD, found.version_id)
    return Reply(f"✅ Loaded {_title(found)}. New games use it.", (undo,), card=_card(found), private=True)


def info(found: NamedList) -> Reply:
    return Reply(card=_card(found), private=True)


def now_using(found: NamedList, done: str = "") -> Reply:
    return Reply(f"✅ {done}New games use {_title(found)}. Live games keep their words.", private=True)


def overview(lists: list[NamedList], exceptions: dict[str, bool]) -> Reply:
    rows = [f"- {_title(found)}{' · in use' if found.in_use else ''}" for found in lists]
    for label, allowed in (("Allowed", True), ("Blocked", False)):
        if words := [word for word, ruling in exceptions.items() if ruling is allowed]:
            shown = text.first_few(words, 12)
            rows.append(f"{label}: {shown if allowed else f'||{shown}||'}")
    return Reply(text.lines("📚 **Word lists**", *rows), private=True)


def exported(name: str, words: bytes, size_limit: int) -> Reply:
    file = (f"{name}.txt.gz", gzip.compress(words, 6)) if len(words) > _GZIP_ABOVE else (f"{name}.txt", words)
    if len(file[1]) > size_limit:
        raise Refusal("That list is over Discord's upload limit. Whoever runs Morph can get it with “morph export”.")
    return Reply(f"✅ Here is **{text.escape(name)}**, one word a line.", file=file, private=True)


def decided(words: list[str], allowed: bool | None) -> Reply:
    shown = text.first_few(words, 20)
    outcomes = {
        True: f"Allowed, in live games too: {shown}.",
        False: f"Blocked from the next game on: ||{shown}||.",
        None: f"From the next game on, the word list decides on: {shown}.",
    }
    return Reply(f"✅ {outcomes[allowed]}", private=True)


def requested(word: str) -> Reply:
    return Reply(f"✅ You have asked the admins to allow “{word}”.", private=True)


def requests(waiting: dict[str, int], done: str = "") -> Reply:
    shown = list(waiting)[:_REQUESTS_SHOWN]
    buttons = [
        button
        for row, word in enumerate(shown)
        for button in (
            Button(f"Allow {word}", Action.APPROVE, word, "success", row=row),
            Button("Dismiss", Action.DISMISS, word, row=row),
        )
    ]
    rows = [f"- {word}, asked for by {counted(players, 'player')}" for word, players in waiting.items()]
    title = "📬 **Requested words**" if waiting else "No words are waiting."
    message = text.lines(done, title, text.first_few(rows, _REQUESTS_SHOWN, "\n"))
    return Reply(message, tuple(buttons), private=True, replaces=bool(done))


def _title(found: NamedList) -> str:
    return f"**{text.escape(found.name)}** ({counted(found.report.words, 'word')})"


def _card(found: NamedList) -> Card:
    # Short headings, so that the table does not wrap on a phone.
    rows = [("Len", "Words", "Linked", "Puzzles"), *map(report.cells, found.report.lengths)]
    table = "\n".join(f"{length:>3} {words:>7} {group:>7} {puzzles}" for length, words, group, puzzles in rows)
    prose = map(text.escape, [*report.verdict(found.report), *report.summary(found.report)])
    footer = "Linked: the words in the largest connected group."
    return Card(f"Word list: {text.escape(found.name)}", text.lines(*prose, f"```\n{table}\n```"), footer)
