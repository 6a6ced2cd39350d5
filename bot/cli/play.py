"""`morph play`."""

from pathlib import Path
from random import Random

import click

from bot.cli import options
from bot.cli.terminal import Words, ask, show_solution, show_trace, warn
from bot.game import posing, rules
from bot.game.refusals import UnknownWord, WrongLength
from bot.refusal import Refusal, counted
from bot.words.graph import Graph
from bot.words.puzzles import Difficulty, Puzzles
from bot.words.search import solve
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, adjacent, read_word, split_words, unwrap
from bot.words.wordlist import WordList

TABLE_ABOVE = 2000
EXIT = "exit"


@click.command()
@options.dictionary
@click.option("--length", type=click.IntRange(MIN_LETTERS, MAX_LETTERS), help="Letters in a word. Asked if not given.")
@click.option("--seed", type=int, help="Repeats the same random words.")
@options.trace
def command(dictionary: Path | None, length: int | None, seed: int | None, trace: bool) -> None:
    """Play a game in the terminal."""
    words = Words(dictionary)
    _show_lengths(words.whole)
    length = _checked_length(words.whole, length) if length else _ask_length(words.whole)
    if length is None:
        return
    click.echo(f"There are {words.whole.entries[length]} entries of length {length}.")
    graph = words.graph(length)
    if ends := _ask_ends(graph, Random(seed)):
        _play(graph, *ends)
        if trace:
            show_trace(graph, *ends)
        else:
            show_solution(*ends, solve(graph, *ends))


def _show_lengths(wordlist: WordList) -> None:
    click.echo(f"Read {wordlist.entries.total()} entries.")
    if rows := [(length, count) for length, count in sorted(wordlist.entries.items()) if count > TABLE_ABOVE]:
        click.secho("Length  Entries", bold=True)
        click.echo("\n".join(f"{length:>6}  {count:>7}" for length, count in rows))


def _checked_length(wordlist: WordList, length: int) -> int:
    if length not in wordlist.words:
        raise Refusal(f"The list has no words of length {length}. It has: {', '.join(map(str, wordlist.words))}.")
    return length


def _ask_length(wordlist: WordList) -> int | None:
    while (line := ask("Word length: ")) and unwrap(line) != EXIT:
        try:
            return _checked_length(wordlist, int(line))
        except ValueError:
            warn("Give a number, such as 4.")
        except Refusal as refusal:
            warn(refusal)
    return None


def _ask_ends(graph: Graph, rng: Random) -> tuple[str, str] | None:
    while (line := ask("Start and end words (r for a random one): ")) and unwrap(line) != EXIT:
        try:
            return _ends(graph, split_words(line), rng)
        except Refusal as refusal:
            warn(refusal)
    return None


def _ends(graph: Graph, typed: list[str], rng: Random) -> tuple[str, str]:
    if len(typed) != 2:
        raise Refusal("Give two words on one line, such as: cold warm")
    for word in (read_word(text) for text in typed if unwrap(text) != posing.RANDOM):
        if len(word) != graph.length:
            raise WrongLength(word, graph.length)
        if word not in graph:
            raise UnknownWord(word)
    asked = posing.request(typed[0], typed[1])
    if asked.start and asked.end:
        return asked.start, asked.end  # with or without a ladder: the player finds out at the end
    puzzle = posing.pose_random(Puzzles(graph), asked, Difficulty.MEDIUM, rng)
    if puzzle is None:
        raise Refusal("This list has no puzzles of that length. Give two words of your own.")
    return puzzle.start, puzzle.end


def _play(graph: Graph, start: str, end: str) -> None:
    click.echo(f"Turn {start} into {end}, one letter at a time. To stop, type {EXIT} or an empty line.")
    current, steps = start, 0
    while current != end:
        line = ask(f"{steps + 1}. {current} > ")
        if not line or (unwrap(line) == EXIT and not (adjacent(current, EXIT) and EXIT in graph)):
            return
        try:
            rules.judge(current, word := read_word(line), graph)
        except Refusal as refusal:
            warn(refusal)
        else:
            current, steps = word, steps + 1
    click.secho(f"You reached {end} in {counted(steps, 'step')}!", fg="green", bold=True)
