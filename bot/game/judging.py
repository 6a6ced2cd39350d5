"""Whether a word may be played, and if not, why."""

from bot.game.model import Vocabulary
from bot.game.refusals import BlockedWord, UnknownWord
from bot.messages import _
from bot.refusal import Refusal
from bot.words.graph.index import Graph


def check_step(graph: Graph, current: str, word: str) -> None:
    """Refuse a word that is not one move from `current`."""
    show = graph.alphabet.show
    if word == current:
        raise Refusal(_("The ladder is at {word} already. Make it into another word.", word=show(word)))
    if graph.rule.edit(current, word) is None:
        if word not in graph and (meant := graph.with_accents(word)) and graph.rule.edit(current, meant):
            raise UnknownWord(word, show(word), meant=show(meant), appealable=False)
        raise Refusal(graph.rule.objection(show(current), show(word)))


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
