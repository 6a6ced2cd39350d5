"""This module words the answers to `dictionary` commands, and the questions about how to read a file."""

import gzip
from collections.abc import Callable
from dataclasses import replace

from bot.bundled import ENGLISH_CREDIT, LANGUAGE_CREDIT
from bot.game.outcomes import Loaded, NamedList
from bot.messages import Text, _, first_few, lines, ngettext
from bot.refusal import Refusal, quote
from bot.render import text
from bot.render.reply import Action, Button, Card, File, Reply
from bot.render.words import overrides, report
from bot.wordlists.layout import Kind
from bot.wordlists.questions import ALL, NO_CLUES, ChooseReading, ReadOptions
from bot.wordlists.report import Report
from bot.words.limits import MB

_GZIP_ABOVE = 4 * MB
_COLUMNS_OFFERED = 9
_MOST_BUTTONS = 25  # This is Discord's limit for a message.
_PREVIEWED_WORDS = 24  # A question that previewed more words could outgrow a message.

ReadAgain = Callable[[Text, ReadOptions], Button]  # Such a function makes a button that reads the file again.


def loaded(outcome: Loaded) -> Reply:
    found = outcome.found
    is_playable = bool(found.report.playable)
    if not is_playable and not found.in_use:
        use = _("It makes no puzzles, so games stay on the list they had.")
    elif outcome.here:
        use = _("New games in this channel use it.")
    elif found.in_use:
        use = _("New games use it.")
    else:
        use = _("New games use it, except in channels like this one that have a list of their own.")
    said = text.sentences(
        _("Loaded {list}.", list=_title(found)),
        outcome.replaced and _("It replaces the earlier list of that name."),
        use,
    )
    buttons = [Button(_("Undo this load"), Action.UNDO_LOAD, found.version_id), *_offensive_button(found)]
    if not any(row.puzzles == "good" for row in found.report.lengths):
        buttons.insert(0, Button(_("Use as a theme"), Action.AS_THEME, found.version_id, "primary"))
    return Reply(
        text.marked("✅", said), tuple(buttons), card=_card(found, compared=is_playable or found.in_use), ephemeral=True
    )


def which_reading(question: ChooseReading, again: ReadAgain, file: File | None) -> Reply:
    """Ask how to read a file. The file is attached to the question, so that the buttons need nothing stored."""
    most = _PREVIEWED_WORDS // len(question.choices)
    cause = text.marked("❓", text.plain(question.cause))
    if file:
        previews = (text.marked("-", text.plain(choice.shown(most))) for choice in question.choices)
        buttons = tuple(again(choice.label, choice.options) for choice in question.choices)
        return Reply(lines(cause, *previews), buttons, files=(file,), ephemeral=True)
    previews = (
        text.marked("-", text.dotted(text.escape(_as_typed(choice.options)), text.plain(choice.shown(most))))
        for choice in question.choices
    )
    return Reply(
        lines(cause, _("To choose, send the file again with the options of one of these:"), *previews), ephemeral=True
    )


def _as_typed(options: ReadOptions) -> str:
    return " ".join(
        f'{name}:"{value}"' if " " in value else f"{name}:{value}" for name, value in options.given().items()
    )


def with_other_readings(reply: Reply, read: Report, options: ReadOptions, again: ReadAgain, file: File) -> Reply:
    """Add buttons for the other columns that could hold the clues, for no clues, and for the other tabs of words."""
    # The column of words is named, since a choice of clues could otherwise change which one is likeliest.
    columns = read.layout.columns
    same_words = replace(options, column=options.column or (ALL if len(columns) > 1 else "".join(map(str, columns))))
    buttons = [
        again(_("Clues from {column}", column=quote(name, 50)), replace(same_words, clue_column=str(number)))
        for number, name in read.other_columns[:_COLUMNS_OFFERED]
    ]
    if read.clues:
        buttons.append(again(_("No clues"), replace(same_words, clue_column=NO_CLUES)))
    # Another tab has columns of its own, so only a wish for no clues carries over to it.
    clues = NO_CLUES if options.clue_column.lower() == NO_CLUES else ""
    buttons += [
        again(_("Read the tab {name}", name=quote(tab.name)), ReadOptions(tab=str(tab.number), clue_column=clues))
        for tab in read.tabs
        if tab.has_words and not tab.is_read
    ]
    return replace(reply, buttons=(*reply.buttons, *buttons)[:_MOST_BUTTONS], files=(file,)) if buttons else reply


