"""These checks say whether a word may be played, and if not, why."""

from collections.abc import Iterable

from bot.game.model import Vocabulary
from bot.game.refusals import BlockedWord, UnknownWord
from bot.messages import _
from bot.refusal import Refusal
from bot.words.graph.index import Graph
from bot.words.spelling import is_respelling


def check_step(graph: Graph, current: str, word: str) -> None:
    """Refuse a word that is not one move from `current`."""
    show = graph.alphabet.show
    if word == current:
        raise Refusal(_("The ladder is at {word} already. Make it into another word.", word=show(word)), "same_word")
    if graph.rule.edit(current, word) is None:
        if word not in graph and (meant := graph.with_accents(word)) and graph.rule.edit(current, meant):
            raise UnknownWord(word, show(word), meant=show(meant), appealable=False)
        raise Refusal(graph.rule.objection(show(current), show(word)), "not_one_move")


def check_word(graph: Graph, vocabulary: Vocabulary, word: str, *, appealable: bool = True) -> None:
    """Refuse a word that the game does not accept."""
    if word in graph:
        return
    if word in vocabulary.removed:
        raise BlockedWord
    show, meant = graph.alphabet.show, graph.with_accents(word)
    raise UnknownWord(
        word,
        show(word),
        own_list=vocabulary.version_id is not None,
        meant=meant and show(meant),
        appealable=appealable and len(word) in vocabulary.lengths,
    )


def respelt(typed: str, candidates: Iterable[str]) -> str:
    """Return the one candidate that differs from the typed word only in its accents, or else the typed word."""
    alike = {word for word in candidates if is_respelling(typed, word)}
    return alike.pop() if len(alike) == 1 else typed
