"""What the terminal's commands share: prompts, and ladders as text."""

import sys
from collections.abc import Iterable

import click

from bot.words.graph.index import Graph
from bot.words.graph.trace import breadth_first
from bot.words.graph.via import Solution
from bot.words.puzzles.fairness import Difficulty


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ask(prompt: str) -> str:
    """The next line; empty at the end of input."""
    click.echo(prompt, nl=False)
    line = sys.stdin.readline()
    if prompt and not (sys.stdin.isatty() and line):
        click.echo()  # nobody pressed Enter
    return line.strip()


def warn(message: object) -> None:
    click.secho(str(message), fg="red")


def note_if_missed(difficulty: str, pars: Iterable[int]) -> None:
    if Difficulty(difficulty).is_missed_by(pars):
        click.echo(f"Note: these words make too few {difficulty} puzzles, so the nearest were taken.", err=True)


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