def info(found: NamedList) -> Reply:
    return Reply(buttons=_offensive_button(found), card=_card(found, compared=False), ephemeral=True)


def now_using(found: NamedList, done: Text | None = None, *, here: bool = False) -> Reply:
    if here:
        use = _("New games in this channel use {list}.", list=_title(found))
    elif found.in_use:
        use = _("New games use {list}.", list=_title(found))
    else:
        use = _("New games use {list}, except in channels like this one that have their own.", list=_title(found))
    return Reply(text.marked("✅", text.sentences(done, use, _("Live games keep their words."))), ephemeral=True)


def overview(lists: list[NamedList], rulings: dict[str, bool], requests: int) -> Reply:
    rows = [text.marked("-", text.dotted(_title(found), found.in_use and _("in use here"))) for found in lists]
    allowed, blocked = ([word for word, ruling in rulings.items() if ruling is wanted] for wanted in (True, False))
    message = lines(
        text.marked("📚", _("**Word lists**")),
        *rows,
        allowed and _("Allowed: {words}", words=first_few(allowed, 12)),
        blocked and _("Blocked: {words}", words=text.veiled(first_few(blocked, 12))),
        overrides.waiting(requests),
    )
    return Reply(message, ephemeral=True)


def exported(found: NamedList, words: bytes, size_limit: int) -> Reply:
    name, notices = found.name, {Kind.BUNDLED: ENGLISH_CREDIT, Kind.LANGUAGE: LANGUAGE_CREDIT}
    filename, content = (
        (f"{name}.txt.gz", gzip.compress(words, 6)) if len(words) > _GZIP_ABOVE else (f"{name}.txt", words)
    )
    if len(content) > size_limit:
        raise Refusal(_("That list is too big for Discord. Whoever runs Morph can get it with “morph export”."))
    said = _("Here is **{name}**, one word a line.", name=text.escape(name))
    notice = notices.get(found.report.layout.kind)
    return Reply(
        lines(text.marked("✅", said), notice and text.aside(notice)), files=(File(filename, content),), ephemeral=True
    )


def offensive(found: NamedList, words: list[str]) -> Reply:
    if not words:
        return Reply(_("I know of no offensive words in {list}.", list=_title(found)), ephemeral=True)
    is_long = len(words) > 100
    said = _("These words in {list} may offend: {words}", list=_title(found), words=text.veiled(first_few(words, 100)))
    block = Button(_("Block them all"), Action.BLOCK_OFFENSIVE, found.name, "danger")
    files = (File("SPOILER_offensive.txt", "\n".join(words).encode()),) * is_long
    return Reply(said, (block,), files=files, ephemeral=True)


def _offensive_button(found: NamedList) -> tuple[Button, ...]:
    return (Button(_("Offensive words"), Action.OFFENSIVE, found.name),) if found.report.offensive else ()


def _title(found: NamedList) -> Text:
    return ngettext(
        "**{name}** ({count} word)", "**{name}** ({count} words)", found.report.words, name=text.escape(found.name)
    )


def _card(found: NamedList, *, compared: bool) -> Card:
    verdict, details = report.verdict(found.report), report.details(found.report, compared=compared)
    body = lines(*map(text.plain, verdict), *(text.marked("-", text.plain(detail)) for detail in details))
    return Card(_("Word list: {name}", name=text.escape(found.name)), body)
