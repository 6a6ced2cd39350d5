"""This module is the command `morph sheet`."""

import json
from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted
from bot.config import load_config
from bot.game.model import Theme
from bot.messages import speaking
from bot.refusal import TerminalRefusal
from bot.render.worksheet import message
from bot.render.worksheet.class_page import GENERATOR, to_class_page
from bot.render.worksheet.printing import CREATOR, Unprinted, to_pdf
from bot.wordlists.questions import ChooseReading, ReadOptions
from bot.words.limits import MAX_FILE_BYTES
from bot.words.moves import RULES
from bot.words.puzzles.ladder_text import BadLadders
from bot.words.puzzles.worksheets import MAX_LADDERS, MAX_TITLE, USUAL_LADDERS, Letters, Worksheet, checked_title
from bot.worksheets.headings import age_in
from bot.worksheets.languages import OtherLanguage
from bot.worksheets.sheet_file import write_sheet

if TYPE_CHECKING:
    from bot.worksheets.list_file import ListFile

_OUTPUT = click.Path(dir_okay=False, path_type=Path)
_MARKS = {".pdf": CREATOR, ".html": GENERATOR}  # Each kind of file that Morph writes has its mark inside.


def _words_and_theme(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that choose the words. Unlike a game's theme, a sheet's file keeps its phrases and capitals."""
    with_words = options.theme(options.words(command))

    @wraps(with_words)
    def with_list(**given: Any) -> None:
        if not (given["theme"] and Path(given["theme"]).is_file()):
            return with_words(**given)
        # The options for reading a file apply to the word list if there is one, and otherwise to the theme.
        names = [] if given["dictionary"] else [field.name for field in fields(ReadOptions)]
        listed = _read_list(Path(given["theme"]), ReadOptions(**{name: given[name] or "" for name in names}))

        def with_entries(words: Dictionary, **others: Any) -> None:
            try:
                words = words.with_theme(listed.entries)
            except OtherLanguage as other:
                raise TerminalRefusal(f"{other} Here that is --language {other.language}.") from None
            if not others["written"]:
                others["title"] = others["title"] or listed.title
                others["age"] = others["age"] or age_in(others["title"], words.language)
            command(words=words.with_clues(given["clues"]) if given["clues"] else words, **others)

        return options.words(with_entries)(**given | dict.fromkeys([*names, "theme", "clues"]))

    return with_list


def _read_list(file: Path, reading: ReadOptions) -> "ListFile":
    """Return the entries of a teacher's file, and say what else it holds."""
    from bot.render.words.report import left_out, tabs  # These are slow to import, and a plain sheet needs neither.
    from bot.worksheets.list_file import read_list_file

    with file.open("rb") as opened:
        content = opened.read(MAX_FILE_BYTES + 1)
    try:
        found = read_list_file(content, file.name, reading)
    except ChooseReading:
        options.read_words(file, reading)  # This puts the question with a flag for each answer.
        raise
    for note in (*tabs(found.wordlist.tabs), *left_out(found.wordlist)) if found.wordlist else ():
        click.echo(f"{file}: {note}", err=True)
    return found


@click.command()
@click.argument("file", type=_OUTPUT, metavar="FILE.pdf|FILE.html")
@click.option(
    "--count", type=int, help=f"Up to {MAX_LADDERS}. By default {USUAL_LADDERS}, or as many as a theme needs."
)
@_words_and_theme
@options.length
@options.difficulty
@click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="By default classic, one letter a step. With a theme, parts: up to three letters.",
)
@options.age
@click.option(
    "--letters",
    type=click.Choice([each.value for each in Letters], case_sensitive=False),
    help="The case of the words. By default lower under age 12, and upper from then on.",
)
@click.option("--bank/--no-bank", default=None, help="Print a word bank. By default up to age 8, and for learners.")
@options.seed
@click.option("--title", help="By default, the list's heading, or the name of the theme or of the file.")
@click.option(
    "--ladders", "ladders_file", type=_OUTPUT, metavar="FILE.txt", help="Write the ladders here too, to edit."
)
@click.option("--from", "written", type=options.FILE, help="Print these ladders in place of choosing any.")
@options.config
@options.as_json
def command(
    file: Path,
    words: Dictionary,
    difficulty: str,
    letters: str | None,
    bank: bool | None,
    title: str | None,
    ladders_file: Path | None,
    written: Path | None,
    config_file: Path | None,
    as_json: bool,
    **choosing: Any,
) -> None:
    """Make a worksheet of clued ladders: a PDF to print, or an HTML page to solve on a whiteboard."""
    context = click.get_current_context()
    _check_names(file, ladders_file, context.params)
    if written and (unused := [name for name, value in choosing.items() if value is not None]):
        raise click.UsageError(f"--from prints the ladders as they are written. Leave out --{unused[0]}.")
    if written:
        is_asked = context.get_parameter_source("difficulty") is not ParameterSource.DEFAULT
        sheet = _read(words, written, difficulty if is_asked else None, letters, bank)
    else:
        sheet = words.worksheet(difficulty=difficulty, letters=letters, bank=bank, **choosing)
    sheet = replace(sheet, title=checked_title(title or "") or sheet.title or _title(sheet, written, context.params))
    if file.suffix.lower() == ".pdf":
        pdf = to_pdf(sheet, load_config(config_file).worksheets.fonts)
        content, unprinted = pdf.content, pdf.unprinted
    else:
        content, unprinted = to_class_page(sheet).encode(), Unprinted()
    _write(file, content, _MARKS[file.suffix.lower()])
    if ladders_file:
        _write(ladders_file, write_sheet(sheet).encode())
    made = counted(len(sheet.ladders), "ladder") if sheet.ladders else "a sheet"
    said = [f"Wrote {made} to {file}.", *message.account(sheet, unprinted, 10_000)]
    click.echo("\n".join(map(str, said)), err=as_json)
    if as_json:
        ladders = [{"route": ladder.route, "clues": ladder.clues} for ladder in sheet.ladders]
        places = {"practised": sheet.practised, "left_out": sheet.left_out, "extras": sheet.extras}
        click.echo(json.dumps({"ladders": ladders, **places}))


