"""`morph play` plays a game in the terminal."""

from random import Random
from typing import TYPE_CHECKING

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.ends import is_random, random_ends
from bot.cli.terminal import ask, counted, show_solution, show_trace, warn
from bot.game.advice import Advice, Adviser, reveal
from bot.game.judging import check_step
from bot.game.model import Ladder, Move
from bot.game.places import FORGOTTEN
from bot.game.refusals import UnknownWord, WrongLength
from bot.game.requests import Request, check_length
from bot.refusal import Refusal, TerminalRefusal
from bot.structs import changed
from bot.words.ages import excluded_tags
from bot.words.graph.distances import Distances
from bot.words.graph.index import Graph
from bot.words.graph.via import solve
from bot.words.moves import find_rule
from bot.words.puzzles.source import Pair, PuzzleSource
from bot.words.spelling import split_words, unwrap

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

TABLE_ABOVE = 2000
EXIT = "exit"


@click.command()
@options.words
@click.option("--length", type=options.LENGTH, help="Letters in a word. Asked if not given.")
@options.rules
@options.difficulty
@options.theme
@options.age
@options.seed
@options.trace
def command(
    words: Dictionary, length: int | None, rules: str, difficulty: str, age: int | None, seed: int | None, trace: bool
) -> None:
    """Play a game in the terminal."""
    _show_lengths(words.wordlist)
    length = _checked_length(words.wordlist, length, rules) if length else _ask_length(words.wordlist, rules)
    if length is None:
        return
    click.echo(f"There are {words.wordlist.entries[length]} entries of length {length}.")
    rng = Random(seed)
    while (line := ask("Start and end words (r for a random one): ")) and unwrap(line) != EXIT:
        try:
            first, second = _two_words(words.source(length, rules).graph, line, length)
            ends = random_ends(words, first, second, length, rules, rng, age, difficulty)
        except Refusal as refusal:
            warn(refusal)
            continue
        _play(source := words.source(len(ends[0]), rules), *ends, age)
        if trace:
            show_trace(source.graph, *ends)
        else:
            show_solution(*ends, solve(source.graph, *ends))
        return


def _show_lengths(wordlist: "WordList") -> None:
    click.echo(f"Read {wordlist.entries.total()} entries.")
    if rows := [(length, count) for length, count in sorted(wordlist.entries.items()) if count > TABLE_ABOVE]:
        click.secho("Length  Entries", bold=True)
        click.echo("\n".join(f"{length:>6}  {count:>7}" for length, count in rows))


def _checked_length(wordlist: "WordList", length: int, rules: str) -> int:
    if length not in wordlist.words:
        lengths = ", ".join(map(str, wordlist.words))
        raise TerminalRefusal(f"The list has no words of length {length}. It has: {lengths}.")
    return check_length(length, find_rule(rules))


def _ask_length(wordlist: "WordList", rules: str) -> int | None:
    while (line := ask("Word length: ")) and unwrap(line) != EXIT:
        try:
            return _checked_length(wordlist, int(line), rules)
        except ValueError:
            warn("Give a number, such as 4.")
        except Refusal as refusal:
            warn(refusal)
    return None


def _two_words(graph: Graph, line: str, length: int) -> Pair:
    """Return the two words of a line, even if no ladder joins them: the player finds that out by playing."""
    typed = split_words(line)
    if len(typed) != 2:
        raise TerminalRefusal("Give two words on one line, such as: cold warm")
    for text, lengths in zip(typed, ([length], graph.rule.lengths(length)), strict=True):
        if not is_random(text):
            if check_length(len(word := graph.alphabet.read(text)), graph.rule) not in lengths:
                raise WrongLength(word, length)
            _known(graph, word)
    Request(typed[0], typed[1]).checked(graph.alphabet, graph.rule)
    return typed[0], typed[1]


def _known(graph: Graph, typed: str) -> str:
    word = graph.alphabet.read(typed)
    if word not in graph:
        raise UnknownWord(word, word, meant=graph.with_accents(word))
    return word


def _play(source: PuzzleSource, start: str, end: str, age: int | None) -> None:
    graph, ladder = source.graph, Ladder(0, None, start)
    adviser = Adviser(Distances(graph, end, graph.lexicon.having(excluded_tags(age))), Distances(graph, end))
    par = adviser.shortest.steps(start)
    click.echo(f"Turn {start} into {end}{f' (par {par})' if par else ''}. {graph.rule.instruction}")
    click.echo(f"For help, type /hint or /undo. To stop, type {EXIT} or an empty line.")
    while ladder.current != end:
        line = ask(f"{ladder.steps + 1}. {ladder.current} > ")
        if not line or (unwrap(line) == EXIT and not (graph.rule.edit(ladder.current, EXIT) and EXIT in graph)):
            return
        try:
            ladder = _turn(source, adviser, ladder, line)
        except Refusal as refusal:
            warn(refusal)
    click.secho(f"You reached {end} in {counted(ladder.steps, 'step')}!", fg="green", bold=True)


def _turn(source: PuzzleSource, adviser: Adviser, ladder: Ladder, line: str) -> Ladder:
    if line.lower() == "/undo":
        if not ladder.steps:
            raise TerminalRefusal("There is no move to take back.")
        return changed(ladder, history=ladder.history[:-1])
    if line.lower() == "/hint":
        if (step := adviser.next_step(ladder, ladder.steps)) is None:
            raise TerminalRefusal(f"No ladder leads from {ladder.current} to the end.")
        ladder, advice = reveal(source, ladder, step, FORGOTTEN)
        click.secho(_hint(advice), fg="cyan")
        return ladder
    check_step(source.graph, ladder.current, source.graph.alphabet.read(line))
    return changed(ladder, history=(*ladder.history, Move(_known(source.graph, line), FORGOTTEN, 0)))


def _hint(advice: Advice) -> str:
    step = advice.step
    if advice.only_back:
        said = f"Type /undo until you are back at {step.back_to}."
    elif advice.edit is None:
        said = f"Play {step.word}."
    else:
        said = f"{advice.pattern}: {advice.clue or advice.edit.advice}"
    origin = f"From {step.back_to}: " if step.back_to and not advice.only_back else ""
    return f"{origin}{said} ({counted(step.to_go, 'step')} to go)"
