"""`morph words`."""

import json
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.table import Column, Table

from bot import bundled
from bot.cli import options
from bot.cli.terminal import Words
from bot.render import report as wording
from bot.words.report import Report, report_on


@click.command()
@click.argument("file", required=False, type=options.FILE)
@options.dictionary
@click.option("--skip-capitalised", is_flag=True, help="Leave out words like Paris.")
@click.option("--list", "as_list", is_flag=True, help="Print only the playable words, sorted.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(file: Path | None, dictionary: Path | None, skip_capitalised: bool, as_list: bool, as_json: bool) -> None:
    """Report on a word list: FILE, or the bundled one.

    Gains and losses are against --dictionary, or the bundled list.
    """
    console = Console(stderr=True)
    with console.status("Reading the list") if console.is_terminal else nullcontext() as status:
        wordlist = Words(file or dictionary, skip_capitalised=skip_capitalised).whole
        if not as_list:
            in_use = Words(dictionary if file else None).whole.words
            report = report_on(wordlist, in_use, bundled.marking, status.update if status else lambda _: None)
    if as_list:
        playable = sorted(word for words in wordlist.words.values() for word in words.tolist())
        click.echo(json.dumps(playable) if as_json else "\n".join(playable))
    elif as_json:
        click.echo(json.dumps(asdict(report)))
    else:
        _show(report)


def _show(report: Report) -> None:
    click.echo("\n".join(wording.summary(report)))
    headings = (*wording.COLUMNS, "Links", "Groups")
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None)
    for row in report.lengths:
        table.add_row(*wording.cells(row), f"{row.links:,}", f"{row.groups:,}")
    Console().print(table)
    click.echo("\n".join(wording.verdict(report)))