def _check_names(file: Path, ladders_file: Path | None, given: dict[str, Any]) -> None:
    """Refuse a name that would put Morph's output in the place of a word list."""
    inputs = [Path(given[name]).resolve() for name in ("dictionary", "theme") if given[name]]
    if file.suffix.lower() not in _MARKS or file.resolve() in inputs:
        raise click.UsageError("The worksheet needs a name that ends in .pdf or .html, and is not your word list's.")
    if ladders_file and (ladders_file.suffix.lower() != ".txt" or ladders_file.resolve() in inputs):
        raise click.UsageError("--ladders needs a name that ends in .txt, and is not that of your word list.")


def _read(words: Dictionary, file: Path, difficulty: str | None, letters: str | None, bank: bool | None) -> Worksheet:
    try:
        return words.read_worksheet(file.read_bytes(), difficulty, letters=letters, bank=bank)
    except BadLadders as faults:
        tip = "Words of another language or list need the same --language, --dictionary or --theme as before."
        raise TerminalRefusal(f"{faults}\n{tip}" if "dictionary" in str(faults) else str(faults)) from None


def _title(sheet: Worksheet, written: Path | None, given: dict[str, Any]) -> str:
    """Return the title of a sheet that was given none: the name of its file, or of its theme."""
    if named := written or (given["theme"] and Path(given["theme"]).is_file() and Path(given["theme"])):
        return named.stem.encode(errors="replace").decode()[:MAX_TITLE]
    with speaking(sheet.spoken):
        return message.title_of(given["theme"] and Theme(given["theme"].lower())) or ""


def _write(file: Path, content: bytes, mark: str | None = None) -> None:
    """Write the file. An earlier one that somebody may have made or edited is kept, under a name that is free."""
    earlier = file.read_bytes() if file.is_file() else content
    if earlier != content and not (mark and mark.encode() in earlier):
        names = (file.with_suffix(f".old{number if number > 1 else ''}{file.suffix}") for number in count(1))
        kept = file.rename(next(name for name in names if not name.exists()))
        click.echo(f"The earlier {file} is now {kept}.", err=True)
    file.write_bytes(content)
