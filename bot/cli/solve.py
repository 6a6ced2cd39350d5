"""`morph solve` finds shortest ladders."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.ends import is_random, random_ends
from bot.cli.terminal import ask, counted, show_solution, show_trace
from bot.game.refusals import WrongLength
from bot.refusal import Refusal, TerminalRefusal
from bot.words.graph.via import Solution
from bot.words.moves import find_rule
from bot.words.spelling import split_words, unwrap

MAX_LISTED = 1000


@click.command()
@click.argument("pair", nargs=-1, metavar="[START END]")
@options.words
@click.option("--length", type=options.LENGTH, help="Stop at a word of another length.")
@options.rules
@options.everyday
@click.option("--via", multiple=True, metavar="WORD", help="Pass through this word. Repeat it for more, in order.")
@click.option("--avoid", multiple=True, metavar="WORD", help="Do without this word. Repeat it for more.")
@options.age
@options.seed
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each pair, and no prompts.")
@click.option("--all", "list_all", is_flag=True, help=f"List every shortest ladder, up to {MAX_LISTED:,}.")
@options.trace
def command(
    pair: tuple[str, ...],
    words: Dictionary,
    length: int | None,
    age: int | None,
    seed: int | None,
    as_json: bool,
    list_all: bool,
    trace: bool,
    **how: Any,
) -> None:
    """Find a shortest ladder.

    With no words, it asks for pair after pair. The two ends need not be in the list, and r is a random one.
    """
    if len(pair) not in (0, 2):
        raise click.UsageError("Give two words, or none.")
    if trace and (as_json or how["everyday"] or how["via"] or how["avoid"]):
        raise click.UsageError("--trace cannot be used with --json, --everyday, --via or --avoid.")
    solver = _Solver(words, how, length, age, Random(seed), as_json, list_all, trace)
    if pair:
        raise SystemExit(0 if solver.answer(*pair) else 1)
    status, only = 0, length or words.only_length
    for first, second in _pairs(find_rule(how["rules"]).lengths(only) if only else None, prompts=not as_json):
        try:
            solver.answer(first, second)
        except Refusal as refusal:
            click.echo(f"Error: {refusal}", err=True)
            status = 2
    raise SystemExit(status)


def _pairs(lengths: range | None, *, prompts: bool) -> Iterator[tuple[str, str]]:
    """Yield the typed words two at a time, whether they are on one line or two."""
    pending: list[str] = []
    while line := ask(("End word: " if pending else "Start and end words: ") if prompts else ""):
        for word in split_words(line):
            if lengths and len(unwrap(word)) not in lengths and not is_random(word):
                wanted = lengths[0] if len(lengths) == 1 else f"{lengths[0]} to {lengths[-1]}"
                click.echo(f"Stopping, since {word} does not have {wanted} letters.", err=not prompts)
                return
            pending.append(word)
            if len(pending) == 2:
                yield pending[0], pending[1]
                pending.clear()
    if pending:
        raise TerminalRefusal(f"{pending[0]} has no end word to go with it.")


@dataclass(frozen=True, slots=True)
class _Solver:
    words: Dictionary
    how: dict[str, Any]  # These are the options of `Dictionary.solve`.
    length: int | None
    age: int | None
    rng: Random
    as_json: bool
    list_all: bool
    trace: bool

    def answer(self, first: str, second: str) -> bool:
        start, end = random_ends(self.words, first, second, self._length(), self.how["rules"], self.rng, self.age)
        found = self.words.solve(start, end, **self.how)
        if self.length not in (None, len(start)):
            raise WrongLength(end if is_random(first) else start, self.length or 0)
        graph = self.words.source(len(start), self.how["rules"]).graph
        for word in dict.fromkeys((start, *map(self.words.alphabet.read, self.how["via"]), end)):
            if word not in graph:
                click.echo(f"Note: {word} is not in the dictionary.", err=self.as_json)
        if self.trace:
            show_trace(graph.amended(added=(start, end)), start, end)
        if self.as_json:
            self._print_json(start, end, found)
        elif self.list_all and found:
            click.echo(f"{counted(found.count, 'shortest ladder')} of {counted(found.steps, 'step')}:")
            click.echo("\n".join(map(" ".join, self._all(start, end))))
        elif not self.trace:
            show_solution(start, end, found)
        if self.list_all and found and found.count > MAX_LISTED:
            click.echo(f"Stopped after {MAX_LISTED:,} ladders.", err=self.as_json)
        return found is not None

    def _length(self) -> int | None:
        """Return the length of a random start, which must be able to reach the words on the way."""
        return self.length or next((len(self.words.alphabet.read(word)) for word in self.how["via"]), None)

    def _print_json(self, start: str, end: str, found: Solution | None) -> None:
        answer: dict[str, object] = {
            "start": start,
            "end": end,
            "steps": found and found.steps,
            "ladder": found and found.ladder,
            "shortest_ladders": found.count if found else 0,
            "everyday_ladder": found and (found.everyday if found.rare else found.ladder),
        }
        click.echo(json.dumps(answer | {"ladders": self._all(start, end)} if self.list_all else answer))

    def _all(self, start: str, end: str) -> list[tuple[str, ...]]:
        return list(islice(self.words.ladders(start, end, **self.how), MAX_LISTED))
