"""These helpers play games on a few words, with no service or database."""

from dataclasses import replace
from random import Random

from bot.game.advice import Adviser
from bot.game.boards.base import Facts
from bot.game.dealing import Dealer
from bot.game.model import Actor, Game, Vocabulary
from bot.game.modes import MODES
from bot.game.places import Member, Server
from bot.game.requests import Request
from bot.structs import changed
from bot.words.graph.distances import Distances
from bot.words.puzzles.clues import ClueBook
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import PuzzleSource
from tests.words.oracle import graph_of

WORDS = "cold cord card ward warm wart colt coat bold wold word worm zinc"
GRAPH = graph_of(WORDS, wold="rare")
SOURCE = PuzzleSource(GRAPH, ClueBook())
VOCABULARY = Vocabulary(None, GRAPH.rule, range(4, 5))
ANN, BOB, CAT = (Actor(Server(10), 11, Member(player_id), 1000, can_reply_privately=True) for player_id in (1, 2, 3))


def dealer(*ends, **options):
    return Dealer(SOURCE, VOCABULARY, Request(*ends, **options), 4, Difficulty.EASY, Random(1))


def begun(mode, deal=None, **fields):
    """Return Ann's game, from COLD to WARM unless the deal says otherwise."""
    deal = deal or replace(mode.board.deal(dealer("cold", "warm")), scored=True)
    start, end, par = deal.puzzle.start, deal.puzzle.end, deal.puzzle.par
    game = Game(1, mode.name, ANN.place, 11, ANN.player_id, start, end, par, VOCABULARY, deal.scored, ANN.now, ANN.now)
    return mode.set_up(changed(game, details=deal.details, **fields), Request())


def facts(target="warm", **others):
    distances = {word: Distances(GRAPH, word) for word in WORDS.split()}
    return Facts(SOURCE, distances, adviser=Adviser(Distances(GRAPH, target, GRAPH.rare), distances[target]), **others)


def after(game, actor, words):
    """A word may also be `hint` or `undo`."""
    mode = MODES[game.mode]
    for word in words.split():
        assert game.live, word
        if word == "hint":
            game, _advice = mode.hint(game, actor, facts())
        else:
            game, _ladder = (
                mode.undo(game, actor, None, facts()) if word == "undo" else mode.move(game, actor, word, facts())
            )
    return game


def at(actor, seconds):
    return changed(actor, now=actor.now + seconds)
