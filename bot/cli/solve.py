"""`morph solve`."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from bot.cli import options
from bot.cli.terminal import Words, ask, show_solution, show_trace
from bot.game.refusals import UnequalLengths, WrongLength
from bot.refusal import Refusal, counted
from bot.words.graph import Graph
from bot.words.search import Shortest, search, solve
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, read_word, split_words, unwrap

MAX_LISTED = 1000


@click.command()
@click.argument("pair", nargs=-1, metavar="[START END]")
@options.dictionary
@click.option("--length", type=click.IntRange(MIN_LETTERS, MAX_LETTERS), help="Stop at a word of another length.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each pair, and no prompts.")
@click.option("--all", "list_all", is_flag=True, help=f"List every shortest ladder, up to {MAX_LISTED:,}.")
@options.trace
def command(
    pair: tuple[str, ...], dictionary: Path | None, length: int | None, as_json: bool, list_all: bool, trace: bool
) -> None:
    """Find a shortest ladder.

    With no words, asks for pair after pair. The two ends need not be in the list.
    """
    if len(pair) not in (0, 2):
        raise click.UsageError("Give two words, or none.")
    if as_json and trace:
        raise click.UsageError("--trace cannot be used with --json.")
    words = Words(dictionary)

    def answer(first: str, second: str) -> bool:
        start, end = read_word(first), read_word(second)
        graph = _graph_with_ends(words, start, end, length, notes_to_stderr=as_json)
        return _print_json(graph, start, end, list_all) if as_json else _print_text(graph, start, end, list_all, trace)

    if pair:
        raise SystemExit(0 if answer(*pair) else 1)
    status = 0
    for first, second in _pairs(length or words.only_length, prompts=not as_json):
        try:
            answer(first, second)
        except Refusal as refusal:
            click.echo(f"Error: {refusal}", err=True)
            status = 2
    raise SystemExit(status)


def _graph_with_ends(words: Words, start: str, end: str, length: int | None, *, notes_to_stderr: bool) -> Graph:
    if len(start) != len(end):
        raise UnequalLengths(start, end)
    if length and length != len(start):
        raise WrongLength(start, length)
    graph = words.graph(len(start))
    for word in dict.fromkeys((start, end)):
        if word not in graph:
            click.echo(f"Note: {word} is not in the dictionary.", err=notes_to_stderr)
    return graph.amended(added=(start, end))


def _pairs(length: int | None, *, prompts: bool) -> Iterator[tuple[str, str]]:
    """Two words at a time, from one line or two."""
    pending: list[str] = []
    while line := ask(("End word: " if pending else "Start and end words: ") if prompts else ""):
        for word in split_words(line):
            if length not in (None, len(unwrap(word))):
                click.echo(f"Stopping, since {word} is not of length {length}.", err=not prompts)
                return
            pending.append(word)
            if len(pending) == 2:
                yield pending[0], pending[1]
                pending.clear()
    if pending:
        raise Refusal(f"{pending[0]} has no end word to go with it.")


def _print_json(graph: Graph, start: str, end: str, list_all: bool) -> bool:
    shortest = search(graph, start, end)
    count = shortest.count() if shortest else 0
    answer: dict[str, object] = {"start": start, "end": end, "steps": None, "ladder": None, "shortest_ladders": count}
    if shortest:
        answer |= {"steps": shortest.steps, "ladder": shortest.best()}
    if list_all:
        answer["ladders"] = list(islice(shortest or (), MAX_LISTED))
        if count > MAX_LISTED:
            click.echo(f"Stopped after {MAX_LISTED:,} ladders.", err=True)
    click.echo(json.dumps(answer))
    return shortest is not None


def _print_text(graph: Graph, start: str, end: str, list_all: bool, trace: bool) -> bool:
    if trace:
        show_trace(graph, start, end)
    if not (list_all or trace):
        solution = solve(graph, start, end)
        show_solution(start, end, solution)
        return solution is not None
    shortest = search(graph, start, end)
    if list_all and shortest:
        _print_all(shortest)
    elif not trace:
        show_solution(start, end, None)
    return shortest is not None


def _print_all(shortest: Shortest) -> None:
    count = shortest.count()
    click.echo(f"{counted(count, 'shortest ladder')} of {counted(shortest.steps, 'step')}:")
    click.echo("\n".join(map(" ".join, islice(shortest, MAX_LISTED))))
    if count > MAX_LISTED:
        click.echo(f"Stopped after {MAX_LISTED:,} ladders.")
