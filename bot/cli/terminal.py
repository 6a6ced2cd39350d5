"""The terminal's commands share these prompts and ways of printing a ladder."""

import sys

import click

from bot.api import Dictionary
from bot.words.ages import OLDER_WORDS, excluded_tags, other_length
from bot.words.graph.index import Graph
from bot.words.graph.trace import breadth_first
from bot.words.graph.via import Solution
from bot.words.puzzles.fairness import Difficulty, Puzzle
from bot.words.puzzles.source import Limits

_PUZZLES_CHECKED = 20


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ask(prompt: str) -> str:
    """Return the next line, which is empty at the end of input."""
    click.echo(prompt, nl=False)
    line = sys.stdin.readline()
    if prompt and not (sys.stdin.isatty() and line):
        click.echo()  # Nobody pressed Enter, so the line is still open.
    return line.strip()


def warn(message: object) -> None:
    click.secho(str(message), fg="red")


def note_shortfalls(
    words: Dictionary, dealt: list[Puzzle], length: int | None, difficulty: str, rules: str, age: int | None
) -> None:
    """Say where the puzzles are not what was asked for."""
    limits = Limits(excluded_tags(age))
    routes = ((each, words.source(len(each.start), rules).route(each, limits)) for each in dealt[:_PUZZLES_CHECKED])
    notes = (
        length and len(dealt[0].start) != length and other_length(length, len(dealt[0].start)),
        any(
            len(route or ()) != puzzle.par + 1
            or words.source(len(puzzle.start), rules).graph.has(puzzle.start, limits.excluded_tags)
            for puzzle, route in routes
        )
        and OLDER_WORDS,
        Difficulty(difficulty).is_missed_by(each.par for each in dealt)
        and f"These words make too few {difficulty} puzzles, so the nearest were taken.",
    )
    for note in filter(None, notes):
        click.echo(f"Note: {note}", err=True)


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
