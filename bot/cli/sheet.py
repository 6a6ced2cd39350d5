"""`morph sheet`."""

import json
from pathlib import Path
from typing import Any

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted
from bot.config import load_config
from bot.game.model import Theme
from bot.messages import ENGLISH, nearest_spoken, speaking
from bot.refusal import TerminalRefusal
from bot.render.worksheet import message
from bot.words.moves import RULES
from bot.words.puzzles.ladder_text import BadLadders, write_ladders
from bot.words.puzzles.worksheets import MAX_LADDERS, USUAL_LADDERS

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_OUTPUT, metavar="FILE.pdf")
@click.option(
    "--count", type=int, help=f"Up to {MAX_LADDERS}. By default {USUAL_LADDERS}, or as many as a theme needs."
)
@options.words
@options.length
@options.difficulty
@click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="By default classic, one letter a step. With a theme, parts: up to three letters.",
)
@options.theme
@options.age
@options.seed
@click.option("--title", help="By default, the name of the theme or of the file.")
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
    title: str | None,
    ladders_file: Path | None,
    written: Path | None,
    config_file: Path | None,
    as_json: bool,
    **choosing: Any,
) -> None:
    """Make a worksheet of clued ladders to print, in the language of its words where Morph speaks it."""
    given = click.get_current_context().params
    inputs = [Path(given[name]).resolve() for name in ("dictionary", "theme") if given[name]]
    if file.suffix.lower() != ".pdf":  # so that a slip cannot overwrite a word list
        raise click.UsageError("The worksheet's name must end in .pdf.")
    if ladders_file and (ladders_file.suffix.lower() != ".txt" or ladders_file.resolve() in inputs):
        raise click.UsageError("--ladders needs a name that ends in .txt, and is not that of your word list.")
    if written and (unused := [name for name, value in choosing.items() if value is not None]):
        raise click.UsageError(f"--from prints the ladders as they are written. Leave out --{unused[0]}.")
    if written:
        try:
            sheet = words.read_worksheet(written.read_bytes(), difficulty)
        except BadLadders as faults:
            tip = "Words of another language or list need the same --language, --dictionary or --theme as before."
            raise TerminalRefusal(f"{faults}\n{tip}" if "dictionary" in str(faults) else str(faults)) from None
    else:
        sheet = words.worksheet(difficulty=difficulty, **choosing)
    named = written or (Path(given["theme"]) if given["theme"] and Path(given["theme"]).is_file() else None)
    with speaking(ENGLISH if given["clues"] == ENGLISH else nearest_spoken(words.language or ENGLISH)):
        title = title or (named.stem if named else message.title_of(given["theme"] and Theme(given["theme"].lower())))
        pdf = message.to_pdf(sheet, words.alphabet, title, load_config(config_file).worksheets.fonts)
    file.write_bytes(pdf.content)
    if ladders_file:
        _write_keeping_the_old(ladders_file, write_ladders(sheet.ladders))
    said = [f"Wrote {counted(len(sheet.ladders), 'ladder')} to {file}.", *message.account(sheet, pdf, 10_000)]
    click.echo("\n".join(map(str, said)), err=as_json)
    if as_json:
        ladders = [{"route": ladder.route, "clues": ladder.clues} for ladder in sheet.ladders]
        click.echo(json.dumps({"ladders": ladders, "practised": sheet.practised, "left_out": sheet.left_out}))


def _write_keeping_the_old(file: Path, text: str) -> None:
    """A teacher may have edited it."""
    if file.is_file() and file.read_bytes() != text.encode():
        click.echo(f"The earlier {file} is now {file.replace(file.with_suffix('.old.txt'))}.", err=True)
    file.write_bytes(text.encode())
