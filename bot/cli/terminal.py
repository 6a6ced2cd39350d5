"""What `play`, `solve` and `words` share: a word list, prompts, and ladders as text."""

import sys
from functools import cached_property
from pathlib import Path

import click

from bot import bundled
from bot.refusal import counted
from bot.words import limits
from bot.words.graph import Graph, word_array
from bot.words.search import Solution
from bot.words.trace import breadth_first
from bot.words.wordlist import WordList, read_list


class Words:
    """The list in a file, or else the bundled one, which is read only as far as it is needed."""

    def __init__(self, file: Path | None, *, skip_capitalised: bool = False) -> None:
        self._loaded = None
        self._graphs: dict[int, Graph] = {}
        if file:
            with file.open("rb") as stream:
                content = stream.read(limits.MAX_FILE_BYTES + 1)
            self._loaded = read_list(content, file.name, skip_capitalised=skip_capitalised)

    @cached_property
    def whole(self) -> WordList:
        return self._loaded or bundled.wordlist()

    @property
    def only_length(self) -> int | None:
        return next(iter(self._loaded.words)) if self._loaded and len(self._loaded.words) == 1 else None

    def graph(self, length: int) -> Graph:
        if length not in self._graphs:
            words = self._loaded.words.get(length, word_array([], length)) if self._loaded else bundled.words(length)
            self._graphs[length] = Graph(words, bundled.marking(length))
        return self._graphs[length]


def ask(prompt: str) -> str:
    """The next line; empty at the end of input."""
    click.echo(prompt, nl=False)
    line = sys.stdin.readline()
    if prompt and not (sys.stdin.isatty() and line):
        click.echo()  # nobody pressed Enter
    return line.strip()


def warn(message: object) -> None:
    click.secho(str(message), fg="red")


def show_solution(start: str, end: str, solution: Solution | None) -> None:
    if solution is None:
        click.echo(f"There is no ladder from {start} to {end}.")
        return
    many = "the only one" if solution.count == 1 else f"one of {solution.count:,}"
    click.echo(f"Shortest ladder ({counted(solution.steps, 'step')}, {many}):")
    click.secho(" ".join(solution.ladder), bold=True)
    if solution.everyday:
        click.echo(f"In everyday words ({len(solution.everyday) - 1} steps):\n{' '.join(solution.everyday)}")


def show_trace(graph: Graph, start: str, end: str) -> None:
    queue, ladder = breadth_first(graph, start, end)
    click.echo("Breadth-first search, each word as it is queued:")
    click.echo(
        "\n".join(f"{n:>6}: {word}" + ("" if parent is None else f" (from {parent})") for n, word, parent in queue)
    )
    if not ladder:
        show_solution(start, end, None)
        return
    click.echo(f"Shortest ladder ({counted(len(ladder) - 1, 'step')}):")
    click.echo("\n".join(f"{rung.position}. {rung.word}" for rung in ladder))
