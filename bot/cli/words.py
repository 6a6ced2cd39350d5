"""`morph words` reports on a word list, or prints its words or its links."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click
import msgspec
import numpy as np
from rich.console import Console
from rich.table import Column, Table

from bot.cli import options
from bot.game.requests import check_length
from bot.messages import Text
from bot.render.words import report as wording
from bot.wordlists.languages import wordlist_for
from bot.wordlists.questions import ReadOptions
from bot.wordlists.report import Report, report_on
from bot.wordlists.wordlist import WordList, bundled_list
from bot.words.graph.index import Graph
from bot.words.moves import CLASSIC, MoveRule, find_rule, free_rules
from bot.words.tags import Lexicon

_HEADINGS = ("Letters", "Words", "Pairs a move apart", "Most that join up", "Puzzles")
_LINES_AT_ONCE = 100_000


@click.command()
@click.argument("file", required=False, type=options.FILE)
@options.dictionary
@click.option("--language", metavar="CODE", help="The words of this language, such as de or Spanish.")
@options.reading
@click.option("--skip-capitalised", is_flag=True, help="Leave out words like Paris.")
@click.option("--list", "as_list", is_flag=True, help="Print only the playable words, sorted.")
@click.option("--links", "as_links", is_flag=True, help="Print every pair of words one move apart, a pair a line.")
@click.option(
    "--rules", type=click.Choice(list(free_rules()), case_sensitive=False), help="With --links: what a move is."
)
@click.option("--length", type=options.LENGTH, help="With --links: games of this length.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    file: Path | None,
    dictionary: Path | None,
    language: str | None,
    reading: ReadOptions,
    skip_capitalised: bool,
    as_list: bool,
    as_links: bool,
    rules: str | None,
    length: int | None,
    as_json: bool,
) -> None:
    """Report on a word list: FILE, a language's, or the bundled one.

    It is compared with --dictionary, or the bundled list.
    """
    rule = find_rule(rules or CLASSIC.name)
    if file and language:
        raise click.UsageError("Give FILE or --language, not both. A file's language is recognised from its words.")
    if language or not (file or dictionary):
        options.refuse_reading(reading, "FILE")
    if as_list and as_links:
        raise click.UsageError("Give --list or --links, not both.")
    if (length or rule is not CLASSIC) and not as_links:
        raise click.UsageError("--rules and --length choose among links. Add --links, or leave them out.")
    compared_with = dictionary if file or language else None
    with _spinner() as progress:
        if language:
            wordlist = wordlist_for(language, progress) or bundled_list()
        else:
            wordlist = _read(file or dictionary, reading, skip_capitalised=skip_capitalised)
        if not (as_list or as_links):
            report = report_on(wordlist, _read(compared_with, None).words, progress)
    if as_links:
        _show_links(wordlist, rule, length, as_json=as_json)
    elif as_list:
        playable = sorted(word for words in wordlist.words.values() for word in words.tolist())
        click.echo(json.dumps(playable) if as_json else "\n".join(playable))
    elif as_json:
        click.echo(json.dumps(msgspec.to_builtins(report)))
    else:
        _show(report, compared_with.name if compared_with else "the bundled list")


@contextmanager
def _spinner() -> Iterator[Callable[[Text], object]]:
    console = Console(stderr=True)
    with console.status("Reading the list") if console.is_terminal else nullcontext() as status:
        yield lambda news: status.update(str(news)) if status else None


def _read(file: Path | None, reading: ReadOptions | None, *, skip_capitalised: bool = False) -> WordList:
    return options.read_words(file, reading, skip_capitalised=skip_capitalised) if file else bundled_list()


def _show(report: Report, other: str) -> None:
    compared = [
        f"Words that only {which} has: {tally.count:,}, such as {', '.join(tally.examples)}."
        for which, tally in (("this list", report.gained), (other, report.lost))
        if tally.count
    ]
    said = [*wording.verdict(report), "", *wording.details(report, compared=False), *compared, ""]
    click.echo("\n".join(map(str, said)))
    table = Table(*(Column(heading, justify="right") for heading in _HEADINGS), box=None)
    for row in report.lengths:
        table.add_row(*(f"{n:,}" for n in (row.length, row.words, row.links, row.largest_group)), row.puzzles)
    Console().print(table)


def _show_links(wordlist: WordList, rule: MoveRule, length: int | None, *, as_json: bool) -> None:
    for lengths in dict.fromkeys(map(rule.lengths, [check_length(length, rule)] if length else wordlist.words)):
        graph = Graph(Lexicon.merged([wordlist.lexicon(each) for each in lengths]), rule)
        firsts, seconds = np.repeat(np.arange(len(graph)), np.diff(graph.links.offsets)), graph.links.targets
        once = np.flatnonzero(firsts < seconds)
        for start in range(0, len(once), _LINES_AT_ONCE):
            some = once[start : start + _LINES_AT_ONCE]
            pairs = zip(graph.words[firsts[some]].tolist(), graph.words[seconds[some]].tolist(), strict=True)
            click.echo("\n".join(map(json.dumps if as_json else " ".join, pairs)))
