"""This module turns a teacher's list into the table and options of `/sheet`, and reads what she sends back."""

import asyncio
from dataclasses import dataclass, fields, replace
from urllib.parse import parse_qsl, urlencode

from aiohttp import web

from bot.game.requests import find_difficulty
from bot.game.settings import find_among
from bot.messages import ENGLISH, Text, _
from bot.render.words.report import left_out
from bot.service.page.sheets import Source
from bot.web.inputs import Fields, number_in
from bot.wordlists.languages import OFFERED
from bot.wordlists.languages.codes import NAMES
from bot.wordlists.questions import ALL, NO_CLUES, Choice, ReadOptions
from bot.words.ages import check_age
from bot.words.puzzles.worksheets import Letters, ListedWord, check_sheet_size
from bot.worksheets.drafts import Draft, Edits

AGES = (7, 9, 12, 18)
LANGUAGES = {code: NAMES[code] for code in dict.fromkeys((ENGLISH, *OFFERED))}

_LONGEST_LABEL = 24


@dataclass(frozen=True, slots=True)
class TableRow:
    """A row is one of the teacher's words or, with no number, a word that Morph added to a ladder."""

    number: int | None
    text: str
    clue: str
    is_own_clue: bool
    ladder: int | None

    @property
    def clue_field(self) -> str:
        return f"rung-{self.text}" if self.number is None else f"clue-{self.number}"


@dataclass(frozen=True, slots=True)
class Menu:
    """A menu chooses how a source is read. Its name is that of a field of `ReadOptions`."""

    name: str
    label: Text
    choices: dict[str, object]
    chosen: str


def own_rows(draft: Draft) -> list[TableRow]:
    ladders = {each.word: each.ladder for each in draft.sheet.placements()}
    return [
        TableRow(row.number, draft.text_of(row), draft.clue_of(row), bool(row.entry.clue), ladders.get(row.word))
        for row in draft.recipe.rows
    ]


def added_rows(draft: Draft) -> list[TableRow]:
    listed = set(draft.sheet.listed)
    return [
        TableRow(None, word, draft.rung_clue(word), word in draft.recipe.rung_clues, number)
        for number, ladder in enumerate(draft.sheet.ladders, 1)
        for word in ladder.route[1:]
        if word not in listed
    ]


def menus(source: Source | None) -> list[Menu]:
    """Return the menus for a source's tabs and columns, where it has more than one."""
    if not (source and (found := source.found)):
        return []

    def labels(named: list[tuple[int, str]]) -> dict[str, object]:
        return {str(number): f"{number}. {name[:_LONGEST_LABEL]}" for number, name in named}

    offered, tabs = [], [tab for tab in found.tabs if tab.has_words]
    if len(tabs) > 1:
        read = [str(tab.number) for tab in tabs if tab.is_read]
        choices = labels([(tab.number, tab.name) for tab in tabs]) | {ALL: _("All the tabs")}
        offered.append(Menu("tab", _("Tab"), choices, read[0] if len(read) == 1 else ALL))
    if len(found.columns) > 1:
        columns, used = labels(found.columns), found.layout.columns or (source.options.column or 1,)
        chosen = str(used[0]) if len(used) == 1 else ALL
        offered.append(Menu("column", _("Column of words"), columns | {ALL: _("All the columns")}, chosen))
        chosen = str(found.clue_column or NO_CLUES)
        offered.append(Menu("clue_column", _("Column of clues"), columns | {NO_CLUES: _("No clues")}, chosen))
    return offered


def reading_notes(source: Source | None) -> list[Text]:
    """Return a sentence for each kind of thing in the source that is not in the table."""
    return left_out(source.found) if source and source.found else []


def answer_for(choice: Choice) -> str:
    """Return the value of the button that answers the reader's question with this choice."""
    return urlencode(choice.options.given())


async def read_source(request: web.Request, form: Fields) -> Source:
    """Return the file that was sent, or else the text that was pasted."""
    options, file = _answered(form) or ReadOptions(), (await request.post()).get("file")
    if isinstance(file, web.FileField):
        name = "".join(filter(str.isprintable, file.filename))
        return Source(await asyncio.to_thread(file.file.read), name, options)
    return Source(form.get("words", "").replace("\r\n", "\n").encode(errors="replace"), "", options)


def read_other_reading(form: Fields, source: Source | None) -> ReadOptions | None:
    """Return how the list's source is to be read again, or None if the form leaves that as it is."""
    shown = {menu.name: menu.chosen for menu in menus(source)}
    changed = {
        name: form[name] for name in ("tab", "column", "clue_column") if form.get(name) not in (None, shown.get(name))
    }
    if (answered := _answered(form)) or not changed:
        return answered
    options = source.options if source else ReadOptions()
    if "tab" in changed:
        options = replace(options, column="", clue_column="")
    elif "column" in changed:
        options = replace(options, clue_column="")
    elif shown.get("column") not in (None, changed["clue_column"]):
        options = replace(options, column=shown["column"])
    else:
        options = replace(options, column="")
    return replace(options, **changed)


def read_edits(form: Fields) -> Edits:
    def with_prefix(prefix: str) -> dict[str, str]:
        return {name.removeprefix(prefix): value for name, value in form.items() if name.startswith(prefix)}

    def by_number(prefix: str) -> dict[int, str]:
        return {number_in({"row": row}, "row") or 0: value for row, value in with_prefix(prefix).items()}

    words = by_number("word-") | {number_in(form, "remove") or 0: ""}
    return Edits(words, by_number("clue-"), with_prefix("rung-"), _added(form.get("add", "")), _options(form))


def _added(typed: str) -> list[ListedWord]:
    """Return the words that have been typed with commas or lines between them. One may have its clue after a colon.

    >>> [(each.text, each.clue) for each in _added("rain, snow\\nhail: Hard, cold balls")]
    [('rain', ''), ('snow', ''), ('hail', 'Hard, cold balls')]
    """
    entries = []
    for line in typed.splitlines():
        words, _colon, clue = line.replace("\t", ":", 1).partition(":")
        *others, last = words.split(",")
        entries += [*(ListedWord(word.strip()) for word in others), ListedWord(last.strip(), clue.strip())]
    return [entry for entry in entries if entry.text]


def _options(form: Fields) -> dict[str, object]:
    options: dict[str, object] = {}
    if "title" in form:
        options["title"] = form["title"]
    if "age" in form:
        options["age"] = check_age(form["age"])
    if "lower" in form:
        options["letters"] = Letters.LOWER if form["lower"] == "yes" else Letters.UPPER
    if "bank" in form:
        options["bank"] = form["bank"] == "yes"
    if "language" in form:
        options["language"] = find_among(form["language"], LANGUAGES)
    if "clues" in form:
        options["clues"] = find_among(form["clues"], LANGUAGES)
    if "difficulty" in form:
        options["difficulty"] = find_difficulty(form["difficulty"]).value
    if "count" in form:
        options["count"] = count = number_in(form, "count")
        if count is not None:
            check_sheet_size(count)
    return options


def _answered(form: Fields) -> ReadOptions | None:
    if "reading" not in form:
        return None
    given = dict(parse_qsl(form["reading"][:1000]))
    return ReadOptions(**{each.name: given.get(each.name, "") for each in fields(ReadOptions)})
